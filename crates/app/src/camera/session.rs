//! An open camera: what it is for, what it last saw, and what follows from each frame.

use unjam_core::{
    Advice, CornerFilter, Corners, Finding, FrameReport, Layout, Reading, Rect, SeenSlide,
};

use super::orientation::quarter_turns;
use crate::common::{BoardId, CameraFailure};
use crate::photo::Pixel;

/// Times are in milliseconds. The camera is released after this long with no toy in view.
const IDLE_LIMIT: u64 = 60_000;
/// After a tap on Next or Back, the user has this long to make the toy match.
const GRACE: u64 = 4_000;
/// Advice waits this long, since most trouble passes by itself.
const ADVICE_DELAY: u64 = 1_000;
/// Once nothing has changed for this long, the camera rests between looks.
const CALM: u64 = 3_000;
const REST: u64 = 300;
/// A corner that moves less than this share of the frame's width has not moved.
const STILL: f32 = 0.012;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CameraAction {
    Follow,
    Leave,
    Opened(CameraControls),
    Failed(CameraFailure),
    /// This percentage of the reader has been fetched.
    Loaded(u8),
    ToggleTorch,
}

/// What the lens that is open allows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CameraControls {
    pub has_torch: bool,
    pub has_other_lens: bool,
}

pub struct Frame {
    /// The tracker was told that the toy is like this.
    pub believed: Option<Layout>,
    pub size: Pixel,
    /// The frame was shown at this time, on a clock of milliseconds that never goes back.
    pub time: u64,
    pub report: FrameReport,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CameraStage {
    Scanning,
    /// The board has been read, and the user is to tap the car that must get out.
    AskingTarget,
    /// The toy is to be made like the board of a game, and no move counts until it is.
    SettingUp,
    Following,
}

/// A frame has shown something that the rest of the app must act on.
pub enum CameraEvent {
    /// The toy has been set up.
    Matched,
    Read {
        reading: Reading,
        is_target_sure: bool,
    },
    /// The moves overrule a tap on Next or Back if that came since the toy was last seen to match.
    Moved {
        slides: Vec<SeenSlide>,
        overrules: bool,
    },
    Idle,
}

#[derive(Clone)]
pub struct Camera {
    pub(crate) stage: CameraStage,
    /// There are none until the browser has opened it.
    pub(super) controls: Option<CameraControls>,
    pub(super) is_torch_on: bool,
    /// This percentage of the reader has been fetched.
    pub(super) loaded: Option<u8>,
    pub(super) seen: Option<Seen>,
    /// This camera added the board, and a better reading may replace it until a move is made.
    pub(crate) provisional: Option<BoardId>,
    /// The toy was last read with a piece lifted off it.
    pub(super) lacks_piece: bool,
    /// While setting up, these pieces of the board are not yet where the toy has one.
    pub(crate) misplaced: Vec<Rect>,
    /// The user moved the page on by hand, and the toy has not matched it since.
    tap: Option<Tap>,
    /// The picture last showed the believed board after so many quarter turns clockwise.
    turns: Option<u8>,
}

#[derive(Clone, Default)]
struct Tap {
    /// This is the time of the first frame after it, once there has been one.
    time: Option<u64>,
}

#[derive(Clone)]
pub(super) struct Seen {
    pub size: Pixel,
    pub corners: Option<CornerFilter>,
    pub is_sure: bool,
    advice: Option<Advice>,
    time: u64,
    /// These are the last times of a toy in view, of a sure sight or a hand, and of any change.
    toy_at: u64,
    clear_at: u64,
    change_at: u64,
}

impl Camera {
    pub(crate) fn new(stage: CameraStage) -> Self {
        Self {
            stage,
            controls: None,
            is_torch_on: false,
            loaded: None,
            seen: None,
            provisional: None,
            lacks_piece: false,
            misplaced: Vec::new(),
            tap: None,
            turns: None,
        }
    }

    pub(crate) fn turns(&self) -> u8 {
        self.turns.unwrap_or_default()
    }

    pub fn is_torch_on(&self) -> bool {
        self.is_torch_on
    }

    /// How many milliseconds to wait before the next look.
    pub fn pause(&self) -> u64 {
        let is_calm = self.seen.as_ref().is_some_and(|seen| seen.time > seen.change_at + CALM);
        if is_calm { REST } else { 0 }
    }

    /// Opening and closing the camera are for its screen to do.
    pub(crate) fn act(&mut self, action: CameraAction) {
        match action {
            CameraAction::Opened(controls) => {
                (self.controls, self.is_torch_on, self.seen) = (Some(controls), false, None)
            }
            CameraAction::Loaded(percent) => self.loaded = (percent < 100).then_some(percent),
            CameraAction::ToggleTorch => self.is_torch_on ^= true,
            CameraAction::Follow | CameraAction::Leave | CameraAction::Failed(_) => {}
        }
    }

    pub(crate) fn note_missing_piece(&mut self) {
        self.lacks_piece = true;
    }

    /// The page has been moved on by hand, so the arrow is a guess until the toy matches.
    pub(crate) fn note_tap(&mut self) {
        self.tap = Some(Tap::default());
        if let Some(seen) = &mut self.seen {
            (seen.is_sure, seen.change_at) = (false, seen.time);
        }
    }

    /// What would help, once the camera has been unsure for a while.
    pub(super) fn trouble(&self) -> Option<Option<Advice>> {
        let seen = self.seen.as_ref()?;
        (seen.time >= seen.clear_at + ADVICE_DELAY).then_some(seen.advice)
    }

    /// A frame is not current if the page has moved on since the tracker was given it. Its moves are
    /// then stale, but its corners are still good.
    pub(crate) fn see(&mut self, frame: Frame, is_current: bool) -> Option<CameraEvent> {
        let Frame { size, time, report: FrameReport { corners, finding, advice }, .. } = frame;
        let is_held =
            self.tap.as_mut().is_some_and(|tap| time < *tap.time.get_or_insert(time) + GRACE);
        let finding = match finding {
            Finding::Unchanged if is_current => finding,
            Finding::NoToy | Finding::Covered => finding,
            _ if is_held || !is_current => Finding::Unsure,
            _ => finding,
        };
        let is_sure = matches!(finding, Finding::Unchanged | Finding::Moved(_));
        if is_sure && let Some(corners) = corners {
            self.turns = Some(quarter_turns(corners, self.turns));
        }
        self.lacks_piece &= !is_sure && finding != Finding::NoToy;
        let before = self.seen.take();
        let since = |has_happened: bool, last: fn(&Seen) -> u64| {
            before.as_ref().filter(|_| !has_happened).map_or(time, last)
        };
        let is_still = matches!(finding, Finding::Unchanged | Finding::NoToy)
            && before.as_ref().is_some_and(|before| {
                is_near(
                    before.corners.map(|corners| corners.at(before.time)),
                    corners,
                    STILL * size[0],
                )
            });
        let is_clear = is_sure || is_held || finding == Finding::Covered;
        let seen = self.seen.insert(Seen {
            size,
            corners: corners.map(|it| {
                CornerFilter::after(before.as_ref().and_then(|seen| seen.corners), it, time)
            }),
            is_sure,
            advice,
            time,
            toy_at: since(finding != Finding::NoToy, |seen| seen.toy_at),
            clear_at: since(is_clear, |seen| seen.clear_at),
            change_at: since(!is_still, |seen| seen.change_at),
        });
        let overrules = self.tap.take_if(|_| is_sure).is_some();
        match finding {
            Finding::Unchanged if self.stage == CameraStage::SettingUp => {
                Some(CameraEvent::Matched)
            }
            Finding::Moved(slides) => Some(CameraEvent::Moved { slides, overrules }),
            Finding::Read { reading, is_target_sure } => {
                // The corners may belong to another turn of the board than the one that is kept.
                (seen.corners, seen.clear_at) = (None, time);
                Some(CameraEvent::Read { reading, is_target_sure })
            }
            _ => (time > seen.toy_at + IDLE_LIMIT).then_some(CameraEvent::Idle),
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
