//! The guide, which leads through a solution by steps or by hints.

use std::task::Waker;

use unjam_core::{Cell, Direction, Layout, SeenSlide, Step};

use super::behaviour::{Behaviour, Surroundings};
use super::context::{Context, Destination, EditorStart, ScanStart};
use super::panel::{Panel, Preview};
use super::player::{Player, Searched};
use crate::actions::{Action, DialogAction, Effect, GuideAction, Help, Key};
use crate::camera::{Camera, CameraAction, CameraEvent, Frame, Subject};
use crate::common::{Activity, ButtonState, CameraFailure, Condition, Notice, Sound};
use crate::library::{AttemptKind, Library, Mode, Quality};
use crate::photo::{LaterSight, Match, PhotoAction, Purpose, Recognition};
use crate::playback::{Playback, Trail, stops};
use crate::scene::Scene;
use crate::storage::Route;
use crate::toys::{Board, Reveal};

pub struct Guide {
    player: Player,
    is_running: bool,
    /// The last move is judged once the plan after it is known.
    unjudged: Option<Unjudged>,
}

struct Unjudged {
    left_before: usize,
    is_stray: bool,
    was_seen: bool,
}

impl Guide {
    pub fn new(player: Player, context: &mut Context) -> Self {
        let guide = Self { player, is_running: false, unjudged: None };
        guide.offer_other_stop(context);
        guide
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    fn playback(&self) -> &Playback {
        self.player.playback()
    }

    pub fn is_running(&self) -> bool {
        self.is_running && !self.playback().is_hinting() && self.playback().step_context().is_some()
    }

    fn help(&self) -> Help {
        if self.playback().is_hinting() { Help::OnRequest } else { Help::Steps }
    }

    /// In its first two steps, the guide offers a further attempt at the same puzzle. Under the
    /// camera the real toy says where the user is.
    fn offer_other_stop(&self, context: &mut Context) {
        let (library, own) = (&*context.library, self.player.attempt());
        if own.cursor > 1
            || self.player.camera().is_some()
            || library.shown_game(own.board).is_some()
        {
            return;
        }
        let twin = library.twin_of(library.layout(), Some(own.board));
        let further =
            |board| stops(library, board, |_, it| it.game().is_none() && it.cursor > own.cursor);
        let stop = [own.board].into_iter().chain(twin).flat_map(further).next();
        let is_first_attempt = own.cursor == 0 && library.attempts_of(own.board).count() == 1;
        context.tell(match (stop, twin) {
            (Some(stop), _) => Some(Notice::Resumable(vec![stop])),
            (None, Some(twin)) if is_first_attempt => library.offer_twin(twin),
            _ => None,
        });
    }

    fn act(&mut self, action: GuideAction, context: &mut Context) {
        self.is_running = match action {
            GuideAction::SetRunning(is_running) => is_running,
            GuideAction::Beat => self.is_running(),
            _ => false,
        };
        match action {
            GuideAction::Beat if !self.is_running => {}
            GuideAction::Next | GuideAction::Beat => self.next(context),
            GuideAction::Back => {
                let trails = self.move_by_hand(context, Playback::go_back);
                context.ask(Effect::Animate(trails));
            }
            GuideAction::Jump(finished) => self.move_by_hand(context, |it| it.jump_to(finished)),
            GuideAction::SetHinting(is_hinting) => self.set_hinting(is_hinting, context),
            GuideAction::SetRunning(_) if self.is_running() => context.ask(Effect::SpeakAgain),
            GuideAction::SetRunning(_) => {}
            GuideAction::Prove => self.player.prove(context),
            GuideAction::UsePhoto(recognition) => self.use_photo(*recognition, context),
            GuideAction::MatchByHand => {
                context.library.adopt(self.playback().present_layout().into());
                context.go_to_editor();
                context.tell(Notice::MatchTheToy);
            }
        }
    }

    fn set_hinting(&mut self, is_hinting: bool, context: &mut Context) {
        context.library.change_settings(|settings| settings.prefers_hints = is_hinting);
        if is_hinting != self.playback().is_hinting() {
            let mode = if is_hinting { Mode::Hints(Reveal::Nothing) } else { Mode::Steps };
            self.player.change(context, |it| *it.kind_mut() = AttemptKind::Guided(mode));
        }
    }

    /// Where the live camera cannot follow the toy, Follow offers a photo or matching by hand.
    fn take_camera_action(&mut self, action: CameraAction, context: &mut Context) {
        match action {
            CameraAction::Follow
                if !context.library.can_be_followed(self.playback().puzzle().layout()) =>
            {
                context.act(PhotoAction::Begin(Purpose::Guide))
            }
            CameraAction::Failed(failure)
                if self.player.camera().is_some()
                    && failure != CameraFailure::Idle
                    && !self.playback().is_finished() =>
            {
                context.act(PhotoAction::ReplaceCamera(Purpose::Guide, failure))
            }
            _ => self.player.take_camera_action(action, context),
        }
    }

    fn next(&mut self, context: &mut Context) {
        match self.playback().step_context().map(|it| (it.reveal, Trail::all_of(it.next))) {
            None => self.player.retry(context),
            Some((Reveal::Move, trails)) => {
                self.move_by_hand(context, |playback| playback.advance(1));
                context.ask(Effect::Animate(trails));
            }
            Some(_) => self.player.change(context, Playback::hint),
        }
    }

    /// The page gets ahead of the toy, which the camera then gives time to follow.
    fn move_by_hand<T>(
        &mut self,
        context: &mut Context,
        change: impl FnOnce(&mut Playback) -> T,
    ) -> T {
        let before = self.playback().position();
        let result = self.player.change(context, change);
        if self.playback().position() != before {
            self.player.camera_mut().into_iter().for_each(Camera::note_tap);
            self.note_move(None, context);
            self.offer_other_stop(context);
        }
        result
    }

    fn slide(&mut self, step: Step, context: &mut Context) {
        let playback = self.playback();
        let unjudged = Unjudged {
            left_before: playback.left().amount,
            is_stray: !playback.expects(&step),
            was_seen: false,
        };
        self.is_running = false;
        self.move_by_hand(context, |playback| playback.slide(step));
        self.note_move(Some(unjudged), context);
    }

    fn note_move(&mut self, unjudged: Option<Unjudged>, context: &mut Context) {
        self.unjudged = unjudged;
        self.judge(context);
    }

    fn judge(&mut self, context: &mut Context) {
        let playback = self.player.playback();
        let Some(Unjudged { left_before, is_stray, was_seen }) =
            self.unjudged.take_if(|_| !playback.is_searching())
        else {
            return;
        };
        let is_nearer = playback.left().amount < left_before;
        if was_seen && (is_nearer || is_stray) {
            context.play(if is_nearer { Sound::Right } else { Sound::Stray });
        }
        // While hinting, another way that is as short is no mistake.
        if is_stray && !playback.is_finished() && !(is_nearer && playback.is_hinting()) {
            context.tell(Notice::Detour { left: playback.left() });
        }
    }

    /// Gives whether the rules allow the slides.
    fn take_slides(
        &mut self,
        slides: Vec<SeenSlide>,
        overrules: bool,
        context: &mut Context,
    ) -> bool {
        let playback = self.playback();
        let Some((steps, _)) = playback.after_slides(slides) else { return false };
        let is_stray = playback.planned_steps_to(&steps).is_none()
            && !steps.iter().all(|it| playback.expects(it));
        let unjudged = Unjudged {
            left_before: playback.left().amount,
            is_stray,
            was_seen: self.player.camera().is_some(),
        };
        context.dismiss();
        self.player.apply_seen_moves(steps, context);
        self.note_move((!overrules).then_some(unjudged), context);
        context.tell(overrules.then_some(Notice::Corrected));
        true
    }

    /// Goes on by moves if some lead to the match, and otherwise gives its board.
    fn reach(
        &mut self,
        Match { board, slides, .. }: Match,
        context: &mut Context,
    ) -> Option<Board> {
        let is_reached = board.doubts.is_empty()
            && slides.is_some_and(|it| self.take_slides(it, false, context));
        (!is_reached).then_some(board)
    }

    fn use_photo(&mut self, recognition: Recognition, context: &mut Context) {
        let (board, is_known) = match recognition {
            Recognition::WhichWayUp(matches) => {
                return context.act(DialogAction::AskWayUp(matches));
            }
            Recognition::Other(board) => (board, false),
            Recognition::Known(found) => match self.reach(found, context) {
                Some(board) => (board, true),
                None => return,
            },
        };
        let is_clear = board.doubts.is_empty();
        context.library.adopt(board);
        let (help, follows) =
            ((is_known && is_clear).then(|| self.help()), self.player.camera().is_some());
        context.go(Destination::Editor(EditorStart { fault: None, help, follows }));
        if help.is_none() {
            context.tell(if is_clear { Notice::OtherPuzzle } else { Notice::Doubtful });
        }
    }

    /// The tracker has read the whole toy afresh, having lost the thread or seen the puzzle solved.
    fn take_reading(&mut self, seen: LaterSight, is_target_sure: bool, context: &mut Context) {
        let belief = self.player.belief();
        if self.playback().is_finished() {
            if !seen.is_left_of(&belief.layout) {
                self.rescan(seen.board, is_target_sure, None, context);
            }
            return;
        }
        let (board, is_target_sure) = match seen.recognise(&belief) {
            Recognition::Other(_) if seen.is_part_of(&belief.layout) => {
                return self.player.camera_mut().into_iter().for_each(Camera::note_missing_piece);
            }
            Recognition::Other(board) => (board, is_target_sure),
            Recognition::WhichWayUp(matches) => {
                return context.act(DialogAction::AskWayUp(matches));
            }
            Recognition::Known(found) => match self.reach(found, context) {
                Some(board) => (board, true),
                None => return,
            },
        };
        self.rescan(board, is_target_sure, Some(Notice::Corrected), context);
    }

    fn rescan(
        &self,
        board: Board,
        is_target_sure: bool,
        notice: Option<Notice>,
        context: &mut Context,
    ) {
        if let Some(camera) = self.player.camera().cloned().map(Box::new) {
            let (board, help) = (Box::new(board), self.help());
            context.go(Destination::Scan(ScanStart::Reread {
                camera,
                board,
                is_target_sure,
                help,
                notice,
            }));
        }
    }
}

impl Behaviour for Guide {
    fn update(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Guide(action) => self.act(action, context),
            Action::Slide(step) => self.slide(step, context),
            Action::Touch(touch) => self.player.touch(touch, context),
            Action::Camera(action) => self.take_camera_action(action, context),
            _ => {}
        }
    }

    fn poll(&mut self, waker: &Waker, context: &mut Context) {
        match self.player.poll(waker, context) {
            Some(Searched::Planned) => self.judge(context),
            Some(Searched::Unsolvable) => context.tell(Notice::Unsolvable(context.library.toy())),
            Some(Searched::Failed(notice)) => context.tell(notice),
            None => {}
        }
    }

    fn see(&mut self, frame: Frame, context: &mut Context) -> bool {
        match self.player.see(frame, context) {
            Some(CameraEvent::Moved { slides, overrules }) => {
                return self.take_slides(slides, overrules, context);
            }
            Some(CameraEvent::Read { reading, is_target_sure }) => {
                let seen = LaterSight::of(reading, Some(&context.library.settings().toy_box));
                self.take_reading(seen, is_target_sure, context);
            }
            Some(CameraEvent::Idle) => {}
            Some(CameraEvent::Matched) | None => return false,
        }
        true
    }

    fn refresh(&mut self, context: &mut Context) -> Option<Destination> {
        self.player.refresh(context)
    }

    fn pause(&mut self) {
        self.is_running = false;
    }

    fn cancel(&mut self) {
        self.player.cancel();
    }

    fn route(&self, _: &Library) -> Route {
        Route::Attempt(self.player.id())
    }

    fn layout<'a>(&'a self, _: &'a Library) -> &'a Layout {
        self.playback().puzzle().layout()
    }

    fn is_working(&self) -> bool {
        self.player.is_working()
    }

    fn waiting(&self) -> Option<Activity> {
        self.player.proving()
    }

    fn camera(&self) -> Option<&Camera> {
        self.player.camera()
    }

    fn scene(&self, around: Surroundings) -> Scene {
        self.player.scene(around)
    }

    fn panel(&self, around: Surroundings) -> Panel {
        self.player.sentences(around).into()
    }

    fn live_subject(&self) -> Subject<'_> {
        self.player.live_subject()
    }

    fn preview(&self, _: Surroundings) -> Preview {
        self.player.preview()
    }

    fn conditions(&self, library: &Library, _: &Panel) -> Vec<Condition> {
        let layout = self.layout(library);
        let own = Condition::those_that_hold([
            (Condition::ShowsGame, library.shown_game(self.player.attempt().board).is_some()),
            (
                Condition::Provable,
                self.playback().quality() == Quality::Unproven
                    && layout.rules().can_be_proven(layout),
            ),
            (Condition::Running, self.is_running()),
            (Condition::ChoosesHelp, !self.playback().is_finished()),
        ]);
        [own, self.player.conditions()].concat()
    }

    fn button_state(&self, action: &Action, _: &Library) -> ButtonState {
        let playback = self.playback();
        match action {
            Action::Guide(GuideAction::SetHinting(own)) => {
                ButtonState::Pressed(*own == playback.is_hinting())
            }
            Action::Guide(GuideAction::Back) => ButtonState::enabled_if(playback.can_go_back()),
            Action::Guide(GuideAction::Next | GuideAction::SetRunning(true)) => {
                ButtonState::enabled_if(!playback.is_finished())
            }
            _ => ButtonState::Plain,
        }
    }

    fn key(&self, key: Key, _: Option<Cell>, _: &Library) -> Option<Action> {
        match key {
            Key::Arrow(Direction::Right) => Some(GuideAction::Next.into()),
            Key::Arrow(Direction::Left) => Some(GuideAction::Back.into()),
            _ => None,
        }
    }

    fn nudge(&self, cell: Cell, direction: Direction, _: &Library) -> Option<Action> {
        self.player.nudge(cell, direction)
    }
}
