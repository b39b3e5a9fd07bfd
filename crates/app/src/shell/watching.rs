//! Takes what the camera or a later photo shows of the real toy to the editor and the player.

use unjam_core::{Layout, SeenSlide};

use super::app::{App, Screen};
use super::sheet::Sheet;
use crate::camera::{Camera, CameraAction, CameraStage, Frame, LiveView, News};
use crate::common::{CameraFailure, Notice, Point, Sound};
use crate::editor::Opening;
use crate::i18n::Viewpoint;
use crate::photo::{Belief, Choices, LaterSight, Match, PhotoSession, Recognition};
use crate::player::{Help, Playback, PlayerAction};
use crate::toys::Board;

impl App {
    pub fn camera(&self) -> Option<&Camera> {
        self.camera.as_ref()
    }

    /// While the camera follows the toy, the board and the words turn with the picture.
    pub fn viewpoint(&self) -> Viewpoint {
        let turns = self.player().and(self.camera()).map_or(0, Camera::turns);
        Viewpoint { size: self.layout().size, turns }
    }

    /// The playback as it is shown and spoken of.
    pub(crate) fn presented(&self) -> Option<Playback> {
        let playback = self.playing()?;
        let is_on_toy = playback.game().is_some() && self.camera.is_some() && !self.is_setting_up();
        Some(if is_on_toy { playback.on_any_pieces() } else { playback.clone() })
    }

    /// The marks are placed for the frame that is shown at this time.
    pub fn live_view(&self, time: u64) -> Option<LiveView> {
        Some(LiveView::of(
            self.camera()?,
            self.playing().and_then(Playback::moment),
            &self.words,
            time,
        ))
    }

    /// The toy as the page has it, for the tracker to compare with the next frame.
    pub fn believed(&self) -> Option<Layout> {
        self.camera().filter(|camera| camera.stage != CameraStage::Scanning)?;
        Some(self.present_layout())
    }

    /// True if more has changed than the live view, so that the page must be saved and drawn.
    pub fn see(&mut self, frame: Frame) -> bool {
        // An open sheet hides the camera, and a move would close it.
        let is_current = frame.believed == self.believed() && self.sheet.is_none();
        let before = self.viewpoint();
        let Some(news) = self.camera.as_mut().and_then(|camera| camera.see(frame, is_current))
        else {
            return self.viewpoint() != before;
        };
        let has_changed = match news {
            News::Idle => self.close_camera(CameraFailure::Idle).is_some(),
            News::Matched => self.compare_set_up(&self.present_layout()),
            News::Moved { slides, .. } if self.is_setting_up() => {
                let seen = self.playing().and_then(|playback| playback.after_slides(slides));
                seen.is_some_and(|(_, layout)| self.compare_set_up(&layout))
            }
            News::Read { reading, .. } if self.playing().is_some_and(Playback::is_played) => {
                self.take_game_reading(LaterSight::of(reading, None))
            }
            News::Moved { slides, overrules } => self.take_moves(slides, overrules).is_some(),
            News::Read { reading, is_target_sure } => {
                let seen = LaterSight::of(reading, Some(self.new_puzzles.toy_box()));
                self.take_reading(seen, is_target_sure).is_some()
            }
        };
        self.keep_up();
        has_changed || self.viewpoint() != before
    }

    pub(super) fn take_camera_action(&mut self, action: CameraAction) {
        match action {
            CameraAction::Scan => {
                self.start_afresh();
                if self.player().is_some() {
                    self.screen = Screen::Home;
                }
                self.camera = Some(Camera::new(CameraStage::Scanning));
            }
            CameraAction::Follow if self.camera.is_none() && self.player().is_some() => {
                self.sheet = None;
                self.notices.clear();
                let is_game = self.playing().is_some_and(Playback::is_played);
                let stage = if is_game { CameraStage::SettingUp } else { CameraStage::Following };
                self.camera = Some(Camera::new(stage));
            }
            CameraAction::Follow => {}
            CameraAction::Leave => self.camera = None,
            CameraAction::Opened(controls) => {
                self.lacks_camera = false;
                self.camera.iter_mut().for_each(|camera| camera.open(controls));
            }
            CameraAction::Failed(failure) => _ = self.close_camera(failure),
            CameraAction::ToggleTorch => self.camera.iter_mut().for_each(Camera::toggle_torch),
        }
    }

    /// Scanning falls back on a photo, and following on the ordinary player.
    fn close_camera(&mut self, failure: CameraFailure) -> Option<()> {
        let stage = self.camera.take()?.stage;
        self.lacks_camera |= failure.lasts();
        if stage == CameraStage::Scanning {
            self.sheet = Some(Sheet::Photo(Box::new(PhotoSession::instead_of_camera(failure))));
        } else {
            self.notices.tell(Notice::CameraClosed(failure));
        }
        Some(())
    }

    /// Praises a right move once its plan is known, and releases the camera when the puzzle is solved.
    pub(super) fn keep_camera_up(&mut self) {
        let (Some(camera), Screen::Player(player)) = (&mut self.camera, &mut self.screen) else {
            return;
        };
        let playback = player.playback();
        if camera.stage != CameraStage::SettingUp || !playback.is_played() {
            camera.follow();
        }
        if !playback.is_pending() {
            // In a game, praise would give the answer away.
            let is_right = camera.take_praise(playback.left().amount) && !playback.is_played();
            self.sounds.extend(is_right.then_some(Sound::Right));
        }
        if playback.is_finished() {
            (self.camera, player.was_watched) = (None, true);
        }
    }

    /// Until a scan has a board to solve, the editor is out of the user's reach.
    pub(super) fn is_scan_unfinished(&self) -> bool {
        self.camera().is_some_and(|camera| {
            matches!(camera.stage, CameraStage::Scanning | CameraStage::AskingTarget)
        })
    }

    pub(crate) fn is_asking_target(&self) -> bool {
        self.camera().is_some_and(|camera| camera.stage == CameraStage::AskingTarget)
    }

    pub(super) fn choose_target(&mut self, point: Point) {
        let mut board = self.editor.board().clone();
        if board.layout.piece_at(point.cell()).is_some() {
            Choices::of_tap(point, &board).make_on(&mut board);
            self.start_from(board, Help::Steps);
        }
    }

    pub(super) fn belief(&self) -> Belief {
        let plan = self.playing().map(Playback::planned_slides).unwrap_or_default();
        Belief { layout: self.present_layout(), plan }
    }

    /// Goes on from a later sight of the toy: by moves if some lead there, or else from a new board.
    pub(super) fn go_on_from(&mut self, recognition: Recognition) {
        match recognition {
            Recognition::Known(Match { board, slides, .. }) => {
                let slides = slides.filter(|_| board.doubts.is_empty());
                if slides.and_then(|slides| self.take_moves(slides, false)).is_none() {
                    self.start_from(board, self.help());
                    self.notices.tell_if_silent(Some(Notice::Corrected));
                }
            }
            Recognition::WhichWayUp(matches) => self.sheet = Some(Sheet::WayUp(matches)),
            Recognition::Other(board) => {
                self.open_watched(board, CameraStage::Following);
                self.notices.tell_if_silent(Some(Notice::OtherPuzzle));
            }
        }
    }

    /// Hands the toy as it now stands to the editor, where any piece can be put anywhere.
    pub(super) fn match_by_hand(&mut self) {
        self.open(Opening::Board(self.present_layout().into()));
        self.notices.tell(Notice::MatchTheToy);
    }

    pub(super) fn present_layout(&self) -> Layout {
        let moved = |playback: &Playback| playback.puzzle().layout_at(&playback.position());
        self.playing().map_or_else(|| self.layout().clone(), moved)
    }

    fn help(&self) -> Help {
        if self.playing().is_some_and(Playback::is_hinting) { Help::Hint } else { Help::Steps }
    }

    pub(super) fn take_moves(&mut self, slides: Vec<SeenSlide>, overrules: bool) -> Option<()> {
        let playback = self.playing()?;
        let (left, (steps, _)) = (playback.left().amount, playback.after_slides(slides)?);
        self.play(PlayerAction::CatchUp(steps));
        if overrules {
            self.notices.tell(Notice::Corrected);
        } else if let Some(camera) = &mut self.camera {
            camera.note_move(left);
        }
        Some(())
    }

    fn take_reading(&mut self, seen: LaterSight, is_target_sure: bool) -> Option<()> {
        let (camera, belief) = (self.camera()?, self.belief());
        let is_first = camera.stage == CameraStage::Scanning;
        if !is_first && self.player().is_none() && camera.read.as_ref() != Some(&belief.layout) {
            return None;
        }
        match if is_first { Recognition::Other(seen.board) } else { seen.recognise(&belief) } {
            Recognition::Other(board) if is_target_sure => {
                self.start_from(board, self.help());
                self.notices.tell_if_silent((!is_first).then_some(Notice::Corrected));
            }
            Recognition::Other(board) => self.open_watched(board, CameraStage::AskingTarget),
            known => self.go_on_from(known),
        }
        self.camera.as_mut()?.read = Some(self.layout().clone());
        Some(())
    }

    /// A board with doubts waits in the editor until the user has had a look.
    fn start_from(&mut self, board: Board, help: Help) {
        let is_clear = board.doubts.is_empty();
        self.open_watched(board, CameraStage::Following);
        if is_clear {
            self.solve(help);
        }
    }

    /// Any other board that is opened ends the watching.
    fn open_watched(&mut self, board: Board, stage: CameraStage) {
        let mut camera = self.camera.take();
        self.open(Opening::Board(board));
        if let Some(camera) = &mut camera {
            camera.stage = stage;
        }
        self.camera = camera;
    }
}
