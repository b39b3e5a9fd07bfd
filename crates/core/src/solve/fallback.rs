//! A proof, with a search for any solution to fall back on.

use serde::{Deserialize, Serialize};
use unjam_search::Count;

use super::search::{Engine, Outcome, Search, SearchRequest, Solver};
use crate::rules::{Position, Puzzle, Step};

/// The proof runs alone for this many positions, which is enough for most boards.
const HEAD_START: usize = 100_000;
/// The proof adds about so many positions in the time of one slice of the other search.
const POSITIONS_A_SLICE: usize = 1_500;

/// When to look for a solution that may not be the shortest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fallback {
    Never,
    /// Once the proof has run out of memory.
    AtLimit,
    /// In turns with the proof, for a caller that may stop waiting.
    Alongside,
}

struct WithFallback {
    puzzle: Puzzle,
    from: Position,
    count: Count,
    budget: usize,
    fallback: Fallback,
    /// The search for the shortest solution. It is dropped when it runs out of memory.
    proof: Option<Search>,
    best_first: Option<Search>,
    /// Whether the search for any solution has run to its end.
    has_looked: bool,
    best: Option<Outcome>,
    states: usize,
}

impl Solver {
    /// A search that gives an unproven solution, where it can, in place of a limit.
    pub fn search_with(&self, request: SearchRequest, fallback: Fallback) -> Search {
        let SearchRequest { puzzle, from, count, budget } = request;
        let proof = self.search(puzzle, from, count, budget);
        if fallback == Fallback::Never {
            return proof;
        }
        let (puzzle, from, proof) = (puzzle.clone(), from.clone(), Some(proof));
        Box::new(WithFallback {
            puzzle,
            from,
            count,
            budget,
            fallback,
            proof,
            best_first: None,
            has_looked: false,
            best: None,
            states: 0,
        })
    }
}

impl WithFallback {
    /// It starts a second time only if it was dropped to leave the proof its memory.
    fn start_best_first(&mut self) {
        self.fallback = Fallback::AtLimit;
        if self.best_first.is_none() && !self.has_looked {
            let Self { ref puzzle, ref from, count, budget, .. } = *self;
            self.best_first = puzzle.layout().toy().engines().best_first(SearchRequest {
                puzzle,
                from,
                count,
                budget,
            });
        }
    }

    fn shorter_of(&self, found: Option<Outcome>) -> Option<Outcome> {
        let length = |outcome: &Outcome| match outcome {
            Outcome::Unproven(steps) if self.count == Count::Cells => Step::cells(steps),
            Outcome::Unproven(steps) => steps.len(),
            _ => 0,
        };
        found.into_iter().chain(self.best.clone()).min_by_key(length)
    }

    /// Gives the outcome if the proof has settled it.
    fn prove(&mut self) -> Option<Outcome> {
        let proof = self.proof.as_mut()?;
        let outcome = proof.advance();
        self.states = proof.states();
        match outcome {
            Some(Outcome::Limit) => {
                self.proof = None;
                self.start_best_first();
            }
            Some(outcome) => return Some(outcome),
            None if self.fallback == Fallback::Alongside && self.states > HEAD_START => {
                self.start_best_first()
            }
            // A slice may take some more memory, so a part of the budget stays free.
            None if self.memory() > self.budget / 8 * 7 => {
                let found = self.best_first.take().and_then(|mut it| it.best_so_far());
                self.best = self.shorter_of(found);
            }
            None => {}
        }
        None
    }
}

impl Engine for WithFallback {
    fn advance(&mut self) -> Option<Outcome> {
        let before = self.states;
        if let Some(outcome) = self.prove() {
            return Some(outcome);
        }
        // The two share the time equally, but a first solution is the more urgent.
        let shares = if self.is_shortening() { 1 } else { 3 };
        let slices = 1 + shares * self.states.saturating_sub(before) / POSITIONS_A_SLICE;
        let advance = |search: &mut Search| (0..slices).find_map(|_| search.advance());
        if let Some(outcome) = self.best_first.as_mut().and_then(advance) {
            (self.best_first, self.has_looked) = (None, true);
            match outcome {
                Outcome::Limit => {}
                Outcome::Unproven(_) => self.best = self.shorter_of(Some(outcome)),
                Outcome::Solved(_) | Outcome::Unsolvable => return Some(outcome),
            }
        }
        let is_over = self.proof.is_none() && self.best_first.is_none();
        is_over.then(|| self.best.take().unwrap_or(Outcome::Limit))
    }

    fn states(&self) -> usize {
        self.states
    }

    fn memory(&self) -> usize {
        self.proof.iter().chain(&self.best_first).map(|search| search.memory()).sum()
    }

    fn is_shortening(&self) -> bool {
        self.best_first.as_ref().is_some_and(|best_first| best_first.is_shortening())
    }

    fn best_so_far(&mut self) -> Option<Outcome> {
        let mut searches = self.proof.iter_mut().chain(&mut self.best_first);
        let found = searches.find_map(|search| search.best_so_far());
        self.shorter_of(found)
    }
}
