//! What the latest frame showed, and how long that has been so.

use unjam_core::{Advice, CornerFilter, Corners, Finding, FrameReport, Layout};

use crate::photo::Pixel;

/// A hand is forgotten once none has been seen for so many milliseconds.
const HAND_MEMORY: u64 = 1_000;
/// A corner that moves less than this share of the frame's width has not moved.
const STILL: f32 = 0.012;

pub struct Frame {
    /// The tracker was told that the toy is like this.
    pub believed: Option<Layout>,
    pub size: Pixel,
    /// The frame was shown at this time, on a clock of milliseconds that never goes back.
    pub time: u64,
    pub report: FrameReport,
}

#[derive(Clone)]
pub struct Seen {
    pub size: Pixel,
    pub corners: Option<CornerFilter>,
    pub is_sure: bool,
    pub lifted: Option<usize>,
    pub advice: Option<Advice>,
    pub time: u64,
    /// A hand has hidden the position since then.
    pub hand_since: Option<u64>,
    /// These are the last times of a toy in view, of a sure sight or a hand, and of any change.
    pub toy_at: u64,
    pub clear_at: u64,
    pub change_at: u64,
    /// The tracker has been asking for the corners since then.
    pub lost_since: u64,
}

impl Seen {
    /// `is_held` says that the user is still being given time to match the page. A toy that `is_finished`
    /// may be left in view for good, so only a hand shows that someone is still there.
    pub fn after(before: Option<Self>, frame: &Frame, is_held: bool, is_finished: bool) -> Self {
        let Frame { size, time, report: FrameReport { corners, ref finding, advice, .. }, .. } =
            *frame;
        let before = before.as_ref();
        let since = |has_happened: bool, last: fn(&Self) -> u64| {
            before.filter(|_| !has_happened).map_or(time, last)
        };
        let is_sure = matches!(finding, Finding::Unchanged | Finding::Moved(_));
        let (is_read, has_hand) =
            (matches!(finding, Finding::Read { .. }), *finding == Finding::Covered);
        let has_kept_its_place = before.is_some_and(|before| {
            is_near(before.corners.map(|it| it.at(before.time)), corners, STILL * size[0])
        });
        let is_at_rest =
            matches!(finding, Finding::Unchanged | Finding::NoToy) || is_finished && !has_hand;
        let same_hand =
            before.filter(|it| !is_sure && !is_read && time < it.clear_at + HAND_MEMORY);
        // A board that is read anew may lie another way than the believed one, and so may its corners.
        let corners = corners.filter(|_| !is_read || frame.believed.is_none());
        Self {
            size,
            corners: corners
                .map(|it| CornerFilter::after(before.and_then(|it| it.corners), it, time)),
            is_sure,
            lifted: if let Finding::Lifted(piece) = *finding { Some(piece) } else { None },
            advice,
            time,
            hand_since: same_hand.and_then(|it| it.hand_since).or(has_hand.then_some(time)),
            toy_at: since(has_hand || !is_finished && *finding != Finding::NoToy, |it| it.toy_at),
            clear_at: since(is_sure || is_read || is_held || has_hand, |it| it.clear_at),
            change_at: since(!is_at_rest || !has_kept_its_place, |it| it.change_at),
            lost_since: since(advice != Some(Advice::MarkCorners), |it| it.lost_since),
        }
    }
}

fn is_near(first: Option<Corners>, second: Option<Corners>, pixels: f32) -> bool {
    let Some((first, second)) = first.zip(second) else {
        return first.is_none() == second.is_none();
    };
    first
        .iter()
        .flatten()
        .zip(second.iter().flatten())
        .all(|(own, other)| (own - other).abs() < pixels)
}
