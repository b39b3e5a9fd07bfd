//! What the text reader makes of a text, before it is put into words.

use unjam_app::{Message, Remark, Transcript, msg};
use unjam_core::{Layout, Puzzle, Size};
use unjam_text::{self as text, Misread, Problem, Settings, Understood, Warning};

use crate::wording::{problem_message, warning_message};

pub enum TextNotice {
    Misread(Problem),
    /// There is at least one.
    Assumed(Vec<Warning>),
    DamagedLink,
    /// Its board has fewer rows than is usual.
    ShortLink(Size),
    UnreadableLink(Problem),
}

pub struct Verdict {
    pub layout: Option<Layout>,
    pub notice: Option<TextNotice>,
}

impl Verdict {
    pub fn of(text: &str, settings: &Settings) -> Self {
        match text::read(text, settings) {
            Ok(Understood { layout, warnings }) => {
                let faults = Puzzle::new(layout.clone()).err().unwrap_or_default();
                let notice = match faults.into_iter().next() {
                    Some(fault) => Some(TextNotice::Misread(Problem::Fault(fault))),
                    None => (!warnings.is_empty()).then_some(TextNotice::Assumed(warnings)),
                };
                Self { layout: Some(layout), notice }
            }
            Err(Misread { problem, drawable }) => Self {
                layout: drawable.map(|layout| *layout),
                notice: Some(TextNotice::Misread(problem)),
            },
        }
    }

    pub fn is_clean(&self) -> bool {
        matches!(self.notice, None | Some(TextNotice::Assumed(_)))
    }

    pub fn transcript(self) -> Transcript {
        Transcript { layout: self.layout, remark: self.notice.and_then(TextNotice::remark) }
    }
}

impl TextNotice {
    fn remark(self) -> Option<Remark> {
        let message = match &self {
            Self::Misread(problem) => problem_message(problem),
            Self::Assumed(warnings) => Message::sentences(warnings.iter().map(warning_message))?,
            Self::DamagedLink => msg!("damaged-link"),
            Self::ShortLink(size) => msg!("short-link", rows = size.rows),
            Self::UnreadableLink(cause) => msg!("unreadable-link", cause = problem_message(cause)),
        };
        let cells = if let Self::Misread(problem) = self { problem.cells() } else { Vec::new() };
        Some(Remark { message, cells })
    }
}
