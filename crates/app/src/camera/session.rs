//! An open camera: what it is for, what it last saw, and what follows from each frame.

use unjam_core::{
    Advice, CornerFilter, Corners, Finding, FrameReport, Layout, Reading, Rect, SeenSlide,
};

use super::orientation::quarter_turns;
use crate::common::CameraFailure;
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

#[derive(Clone, Debug, PartialEq)]
pub enum CameraAction {
    Scan,
    Follow,
    Leave,
    Opened(CameraControls),
    Failed(CameraFailure),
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
pub enum News {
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

pub struct Camera {
    pub(crate) stage: CameraStage,
    /// There are none until the browser has opened it.
    pub(super) controls: Option<CameraControls>,
    pub(super) is_torch_on: bool,
    /// This percentage of the reader has been fetched.
    pub(super) loaded: Option<u8>,
    pub(super) seen: Option<Seen>,
    /// The board as it was last read, which a better reading may replace until the user changes it.
    pub(crate) read: Option<Layout>,
    /// While setting up, these pieces of the board are not yet where the toy has one.
    pub(crate) misplaced: Vec<Rect>,
    /// This much was left to do before the moves whose plan is being searched for.
    left_before: Option<usize>,
    /// The user moved the page on by hand, and the toy has not matched it since.
    tap: Option<Tap>,
    /// The picture last showed the believed board after so many quarter turns clockwise.
    turns: Option<u8>,
}

#[derive(Default)]
struct Tap {
    /// This is the time of the first frame after it, once there has been one.
    time: Option<u64>,
}

pub(super) struct Seen {
    pub size: Pixel,
    pub sway: Option<CornerFilter>,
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
            read: None,
            misplaced: Vec::new(),
            left_before: None,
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

    pub(crate) fn open(&mut self, controls: CameraControls) {
        self.controls = Some(controls);
        self.is_torch_on = false;
        self.seen = None;
    }

    pub(crate) fn follow(&mut self) {
        self.stage = CameraStage::Following;
        self.misplaced.clear();
    }

    pub(crate) fn toggle_torch(&mut self) {
        self.is_torch_on = !self.is_torch_on;
    }

    pub(crate) fn note_loaded(&mut self, percent: u8) {
        self.loaded = Some(percent).filter(|&percent| percent < 100);
    }

    /// The page has been moved on by hand, so the arrow is a guess until the toy matches.
    pub(crate) fn note_tap(&mut self) {
        self.tap = Some(Tap::default());
        self.left_before = None;
        if let Some(seen) = &mut self.seen {
            (seen.is_sure, seen.change_at) = (false, seen.time);
        }
    }

    pub(crate) fn note_move(&mut self, left_before: usize) {
        self.left_before = Some(left_before);
    }

    /// Whether the last move that was seen has brought the goal nearer. It says so only once.
    pub(crate) fn take_praise(&mut self, left: usize) -> bool {
        self.left_before.take().is_some_and(|before| left < before)
    }

    /// What would help, once the camera has been unsure for a while.
    pub(super) fn trouble(&self) -> Option<Option<Advice>> {
        let seen = self.seen.as_ref()?;
        (seen.time >= seen.clear_at + ADVICE_DELAY).then_some(seen.advice)
    }

    /// A frame that was asked about another belief than the present one still gives the corners.
    pub(crate) fn see(&mut self, frame: Frame, is_current: bool) -> Option<News> {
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
        let before = self.seen.take();
        let since = |has_happened: bool, last: fn(&Seen) -> u64| {
            before.as_ref().filter(|_| !has_happened).map_or(time, last)
        };
        let is_still = matches!(finding, Finding::Unchanged | Finding::NoToy)
            && before.as_ref().is_some_and(|before| {
                is_near(before.sway.map(|sway| sway.at(before.time)), corners, STILL * size[0])
            });
        let is_clear = is_sure || is_held || finding == Finding::Covered;
        let seen = self.seen.insert(Seen {
            size,
            sway: corners.map(|it| {
                CornerFilter::after(before.as_ref().and_then(|seen| seen.sway), it, time)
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
            Finding::Unchanged if self.stage == CameraStage::SettingUp => Some(News::Matched),
            Finding::Moved(slides) => Some(News::Moved { slides, overrules }),
            Finding::Read { reading, is_target_sure } => {
                // The corners may belong to another turn of the board than the one that is kept.
                (seen.sway, seen.clear_at) = (None, time);
                Some(News::Read { reading, is_target_sure })
            }
            _ => (time > seen.toy_at + IDLE_LIMIT).then_some(News::Idle),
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
