//! An open camera: what it is for, what it last saw, and what follows from each frame.

use unjam_core::{
    Cell, Corners, Finding, FrameReport, Layout, Pose, Reading, Rect, SeenSlide, Size, Stance,
};

use super::handles::Handles;
use super::orientation::quarter_turns;
use super::projection::Projection;
use super::seen::{Frame, Seen};
use super::stillness::Stillness;
use crate::common::{BoardId, CameraFailure};
use crate::photo::Pixel;

/// Times are in milliseconds. The camera is released after this long with no toy in view.
const IDLE_LIMIT: u64 = 60_000;
/// After a tap on Next or Back, the user has this long to make the toy match.
const GRACE: u64 = 4_000;
/// A grid that has not been found in this long is left to the user to mark.
const SEARCH_LIMIT: u64 = 5_000;
/// Once nothing has changed for this long, the camera rests between looks.
const CALM: u64 = 3_000;
const REST: u64 = 300;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CameraAction {
    Follow,
    Leave,
    Opened(CameraControls),
    Failed(CameraFailure),
    /// This percentage of the reader has been fetched.
    Loaded(u8),
    ToggleTorch,
    /// A finger on the live picture, at a pixel of the frame.
    Press(Pixel),
    Drag(Pixel),
    Lift(Pixel),
    /// What Scan has read is to be corrected in the editor.
    Correct,
}

/// What the lens that is open allows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CameraControls {
    pub has_torch: bool,
    pub has_other_lens: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CameraStage {
    Scanning,
    /// A board has been read, and the user is asked about it while the scan goes on.
    Asking,
    /// The toy is to be made like the board of a game, and no move counts until it is.
    SettingUp,
    Following,
    /// The puzzle is solved, and the standing phone waits for the next card.
    AwaitingCard,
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
    stances: Vec<Stance>,
    stillness: Stillness,
    pub(super) handles: Option<Handles>,
}

#[derive(Clone, Default)]
struct Tap {
    /// This is the time of the first frame after it, once there has been one.
    time: Option<u64>,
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
            stances: Vec::new(),
            stillness: Stillness::default(),
            handles: None,
        }
    }

    pub(crate) fn turns(&self) -> u8 {
        self.turns.unwrap_or_default()
    }

    pub fn is_torch_on(&self) -> bool {
        self.is_torch_on
    }

    pub(crate) fn is_standing(&self) -> bool {
        self.stillness.is_standing()
    }

    /// The grid's corners, if the user has had to mark them.
    pub fn marked_corners(&self) -> Option<Corners> {
        self.handles.as_ref()?.placed()
    }

    /// Another screen takes the camera over. Its board may lie another way than the last one did.
    pub(crate) fn restage(&mut self, stage: CameraStage) {
        (self.stage, self.handles) = (stage, None);
        if let Some(seen) = &mut self.seen {
            (seen.corners, seen.is_sure, seen.lifted) = (None, false, None);
            (seen.toy_at, seen.clear_at, seen.change_at) = (seen.time, seen.time, seen.time);
        }
    }

    pub(super) fn projection(&self, board: Size, time: u64) -> Option<Projection<'_>> {
        let seen = self.seen.as_ref()?;
        let pose = Pose::new(seen.corners?.at(time), board, seen.size);
        Some(Projection { pose, stances: &self.stances })
    }

    /// The cell of a layout that shows at a pixel of the latest frame.
    pub(crate) fn cell_at(&self, layout: &Layout, point: Pixel) -> Option<Cell> {
        self.projection(layout.size, self.seen.as_ref()?.time)?.cell_at(layout, point)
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
            CameraAction::Press(_) | CameraAction::Drag(_) | CameraAction::Lift(_) => {
                self.move_handle(action)
            }
            CameraAction::Follow
            | CameraAction::Leave
            | CameraAction::Failed(_)
            | CameraAction::Correct => {}
        }
    }

    fn move_handle(&mut self, action: CameraAction) {
        let (Some(handles), Some(seen)) = (&mut self.handles, &mut self.seen) else { return };
        // Someone who is marking the corners has the toy in view, though the camera finds none.
        (seen.toy_at, seen.change_at) = (seen.time, seen.time);
        match action {
            CameraAction::Press(point) => handles.press(point),
            CameraAction::Drag(point) => handles.drag(point, seen.size),
            _ => handles.release(),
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

    /// A frame is not current if the page has moved on since the tracker was given it. Its moves are
    /// then stale, but its corners are still good.
    pub(crate) fn see(&mut self, mut frame: Frame, is_current: bool) -> Option<CameraEvent> {
        let time = frame.time;
        let is_held =
            self.tap.as_mut().is_some_and(|tap| time < *tap.time.get_or_insert(time) + GRACE);
        let report = &mut frame.report;
        match report.finding {
            Finding::Unchanged if is_current => {}
            Finding::NoToy | Finding::Covered => {}
            _ if is_held || !is_current => report.finding = Finding::Unsure,
            _ => {}
        }
        let seen =
            Seen::after(self.seen.take(), &frame, is_held, self.stage == CameraStage::AwaitingCard);
        let FrameReport { corners, finding, stances, .. } = frame.report;
        if seen.is_sure
            && let Some(corners) = corners
        {
            self.turns = Some(quarter_turns(corners, self.turns));
        }
        if !stances.is_empty() {
            self.stances = stances;
        }
        self.stillness.see(corners, finding == Finding::Covered, frame.size, time);
        self.lacks_piece &= !seen.is_sure && finding != Finding::NoToy;
        self.handles.take_if(|_| seen.is_sure);
        if let Some(board) = frame.believed.filter(|_| time >= seen.lost_since + SEARCH_LIMIT) {
            self.handles.get_or_insert_with(|| Handles::new(frame.size, board.tile_area().size()));
        }
        let overrules = self.tap.take_if(|_| seen.is_sure).is_some();
        let is_idle = time > seen.toy_at + IDLE_LIMIT;
        self.seen = Some(seen);
        match finding {
            Finding::Unchanged if self.stage == CameraStage::SettingUp => {
                Some(CameraEvent::Matched)
            }
            Finding::Moved(slides) => Some(CameraEvent::Moved { slides, overrules }),
            _ if is_idle => Some(CameraEvent::Idle),
            Finding::Read { reading, is_target_sure } => {
                Some(CameraEvent::Read { reading, is_target_sure })
            }
            _ => None,
        }
    }
}
