//! The app's searches: what starts one, and what becomes of its answer.

use unjam_core::{Count, Outcome, Puzzle, Search, Step, stuck_in_the_way};

use crate::editor::Focus;
use crate::{App, Notice, Playback, Reveal};

/// The most memory that a search in the page may hold, in bytes.
pub const PAGE_BUDGET: usize = 256_000_000;

pub(crate) enum Purpose {
    Start(Puzzle, Option<Reveal>),
    Detour(Step),
    Recount(Count),
}

impl App {
    /// Does a slice of the search, if there is one. True while there is more to do.
    pub fn work(&mut self) -> bool {
        let Some((search, _)) = &mut self.job else { return false };
        let Some(outcome) = search.advance() else { return true };
        match (outcome, self.job.take().map(|(_, purpose)| purpose), &mut self.playback) {
            (Outcome::Solved(steps), Some(Purpose::Start(puzzle, hint)), _) => {
                self.offer_to_resume();
                self.playback = Some(Playback { puzzle, steps, at: 0, detours: Vec::new(), hint });
                self.is_playing = true;
            }
            (Outcome::Solved(steps), Some(Purpose::Detour(step)), Some(playback)) => {
                let is_news = !playback.is_hinting() || steps.len() >= playback.remaining().len();
                self.notice = (is_news && !steps.is_empty()).then_some(Notice::Detour);
                playback.take_detour(step, steps);
            }
            (Outcome::Solved(steps), Some(Purpose::Recount(count)), Some(playback)) => {
                playback.replan(steps);
                self.count = count;
            }
            (Outcome::Unsolvable, Some(Purpose::Start(puzzle, _)), _) => {
                self.point_out(Notice::Unsolvable(stuck_in_the_way(&puzzle)));
            }
            // Moves can be undone, so from a solvable board only the budget can fail.
            _ => self.notice = Some(Notice::Limit),
        }
        false
    }

    /// The playback, if it is of the board as it is now drawn.
    pub(crate) fn current_playback(&self) -> Option<&Playback> {
        self.playback.as_ref().filter(|playback| playback.puzzle.layout() == self.layout())
    }

    /// A change of colours or names leaves a solution good.
    pub(crate) fn keep_playback_in_step(&mut self) {
        let puzzle = Puzzle::new(self.layout().clone());
        if let (Ok(puzzle), Some(playback)) = (puzzle, &mut self.playback)
            && puzzle.plays_like(&playback.puzzle)
        {
            playback.puzzle = puzzle;
        }
    }

    /// Offers to go on with the solution that was left part of the way through, if there is one.
    pub(crate) fn offer_to_resume(&mut self) {
        let is_midway = |it: &&Playback| it.last_step().is_some() && it.next_step().is_some();
        if let Some(playback) = self.current_playback().filter(is_midway).cloned() {
            self.notice.get_or_insert(Notice::Resumable { step: playback.at() + 1 });
            self.interrupted = Some(playback);
        }
    }

    pub(crate) fn resume(&mut self) {
        self.playback = self.interrupted.take();
        self.is_playing = self.playback.is_some();
    }

    pub(crate) fn start(&mut self, hint: Option<Reveal>) {
        self.editor_mut().focus = Focus::Nothing;
        match Puzzle::new(self.layout().clone()) {
            _ if self.layout().pieces.is_empty() => self.notice = Some(Notice::EmptyBoard),
            Err(mut faults) => self.point_out(Notice::Fault(faults.swap_remove(0))),
            Ok(puzzle) if puzzle.is_solved(&puzzle.start()) => {
                self.notice = Some(Notice::AlreadySolved);
            }
            Ok(puzzle) => {
                self.remember();
                let search = Search::new(&puzzle, &puzzle.start(), self.count, PAGE_BUDGET);
                self.job = Some((search, Purpose::Start(puzzle, hint)));
            }
        }
    }

    pub(crate) fn slide_by_hand(&mut self, step: Step) {
        let count = self.count;
        let Some(playback) = self.playing_mut() else { return };
        let mut position = playback.position();
        let is_legal = playback.puzzle.check(&position, step.from, step.path.clone()).is_some();
        let Some(planned) = playback.next_step().filter(|_| is_legal) else { return };
        if (planned.piece, planned.to()) == (step.piece, step.to()) {
            return playback.jump(playback.at + 1);
        }
        if playback.is_detour_undone_by(&step) {
            playback.back();
            return;
        }
        position.make(&step);
        let search = Search::new(&playback.puzzle, &position, count, PAGE_BUDGET);
        self.job = Some((search, Purpose::Detour(step)));
    }

    pub(crate) fn recount(&mut self, count: Count) {
        match self.playing() {
            _ if count == self.count => {}
            Some(playback) => {
                let search =
                    Search::new(&playback.puzzle, &playback.position(), count, PAGE_BUDGET);
                self.job = Some((search, Purpose::Recount(count)));
            }
            None => (self.count, self.playback) = (count, None),
        }
    }
}
