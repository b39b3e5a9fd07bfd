//! A link with no `v`: a program's or a person's text, or one of our own links that lost its end.

use unjam_core::{Layout, Size};
use unjam_text::{LIMIT, Settings};

use unjam_core::notation::v2::{self, decoded, value_of};

use crate::verdict::{TextNotice, Verdict};

/// The most places at which a link's end is tried. A long link gets fewer, since each is a whole reading.
const MOST_ENDS: usize = 40;
const DAMAGED: Verdict = Verdict { layout: None, notice: Some(TextNotice::DamagedLink) };

pub fn read(fragment: &str) -> Verdict {
    // Only the strict notation has these, and it ends in its version.
    if ["goal=exit", "goal=exchange", "goal=order", "toy=blocks&size="]
        .iter()
        .any(|pair| fragment.contains(&format!("&{pair}")))
    {
        return DAMAGED;
    }
    let whole = as_text(fragment);
    let mut verdict = if whole.is_clean() {
        whole
    } else {
        shortenings(fragment)
            .take(MOST_ENDS.min(LIMIT / 8 / fragment.len().max(1)))
            .map(as_text)
            .find(Verdict::is_clean)
            .unwrap_or(whole)
    };
    if let Some(layout) = &verdict.layout
        && !fragment.contains('&')
        && fragment.contains(['/', '%'])
        && seems_cut_short(layout)
    {
        verdict.notice = Some(TextNotice::ShortLink(layout.size));
    }
    verdict
}

fn as_text(fragment: &str) -> Verdict {
    let read = || {
        let mut settings = Settings::default();
        for key in ["toy", "size", "exit"] {
            if let Some(value) = value_of(key, fragment) {
                settings.set(key, &decoded(value)?)?;
            }
        }
        let encoded = value_of("p", fragment)?;
        let mut verdict = Verdict::of(&decoded(encoded)?, &settings);
        if matches!(verdict.notice, Some(TextNotice::Misread(_))) && encoded.contains('+') {
            // Form encoders write a space as a plus.
            verdict = Verdict::of(&decoded(&encoded.replace('+', " "))?, &settings);
        }
        match (&mut verdict.layout, &verdict.notice) {
            (Some(layout), _) => {
                layout.sort();
                v2::read_looks(layout, fragment)?;
            }
            (None, Some(TextNotice::Misread(problem))) => {
                verdict.notice = Some(TextNotice::UnreadableLink(problem.clone()));
            }
            (None, _) => return None,
        }
        Some(verdict)
    };
    read().unwrap_or(DAMAGED)
}

/// The link without what a sentence may have added to it, shortest first. That starts with a space,
/// a stop or a Chinese character, within the last row or value.
fn shortenings(fragment: &str) -> impl Iterator<Item = &str> {
    let upper = fragment.to_ascii_uppercase();
    let after = |mark: &str| upper.rfind(mark).map(|at| at + mark.len());
    let last_part =
        ["/", "=", "%2F", "%0A"].into_iter().filter_map(after).max().unwrap_or_default();
    let ends = fragment
        .char_indices()
        .filter(move |&(at, character)| at > last_part && !character.is_ascii_alphanumeric());
    ends.map(|(at, _)| &fragment[..at])
}

/// Such a link still opens, since the board may really be so.
fn seems_cut_short(layout: &Layout) -> bool {
    let is_oblong = |size: Size| size.rows < size.cols;
    is_oblong(layout.size) && !is_oblong(layout.toy().rules().usual_size())
}
