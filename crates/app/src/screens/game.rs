//! The game, in which the moves are the user's to find, on the screen or on the real toy.

use std::task::Waker;

use unjam_core::{Cell, Direction, Layout, Piece, SeenSlide};

use super::behaviour::{Behaviour, Surroundings};
use super::context::{Context, Destination, EditorStart};
use super::panel::{Panel, Preview};
use super::player::{Player, Searched};
use crate::actions::{Action, Effect, GameAction, Help, Key};
use crate::camera::{Camera, CameraAction, CameraEvent, CameraStage, Frame, Subject};
use crate::common::{ButtonState, Condition, Sentences, Sound};
use crate::library::{Attempt, AttemptKind, Award, Entry, Library, Mode, Origin};
use crate::msg;
use crate::photo::{LaterSight, Match, Recognition};
use crate::playback::Playback;
use crate::scene::{self, Scene};
use crate::storage::Route;
use crate::toys::Reveal;

pub struct Game {
    player: Player,
    /// Hint was pressed before the plan had been found.
    awaits_hint: bool,
    /// The camera saw the last move, though it may have been released since at the finish.
    was_watched: bool,
}

impl Game {
    pub fn new(player: Player) -> Self {
        Self { player, awaits_hint: false, was_watched: false }
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    fn playback(&self) -> &Playback {
        self.player.playback()
    }

    pub fn is_on_toy(&self) -> bool {
        self.player.camera().is_some() || self.was_watched && self.playback().is_finished()
    }

    fn is_setting_up(&self) -> bool {
        self.player.camera().is_some_and(|camera| camera.stage == CameraStage::SettingUp)
    }

    fn origin(&self) -> Option<Origin> {
        self.playback().game().map(|game| game.origin)
    }

    fn act(&mut self, action: GameAction, context: &mut Context) {
        match action {
            _ if self.playback().is_finished() => {}
            GameAction::Hint => self.hint(context),
            GameAction::Undo if self.playback().can_go_back() => {
                let trails = self.move_by_hand(Sound::Undo, context, Playback::go_back);
                context.ask(Effect::Animate(trails));
            }
            GameAction::Restart if !self.playback().made().is_empty() => {
                self.move_by_hand(Sound::Undo, context, Playback::restart)
            }
            GameAction::Undo | GameAction::Restart => {}
            GameAction::ShowSolution => self.show_solution(context),
        }
    }

    fn hint(&mut self, context: &mut Context) {
        self.awaits_hint = self.playback().is_searching();
        if self.awaits_hint {
            self.player.retry(context);
        } else if self.playback().reveal() < Reveal::Move {
            self.player.change(context, Playback::hint);
            context.play(Sound::Hint);
        }
    }

    /// The solution is another attempt, which starts from where the game stands. The game stays.
    fn show_solution(&mut self, context: &mut Context) {
        self.player.change(context, |playback| {
            if let AttemptKind::Game(game) = playback.kind_mut() {
                game.was_shown = true;
            }
        });
        let game = self.player.attempt();
        let since_restart = game.log[..game.cursor].rsplit(|entry| *entry == Entry::Restart).next();
        let log = since_restart.unwrap_or_default().to_vec();
        let guided = Attempt {
            kind: AttemptKind::Guided(Mode::Steps),
            cursor: log.len(),
            log,
            ..game.clone()
        };
        let id = context.library.start_attempt(guided);
        context.go(Destination::Attempt(id, self.player.camera().cloned().map(Box::new)));
    }

    /// The real toy has not made this move, and so must be set up again.
    fn move_by_hand<T>(
        &mut self,
        sound: Sound,
        context: &mut Context,
        change: impl FnOnce(&mut Playback) -> T,
    ) -> T {
        self.was_watched = self.player.camera().is_some();
        if let Some(camera) = self.player.camera_mut() {
            camera.stage = CameraStage::SettingUp;
        }
        let result = self.player.change(context, change);
        self.note_move(sound, context);
        result
    }

    fn note_move(&mut self, sound: Sound, context: &mut Context) {
        self.awaits_hint = false;
        let (Some(stars), true) = (self.playback().stars(), self.playback().is_finished()) else {
            return context.play(sound);
        };
        context.play(Sound::Cheer(stars));
        if let Some(Origin::Path(index)) = self.origin() {
            context.library.award(Award { toy: context.library.toy(), index, stars });
        }
    }

    /// No move counts until the toy is like the board. True if anything has changed.
    fn take_slides(&mut self, slides: Vec<SeenSlide>, context: &mut Context) -> bool {
        let Some((steps, layout)) = self.playback().after_slides(slides) else { return false };
        if self.is_setting_up() {
            return self.compare_set_up(&layout, context);
        }
        self.was_watched = true;
        context.dismiss();
        self.player.apply_seen_moves(steps, context);
        self.note_move(Sound::Slide, context);
        true
    }

    /// Starts counting once the toy is like the board. True if anything has changed.
    fn compare_set_up(&mut self, seen: &Layout, context: &mut Context) -> bool {
        let board = self.playback().present_layout();
        let is_there = |own: &&Piece| {
            seen.pieces.iter().any(|it| (it.rect, it.number()) == (own.rect, own.number()))
        };
        let misplaced =
            Vec::from_iter(board.pieces.iter().filter(|own| !is_there(own)).map(|own| own.rect));
        let Some(camera) = self.player.camera_mut() else { return false };
        let is_right = misplaced.is_empty() && seen.pieces.len() == board.pieces.len();
        if is_right && camera.stage == CameraStage::SettingUp {
            context.play(Sound::Right);
        }
        let stage = if is_right { CameraStage::Following } else { CameraStage::SettingUp };
        let has_changed = (stage, &misplaced) != (camera.stage, &camera.misplaced);
        (camera.stage, camera.misplaced) = (stage, misplaced);
        has_changed
    }

    /// The tracker has lost the thread. Moves count if some can be found that lead to what it sees,
    /// and the puzzle is never swapped for another.
    fn take_reading(&mut self, seen: &LaterSight, context: &mut Context) -> bool {
        let layout = match seen.recognise(&self.player.belief()) {
            Recognition::Known(Match { slides: Some(slides), .. }) if !slides.is_empty() => {
                return self.take_slides(slides, context);
            }
            Recognition::Known(found) => found.board.layout,
            Recognition::WhichWayUp(mut matches) => matches.swap_remove(0).board.layout,
            Recognition::Other(board) => board.layout,
        };
        self.compare_set_up(&layout, context)
    }
}

impl Behaviour for Game {
    fn update(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Game(action) => self.act(action, context),
            Action::Slide(step) if !self.playback().is_finished() => {
                self.move_by_hand(Sound::Slide, context, |playback| playback.slide(step))
            }
            Action::Touch(touch) => {
                let was_blocked = self.player.is_blocked();
                self.player.touch(touch, context);
                if self.player.is_blocked() && !was_blocked {
                    context.play(Sound::Bump);
                }
            }
            Action::Camera(action) => {
                self.was_watched &= action != CameraAction::Leave;
                self.player.take_camera_action(action, context);
            }
            _ => {}
        }
    }

    fn poll(&mut self, waker: &Waker, context: &mut Context) {
        match self.player.poll(waker, context) {
            Some(Searched::Planned) if self.awaits_hint => self.hint(context),
            Some(Searched::Failed(notice)) if self.awaits_hint => context.tell(notice),
            // The editor says what may be wrong with the board.
            Some(Searched::Unsolvable) => {
                context.library.abandon(self.player.id());
                context.go(Destination::Editor(EditorStart {
                    help: Some(Help::Hint),
                    ..EditorStart::default()
                }));
            }
            _ => {}
        }
    }

    fn see(&mut self, frame: Frame, context: &mut Context) -> bool {
        match self.player.see(frame, context) {
            Some(CameraEvent::Matched) => {
                self.compare_set_up(&self.playback().present_layout(), context)
            }
            Some(CameraEvent::Moved { slides, .. }) => self.take_slides(slides, context),
            Some(CameraEvent::Read { reading, .. }) => {
                self.take_reading(&LaterSight::of(reading, None), context)
            }
            Some(CameraEvent::Idle) => true,
            None => false,
        }
    }

    fn refresh(&mut self, context: &mut Context) -> Option<Destination> {
        self.player.refresh(context)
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

    fn camera(&self) -> Option<&Camera> {
        self.player.camera()
    }

    /// A hand shows the first move of the first puzzle, for a child who cannot read.
    fn scene(&self, around: Surroundings) -> Scene {
        let (mut scene, playback) = (self.player.scene(around), self.playback());
        if self.origin() == Some(Origin::Path(0))
            && playback.is_set_up()
            && self.player.camera().is_none()
        {
            scene.demo = playback.step_context().map(|it| scene::Route::of(it.puzzle, it.next));
        }
        scene
    }

    fn panel(&self, around: Surroundings) -> Panel {
        if !self.is_setting_up() {
            return self.player.sentences(around).into();
        }
        let fetch = self.playback().presenter().set_up(self.layout(around.library));
        Sentences {
            main: around.words.say(msg!("set-up")),
            aside: around.words.say_any(fetch),
            ..Sentences::default()
        }
        .into()
    }

    fn live_subject(&self) -> Subject<'_> {
        self.player.live_subject()
    }

    fn preview(&self, _: Surroundings) -> Preview {
        self.player.preview()
    }

    fn conditions(&self, _: &Library, _: &Panel) -> Vec<Condition> {
        let own = Condition::those_that_hold([
            (Condition::Game, true),
            (Condition::Scored, true),
            (Condition::SetUp, self.playback().is_set_up()),
            (Condition::SettingUp, self.is_setting_up()),
        ]);
        [own, self.player.conditions()].concat()
    }

    fn button_state(&self, action: &Action, _: &Library) -> ButtonState {
        ButtonState::enabled_if(match action {
            Action::Game(GameAction::Undo) => self.playback().can_go_back(),
            Action::Game(GameAction::Restart) => !self.playback().made().is_empty(),
            _ => true,
        })
    }

    /// No key asks for a hint, since a hint costs a star.
    fn key(&self, key: Key, _: Option<Cell>, _: &Library) -> Option<Action> {
        matches!(key, Key::Undo | Key::Arrow(Direction::Left)).then(|| GameAction::Undo.into())
    }

    fn nudge(&self, cell: Cell, direction: Direction, _: &Library) -> Option<Action> {
        self.player.nudge(cell, direction)
    }
}
