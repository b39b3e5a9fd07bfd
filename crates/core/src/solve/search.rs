//! What every engine is asked, and what it answers.

use serde::{Deserialize, Serialize};
use unjam_search::{Count, PatternCache};

use crate::model::Layout;
use crate::rules::{Position, Puzzle, Step};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Solved(Vec<Step>),
    /// A solution, but there may be a shorter one.
    Unproven(Vec<Step>),
    /// No position that can be reached is the goal.
    Unsolvable,
    /// The memory budget ran out first.
    Limit,
}

/// Starts searches, and keeps the tables that one builds for the next. Its clones share them.
#[derive(Clone, Default)]
pub struct Solver {
    pub(crate) patterns: PatternCache,
}

#[derive(Clone, Copy)]
pub struct SearchRequest<'a> {
    pub puzzle: &'a Puzzle,
    pub from: &'a Position,
    pub count: Count,
    /// The most memory that the search may hold, in bytes.
    pub budget: usize,
}

pub trait Engine {
    /// Does a slice of the work, about a millisecond's worth. `None` means that there is more.
    fn advance(&mut self) -> Option<Outcome>;
    /// The distinct positions seen so far.
    fn states(&self) -> usize;
    /// The bytes held for those positions, where they are kept.
    fn memory(&self) -> usize {
        0
    }
    /// Whether it has a solution that more work will soon make shorter.
    fn is_shortening(&self) -> bool {
        false
    }

    /// Some engines have a solution before they end.
    fn best_so_far(&mut self) -> Option<Outcome> {
        None
    }
}

/// This stands in where no search is needed to show that a board has no solution.
pub struct Hopeless;

impl Engine for Hopeless {
    fn advance(&mut self) -> Option<Outcome> {
        Some(Outcome::Unsolvable)
    }

    fn states(&self) -> usize {
        0
    }
}

pub type Search = Box<dyn Engine>;

impl Solver {
    pub fn search(&self, puzzle: &Puzzle, from: &Position, count: Count, budget: usize) -> Search {
        puzzle.layout().toy().engines().search(SearchRequest { puzzle, from, count, budget }, self)
    }

    /// Searches from the start to the end, in one go.
    pub fn solve(&self, puzzle: &Puzzle, count: Count, budget: usize) -> Outcome {
        self.search(puzzle, &puzzle.start(), count, budget).finish().0
    }

    /// Does a slice of what a search of such a board would begin with. True while there is more.
    pub fn prepare(&self, layout: &Layout) -> bool {
        layout.toy().engines().prepare(layout, self)
    }
}

impl dyn Engine {
    /// Runs to the end, and also gives the number of positions seen.
    pub fn finish(mut self: Box<Self>) -> (Outcome, usize) {
        loop {
            if let Some(outcome) = self.advance() {
                return (outcome, self.states());
            }
        }
    }
}
