//! The plan ahead. It is looked up among the ways that are known, so going back shows the very
//! steps that the user saw before, and needs no search.

use std::cmp::Ordering;

use unjam_core::{Count, Position, Puzzle, Step};

use super::Playback;
use super::moves::joined;
use crate::library::{AttemptKind, Mode, Quality, Settings};

const MOST_WAYS: usize = 12;

/// The kind of plan that is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Method {
    pub count: Count,
    /// It follows the taught way, and not the shortest.
    pub is_by_rows: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Plan {
    Ready {
        steps: Vec<Step>,
        quality: Quality,
    },
    /// The stand-in goes back to a known way, and follows that. It may not be the shortest, so its
    /// steps are never shown. It is empty where no way is known.
    Searching {
        stand_in: Vec<Step>,
    },
}

/// A way from the start to the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Way {
    pub steps: Vec<Step>,
    /// From this step on, the way is known to be of this quality by this count.
    pub known_from: usize,
    pub count: Count,
    pub quality: Quality,
}

impl Method {
    /// Hints go row by row where the toy has a taught way, since a child can follow that.
    pub(crate) fn of(kind: &AttemptKind, puzzle: &Puzzle, settings: &Settings) -> Self {
        let (count, wants_rows) = match kind {
            AttemptKind::Guided(Mode::Steps) => (settings.count, settings.by_rows),
            AttemptKind::Guided(Mode::Hints(_)) => (settings.count, true),
            AttemptKind::Game(game) => (Count::Moves, game.is_taught()),
        };
        let has_taught_way = puzzle.stage(&puzzle.start()).is_some();
        Self { count: puzzle.shown_count(count), is_by_rows: wants_rows && has_taught_way }
    }
}

impl Way {
    pub fn is_proof(&self) -> bool {
        self.known_from == 0 && self.quality == Quality::Shortest
    }

    fn suits(&self, method: Method) -> bool {
        self.count == method.count && (self.quality == Quality::RowByRow) == method.is_by_rows
    }

    /// The rest of the way, if its known part passes through this position.
    fn rest_from(&self, puzzle: &Puzzle, position: &Position) -> Option<&[Step]> {
        let passed =
            puzzle.positions(&self.steps).skip(self.known_from).position(|it| it == *position)?;
        Some(&self.steps[self.known_from + passed..])
    }
}

impl Playback {
    pub fn count(&self) -> Count {
        self.method.count
    }

    pub fn is_by_rows(&self) -> bool {
        self.method.is_by_rows
    }

    pub fn is_searching(&self) -> bool {
        matches!(self.plan, Plan::Searching { .. })
    }

    /// Whether the stand-in leads back to a way that the usual wait did not prove either.
    pub(crate) fn has_left_unproven_way(&self) -> bool {
        let mut suited = self.ways.iter().filter(|way| way.suits(self.method));
        !self.remaining().is_empty() && suited.all(|way| way.quality == Quality::Unproven)
    }

    /// The plan's steps, or those of its stand-in.
    pub fn remaining(&self) -> &[Step] {
        match &self.plan {
            Plan::Ready { steps, .. } | Plan::Searching { stand_in: steps } => steps,
        }
    }

    /// Nothing needs saying of a plan until it is known, so it counts as shortest meanwhile.
    pub fn quality(&self) -> Quality {
        if let Plan::Ready { quality, .. } = self.plan { quality } else { Quality::Shortest }
    }

    /// A way from the start that is proven shortest by the present count.
    pub(crate) fn proof(&self) -> Option<&[Step]> {
        Some(&self.ways.iter().find(|way| way.is_proof() && way.count == self.count())?.steps)
    }

    pub(crate) fn knows_way_from_start(&self) -> bool {
        self.ways.iter().any(|way| way.known_from == 0)
    }

    /// Gives whether the settings now ask for another kind of plan.
    pub(crate) fn follow_settings(&mut self, settings: &Settings) -> bool {
        let method = Method::of(&self.kind, &self.puzzle, settings);
        let has_changed = std::mem::replace(&mut self.method, method) != method;
        if has_changed {
            self.replan();
        }
        has_changed
    }

    /// Takes what a search has found from the present position. The steps that the user is already
    /// following are kept if they are as short. They may even be shorter, where the search proved nothing.
    pub(crate) fn take_found(&mut self, found: Vec<Step>, quality: Quality) {
        let own = self.remaining();
        let finishes_a_move = self.begun_move().is_some();
        let keeps_own = !own.is_empty()
            && match self.length_of(own).amount.cmp(&self.length_of(&found).amount) {
                Ordering::Less => true,
                Ordering::Equal => finishes_a_move || own.len() <= found.len(),
                Ordering::Greater => false,
            };
        let steps = [self.made(), if keeps_own { own } else { &found }].concat();
        self.add_way(Way { steps, known_from: self.made.len(), count: self.count(), quality });
        self.replan();
    }

    pub(crate) fn take_way_from_start(&mut self, steps: Vec<Step>, quality: Quality) {
        self.add_way(Way { steps, known_from: 0, count: self.count(), quality });
        self.replan();
    }

    pub(super) fn replan(&mut self) {
        let position = self.position();
        if self.method.is_by_rows
            && self.way_in_use().is_none()
            && let Some(taught) = self.puzzle.taught_way(&position)
        {
            let (steps, known_from) = ([self.made(), &taught].concat(), self.made.len());
            self.add_way(Way {
                steps,
                known_from,
                count: self.count(),
                quality: Quality::RowByRow,
            });
        }
        self.plan = match self.way_in_use() {
            Some((way, rest)) => Plan::Ready { steps: rest.to_vec(), quality: way.quality },
            None if self.is_finished() => {
                Plan::Ready { steps: Vec::new(), quality: Quality::Shortest }
            }
            None => Plan::Searching { stand_in: self.retrace().unwrap_or_default() },
        };
    }

    /// The best known way of the wanted kind from here, and what is left of it.
    pub(super) fn way_in_use(&self) -> Option<(&Way, &[Step])> {
        let position = self.position();
        let suitable = self.ways.iter().filter(|way| way.suits(self.method));
        suitable
            .filter_map(|way| Some((way, way.rest_from(&self.puzzle, &position)?)))
            .min_by_key(|(way, rest)| (self.length_of(rest).amount, way.quality))
    }

    /// Takes moves back until a known way is reached. After half of a planned move, going back and
    /// then making the whole move join up into its other half.
    fn retrace(&self) -> Option<Vec<Step>> {
        let passed = Vec::from_iter(self.puzzle.positions(&self.made));
        let mut back = Vec::new();
        for (index, position) in passed.iter().enumerate().rev() {
            let rests = self.ways.iter().filter_map(|way| way.rest_from(&self.puzzle, position));
            if let Some(rest) = rests.min_by_key(|rest| self.length_of(rest).amount) {
                return Some(joined(&self.puzzle, passed.last()?, back.iter().chain(rest)));
            }
            back.push(self.puzzle.between(position, &passed[index.checked_sub(1)?])?);
        }
        None
    }

    fn add_way(&mut self, way: Way) {
        if self.ways.len() >= MOST_WAYS
            && let Some(oldest) = self.ways.iter().position(|way| way.known_from > 0)
        {
            self.ways.remove(oldest);
        }
        self.ways.push(way);
    }
}
