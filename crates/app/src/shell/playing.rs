//! Starts games, and keeps their stars.

use unjam_core::{Layout, Puzzle};

use super::app::{App, Screen};
use super::job::Done;
use crate::camera::{Camera, CameraStage};
use crate::common::Sound;
use crate::new_puzzles::NewPuzzlesAction;
use crate::play::Stars;
use crate::player::{Game, Help, Origin, Playback, solve};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayAction {
    /// It goes on with the game that is midway, or else along the path.
    Start,
    /// It plays the puzzle at this place on the path.
    Pick(usize),
    /// It leads on from a finished game.
    Next,
    Again,
}

impl App {
    pub fn stars(&self) -> &Stars {
        &self.stars
    }

    pub(super) fn take_play_action(&mut self, action: PlayAction) {
        let toy = self.layout().toy();
        match (action, self.playing().and_then(Playback::game)) {
            (PlayAction::Start, _) if self.is_game_midway(self.layout()) => self.go_on(),
            (PlayAction::Start, _) => self.play_on_path(self.stars.next_place(toy)),
            (PlayAction::Pick(place), _) => self.play_on_path(place),
            (PlayAction::Again, Some(Game { origin, best, .. })) => {
                self.start_game(self.layout().clone(), Game::new(origin, best))
            }
            (PlayAction::Next, Some(Game { origin: Origin::Path(place), .. }))
                if place + 1 < toy.path().count() =>
            {
                self.play_on_path(place + 1)
            }
            (PlayAction::Next, Some(game)) => {
                let level = game.best.and_then(|best| toy.level_of(best));
                self.ask_for_puzzles(NewPuzzlesAction::Make(level));
            }
            (PlayAction::Again | PlayAction::Next, None) => {}
        }
    }

    fn is_game_midway(&self, layout: &Layout) -> bool {
        let latest = self.recent.progress(layout).map(|progress| &progress.latest);
        latest.is_some_and(|place| place.game.is_some() && !place.is_finished())
    }

    fn play_on_path(&mut self, place: usize) {
        let Some(puzzle) = self.layout().toy().path().nth(place) else { return };
        let mut layout = puzzle.layout().with_exit(self.layout().exit());
        self.new_puzzles.toy_box().colour_in(&mut layout);
        self.start_game(layout, Game::new(Origin::Path(place), Some(puzzle.moves)));
    }

    /// The screen stays as it is until the game has its plan. One that is midway goes on.
    pub(super) fn start_game(&mut self, mut layout: Layout, game: Game) {
        self.start_afresh();
        self.dress_for_play(&mut layout);
        if self.is_game_midway(&layout) {
            self.editor.put(layout.into(), &mut self.recent);
            return self.go_on();
        }
        let is_unsolved = |puzzle: &Puzzle| !puzzle.is_solved(&puzzle.start());
        let Some(puzzle) = Puzzle::new(layout).ok().filter(is_unsolved) else { return };
        let job = solve(&self.worker, puzzle, Help::Game(game), &self.settings, None);
        self.job = Some(job.map(Done::Searched).into());
    }

    pub(super) fn begin_game(&mut self, playback: &Playback) {
        let is_on_toy = self.playing().is_some_and(Playback::is_played)
            && (self.camera.is_some() || self.player().is_some_and(|player| player.was_watched));
        self.go_to(Screen::Editor);
        let layout = playback.puzzle().layout();
        let is_on_toy = is_on_toy && self.is_readable(layout);
        self.camera = is_on_toy.then(|| Camera::new(CameraStage::SettingUp));
        self.editor.put(layout.clone().into(), &mut self.recent);
    }

    /// Awards the stars of a game that has ended, and sounds whatever has changed.
    pub(super) fn note_play(&mut self, after: &Playback) {
        let (Some(game), Some(stars), Some(before)) = (after.game(), after.stars(), self.playing())
        else {
            return;
        };
        let sound = if after.is_finished() && !before.is_finished() {
            Some(Sound::Cheer(stars))
        } else if after.position() == before.position() {
            (after.reveal() > before.reveal()).then_some(Sound::Hint)
        } else if after.made().len() < before.made().len() {
            Some(Sound::Undo)
        } else {
            Some(Sound::Slide)
        };
        self.sounds.extend(sound.filter(|_| after.is_played()));
        if let (Origin::Path(place), true) = (game.origin, after.is_finished()) {
            self.stars.award(self.layout().toy(), place, stars);
        }
    }

    pub fn may_sound(&self) -> bool {
        !self.settings.is_muted
            && (self.camera.is_some() || self.playing().is_some_and(Playback::is_played))
    }

    /// Gives what is to be heard since the last call.
    pub fn take_sounds(&mut self) -> Vec<Sound> {
        self.sounds.drain(..).filter(|_| !self.settings.is_muted).collect()
    }
}
