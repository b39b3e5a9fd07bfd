//! The game, in which the moves are the user's to find, on the screen or on the real toy.

mod on_toy;
mod view;

use std::task::Waker;

use unjam_core::{Cell, Direction, Layout, Step};

use crate::actions::{Action, Effect, GameAction, Help, Key};
use crate::camera::{Camera, CameraAction, CameraStage, Frame, Subject};
use crate::common::{ButtonState, Condition, Prize, Sound};
use crate::library::{Attempt, AttemptKind, Award, Entry, GameRecord, Library, Mode, Origin};
use crate::playback::{Playback, Trail};
use crate::scene::Scene;
use crate::screens::behaviour::{Behaviour, Surroundings};
use crate::screens::context::{Context, Destination, EditorStart};
use crate::screens::panel::{Panel, Preview};
use crate::screens::player::{Player, Searched};
use crate::storage::Route;
use crate::toys::{Reveal, STRETCH, scenery_at};

/// What a finish has brought, beside its stars.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reward {
    pub prize: Option<Prize>,
    /// The path goes on into this scenery.
    pub scenery: Option<&'static str>,
}

pub struct Game {
    player: Player,
    /// Hint was pressed before the plan had been found.
    awaits_hint: bool,
    /// The camera saw the last move, though it may have been released since at the finish.
    was_watched: bool,
    reward: Reward,
}

impl Game {
    pub fn new(player: Player) -> Self {
        Self { player, awaits_hint: false, was_watched: false, reward: Reward::default() }
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    fn playback(&self) -> &Playback {
        self.player.playback()
    }

    pub fn reward(&self) -> Reward {
        self.reward
    }

    pub fn is_on_toy(&self) -> bool {
        self.player.camera().is_some() || self.was_watched && self.playback().is_finished()
    }

    fn is_setting_up(&self) -> bool {
        self.player.camera().is_some_and(|camera| camera.stage == CameraStage::SettingUp)
    }

    fn record(&self) -> &GameRecord {
        self.playback().game().expect("this screen opens only games")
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

    /// The last hint has the piece go there and come back, so the move is still the child's to make.
    fn hint(&mut self, context: &mut Context) {
        self.awaits_hint = self.playback().is_searching();
        if self.awaits_hint {
            return self.player.retry(context);
        }
        self.player.change(context, Playback::hint);
        context.play(Sound::Hint);
        if let (Reveal::Move, Some(step)) = (self.playback().reveal(), self.playback().next_step())
        {
            context.ask(Effect::Animate(
                Trail::all_of(step).into_iter().map(Trail::and_back).collect(),
            ));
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
        let Some(stars) = self.playback().stars() else { return context.play(sound) };
        context.play(self.playback().presenter().farewell(self.player.vehicle()).unwrap_or(sound));
        context.play(Sound::Cheer(stars));
        let &GameRecord { child, origin: Origin::Path(index), .. } = self.record() else { return };
        let (library, toy) = (&mut *context.library, self.playback().puzzle().layout().toy());
        let owned = library.garage(child).len();
        library.award(Award { child, toy, index, stars });
        let is_stretch_over = (index + 1).is_multiple_of(STRETCH) && index + 1 < toy.path().count();
        self.reward = Reward {
            prize: library.garage(child).get(owned).copied(),
            scenery: is_stretch_over.then(|| scenery_at(toy, index + 1)),
        };
    }

    fn sound_of(&self, step: &Step) -> Sound {
        let pieces = &self.playback().puzzle().layout().pieces;
        let cells = step.parts().iter().map(|it| pieces[it.piece].region().cells().count()).sum();
        Sound::Slide(self.playback().presenter().material(), cells)
    }
}

impl Behaviour for Game {
    fn update(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Game(action) => self.act(action, context),
            Action::Slide(step) if !self.playback().is_finished() => {
                self.move_by_hand(self.sound_of(&step), context, |playback| playback.slide(step))
            }
            Action::Touch(touch) => {
                let was_blocked = self.player.is_blocked();
                self.player.touch(touch, context);
                if self.player.is_blocked() && !was_blocked {
                    context.play(Sound::Bump(self.playback().presenter().material()));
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
        self.take_frame(frame, context)
    }

    fn refresh(&mut self, context: &mut Context) -> Option<Destination> {
        // Another child has been chosen in a dialog, and must not play on in this one's game.
        if self.record().child != context.library.child() {
            return Some(Destination::Home);
        }
        // The prize has been taken up, so its offer goes.
        self.reward
            .prize
            .take_if(|it| Some(*it) == context.library.vehicle(context.library.child()));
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

    fn scene(&self, around: Surroundings) -> Scene {
        self.draw_scene(around)
    }

    fn panel(&self, around: Surroundings) -> Panel {
        self.sentences(around).into()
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
            (Condition::Fetching, self.is_fetching()),
            (Condition::Rewarded, self.reward != Reward::default()),
            (Condition::HasPrize, self.reward.prize.is_some()),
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

    /// No key asks for a hint, since the last one of a move costs a star.
    fn key(&self, key: Key, _: Option<Cell>, _: &Library) -> Option<Action> {
        matches!(key, Key::Undo | Key::Arrow(Direction::Left)).then(|| GameAction::Undo.into())
    }

    fn nudge(&self, cell: Cell, direction: Direction, _: &Library) -> Option<Action> {
        self.player.nudge(cell, direction)
    }
}
