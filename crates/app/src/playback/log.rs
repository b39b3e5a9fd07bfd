//! Moving through the log, and adding to it.

use unjam_core::{Cell, Position, Step};

use super::Playback;
use super::moves::joined;
use crate::library::Entry;
use crate::toys::Reveal;

/// The cells that a piece passes through, for the page to animate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trail {
    pub piece: usize,
    pub cells: Vec<Cell>,
}

impl Trail {
    /// It goes on to where it started.
    pub(crate) fn and_back(mut self) -> Self {
        self.cells.extend(self.cells.clone().into_iter().rev());
        self
    }

    /// One for each piece that a step moves.
    pub(crate) fn all_of(step: &Step) -> Vec<Self> {
        step.parts()
            .iter()
            .map(|part| Self { piece: part.piece, cells: part.trail().collect() })
            .collect()
    }
}

impl Playback {
    /// Makes a slide that the rules allow here. Every slide of a game counts, but a guide forgets
    /// a way that has only led back to where it was.
    pub(crate) fn slide(&mut self, step: Step) {
        let mut reached = self.position();
        reached.make(&step);
        match self.cursor_at(&reached) {
            Some(cursor) if self.game().is_none() => self.move_cursor(cursor),
            _ => self.append([Entry::Slide(step)]),
        }
    }

    /// Makes so many of the steps ahead.
    pub(crate) fn advance(&mut self, steps: usize) {
        self.append(Vec::from_iter(self.remaining().iter().take(steps).cloned().map(Entry::Slide)));
    }

    pub(crate) fn restart(&mut self) {
        self.append([Entry::Restart]);
    }

    pub fn can_go_back(&self) -> bool {
        self.cursor > 0
    }

    /// Takes back the last entry, which may be only a part of the last move.
    pub(crate) fn go_back(&mut self) -> Vec<Trail> {
        let Some(last) = self.cursor.checked_sub(1) else { return Vec::new() };
        self.move_cursor(last);
        let Entry::Slide(step) = &self.log[last] else { return Vec::new() };
        let mut trails = Trail::all_of(step);
        trails.iter_mut().for_each(|trail| trail.cells.reverse());
        trails
    }

    /// Goes to where so many of `steps` are finished.
    pub(crate) fn jump_to(&mut self, finished: usize) {
        if finished >= self.at() {
            let ahead = if self.is_searching() { 0 } else { finished - self.at() };
            self.advance(ahead);
        } else if let Some(cursor) = self.cursor_at(&self.puzzle.after(&self.made[..finished])) {
            self.move_cursor(cursor);
        }
    }

    /// How many of the planned steps lead to where these steps do, if some number does.
    pub(crate) fn planned_steps_to(&self, steps: &[Step]) -> Option<usize> {
        let (reached, mut position) =
            (self.puzzle.after(&[self.made(), steps].concat()), self.position());
        let last = self.step_context()?.steps.iter().position(|step| {
            position.make(step);
            position == reached
        })?;
        Some(last + 1)
    }

    /// Whether a slide is the planned move, a part of it, or a way back to an earlier position.
    pub(crate) fn expects(&self, slide: &Step) -> bool {
        let [mut reached, mut aim] = [self.position(), self.position()];
        reached.make(slide);
        let is_on_the_way = self.step_context().is_some_and(|context| {
            aim.make(context.next);
            let cells = |step: &Step| Step::cells(std::slice::from_ref(step));
            let completes = |rest: Step| cells(slide) + cells(&rest) == cells(context.next);
            reached == aim
                || self.puzzle.are_one_move(context.next, slide)
                    && self.puzzle.between(&reached, &aim).is_some_and(completes)
        });
        is_on_the_way || self.cursor_at(&reached).is_some()
    }

    /// The first cursor, up to the present one, at which the pieces stood like this.
    fn cursor_at(&self, wanted: &Position) -> Option<usize> {
        let mut position = self.puzzle.start();
        for (cursor, entry) in self.log[..self.cursor].iter().enumerate() {
            if position == *wanted {
                return Some(cursor);
            }
            match entry {
                Entry::Slide(step) => position.make(step),
                Entry::Restart => position = self.puzzle.start(),
            }
        }
        None
    }

    fn append(&mut self, entries: impl IntoIterator<Item = Entry<Step>>) {
        self.log.truncate(self.cursor);
        self.log.extend(entries);
        if self.reveal() == Reveal::Move {
            self.aid.slides_told += self.log.len() - self.cursor;
        }
        self.move_cursor(self.log.len());
    }

    fn move_cursor(&mut self, cursor: usize) {
        self.cursor = cursor;
        self.hide_hint();
        self.replay();
    }

    /// Works out the moves and the plan from the log.
    pub(super) fn replay(&mut self) {
        let mut slides = Vec::new();
        for entry in &self.log[..self.cursor] {
            match entry {
                Entry::Slide(step) => slides.push(step),
                Entry::Restart => slides.clear(),
            }
        }
        self.made = joined(&self.puzzle, &self.puzzle.start(), slides);
        self.replan();
    }
}
