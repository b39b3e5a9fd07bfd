//! Runs the job, and takes what it finds to the player and to the recent boards.

use unjam_core::Layer;
use unjam_worker::NewPuzzle;

use super::action::{Effect, JobAction};
use super::app::{App, Screen};
use super::job::{ActiveJob, Done};
use super::sheet::Sheet;
use crate::common::{Pointer, Work};
use crate::new_puzzles::Made;
use crate::photo::PhotoSession;
use crate::player::{
    Finish, Found, Game, Help, Origin, Playback, Player, PlayerAction, PlayerUpdate, Resume,
    SavedPlace, SavedProgress, catch_up, guess_miscopy, resume, solve,
};

impl App {
    /// Does a slice of the job, if there is one. True while there is more to do at once.
    pub fn work(&mut self) -> bool {
        if let Some(done) = self.job.as_mut().and_then(|job| job.work.advance()) {
            self.conclude(done);
        }
        self.is_working() && !self.is_waiting()
    }

    /// Whether the job can do nothing until the worker has answered.
    pub fn is_waiting(&self) -> bool {
        self.job.as_ref().is_some_and(|job| job.work.is_waiting())
    }

    pub(super) fn steer_job(&mut self, action: JobAction) {
        match (action, &mut self.job) {
            (JobAction::Cancel, _) => self.start_afresh(),
            (JobAction::ShowProgress, Some(job)) => job.shows_progress = !job.is_quiet,
            (JobAction::ShowProgress, None) => {}
        }
    }

    fn conclude(&mut self, done: Done) {
        let shows_progress = self.job.take().is_some_and(|job| job.shows_progress);
        match done {
            Done::Searched(Found::Solution(playback)) => {
                if playback.game().is_some() {
                    self.begin_game(&playback);
                } else {
                    self.new_puzzles.note_own_board(playback.puzzle().layout());
                }
                self.recent.keep_place(self.editor.board(), SavedPlace::of(&playback), true);
                self.show_playback(*playback);
            }
            Done::Searched(Found::Onward(playback, notice)) => {
                self.notices.tell(notice);
                self.show_playback(*playback);
            }
            Done::Searched(Found::Unsolvable(puzzle, help)) => {
                self.recent.put_away(self.editor.board());
                let doubts = &self.editor.board().doubts;
                let work = guess_miscopy(&self.worker, puzzle, doubts, help).map(Done::Told);
                self.job = Some(ActiveJob { shows_progress, ..work.into() });
            }
            Done::Searched(Found::Failure(notice)) | Done::Told(notice) => {
                self.notices.tell(notice)
            }
            Done::Counted(layers) => {
                if let Screen::Player(player) = &mut self.screen {
                    player.layers = Some(layers);
                }
            }
            Done::Made(made) => {
                self.new_puzzles.remember(&made);
                match made {
                    Made::Puzzle(NewPuzzle { layout, moves, .. }, level) => {
                        self.start_game(layout, Game::new(Origin::Level(level), Some(moves)))
                    }
                    Made::Cards(cards) => self.sheet = Some(Sheet::Cards(cards)),
                }
            }
        }
        self.keep_up();
    }

    /// Takes up what had to wait: a pending plan's search, the finish's chart and a warning.
    pub(super) fn keep_up(&mut self) {
        if self.job.is_none() {
            let pending = self.playing().filter(|playback| playback.is_pending());
            self.job =
                pending.map(|playback| catch_up(&self.worker, playback).map(Done::Searched).into());
        }
        if self.job.is_none() && self.player().is_some_and(|player| player.layers.is_none()) {
            let census = self.finish().map(|finish| finish.census(&self.worker).map(Done::Counted));
            self.job = census.map(|job| ActiveJob { is_quiet: true, ..job.into() });
        }
        if self.job.is_none() && self.sheet.is_none() {
            self.notices.give_warning();
        }
        self.keep_camera_up();
        let read = self.photo().and_then(PhotoSession::board);
        self.worker.prepare(read.map_or(self.layout(), |board| &board.layout));
    }

    pub(crate) fn finish(&self) -> Option<Finish<'_>> {
        Finish::of(self.playing()?, self.saved_progress())
    }

    pub(super) fn solved_in(&self) -> Option<usize> {
        Some(self.finish()?.most_needed())
    }

    /// The path leads on by itself, and the hardest puzzles have none above them.
    pub(crate) fn can_be_harder(&self) -> bool {
        let origin = self.playing().and_then(Playback::game).map(|game| game.origin);
        let harder =
            self.solved_in().and_then(|moves| self.new_puzzles.harder(self.layout(), moves));
        harder.is_some() && !matches!(origin, Some(Origin::Path(_)))
    }

    pub(crate) fn layers(&self) -> Option<&[Layer]> {
        self.player()?.layers.as_deref().filter(|layers| !layers.is_empty())
    }

    pub(super) fn solve(&mut self, help: Help) {
        self.start_afresh();
        let finished = self.editor.finish_picture(&mut self.recent);
        match finished.and_then(|()| self.editor.hand_over()) {
            Ok(puzzle) => {
                let proof = self.saved_progress().and_then(SavedProgress::proven_way);
                let job = solve(&self.worker, puzzle, help, &self.settings, proof);
                self.job = Some(job.map(Done::Searched).into());
            }
            Err(notice) => self.notices.tell(notice),
        }
    }

    pub(super) fn resume(&mut self, place: Resume) {
        let saved =
            self.saved_progress().and_then(|progress| progress.playback(place, self.layout()));
        let Some(playback) = saved else { return };
        let playback = playback.hinting_like(self.playing());
        self.editor.deselect();
        self.update_player(resume(&self.worker, playback, &self.settings));
    }

    pub(super) fn play(&mut self, action: PlayerAction) -> Option<Effect> {
        let Screen::Player(player) = &mut self.screen else { return None };
        let update = player.act(action, &mut self.settings, &self.worker)?;
        self.start_afresh();
        self.update_player(update)
    }

    fn update_player(&mut self, update: PlayerUpdate) -> Option<Effect> {
        let PlayerUpdate { playback, slides, notice, search, speaks_again } = update;
        self.notices.tell(notice);
        if let Some(playback) = playback {
            self.show_playback(playback);
        }
        self.job = search.map(|job| job.map(Done::Searched).into());
        (!slides.is_empty())
            .then_some(Effect::Animate(slides))
            .or(speaks_again.then_some(Effect::SpeakAgain))
    }

    fn show_playback(&mut self, playback: Playback) {
        self.recent.keep_place(self.editor.board(), SavedPlace::of(&playback), false);
        let offer = self
            .saved_progress()
            .and_then(|progress| progress.offer_near_start(&playback, self.playing()));
        // The real toy says where the user is.
        self.notices.tell_if_silent(offer.filter(|_| self.camera.is_none()));
        self.note_play(&playback);
        self.editor.let_go();
        match &mut self.screen {
            Screen::Player(player) => player.show(playback),
            _ => self.screen = Screen::Player(Box::new(Player::new(playback))),
        }
    }
}
