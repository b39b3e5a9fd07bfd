//! A proof, with a search for any solution to fall back on.

use serde::{Deserialize, Serialize};
use unjam_search::Count;

use super::search::{Engine, Outcome, Search, SearchRequest, Solver};
use crate::rules::{Position, Puzzle};

/// Most proofs end within this many positions, and so need not share their time.
const HEAD_START: usize = 300_000;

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
    /// There is none once it has run out of memory.
    proof: Option<Search>,
    scout: Option<Search>,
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
            scout: None,
            best: None,
            states: 0,
        })
    }
}

impl WithFallback {
    /// A second scout starts only if the first had to make room for the proof and found nothing.
    fn start_scout(&mut self) {
        self.fallback = Fallback::AtLimit;
        if self.scout.is_none() && self.best.is_none() {
            let Self { ref puzzle, ref from, count, budget, .. } = *self;
            self.scout = puzzle.layout().toy().engines().scout(SearchRequest {
                puzzle,
                from,
                count,
                budget,
            });
        }
    }

    /// Gives the outcome if the proof has settled it.
    fn prove(&mut self) -> Option<Outcome> {
        let proof = self.proof.as_mut()?;
        let outcome = proof.advance();
        self.states = proof.states();
        match outcome {
            Some(Outcome::Limit) => {
                self.proof = None;
                self.start_scout();
            }
            Some(outcome) => return Some(outcome),
            None if self.fallback == Fallback::Alongside && self.states > HEAD_START => {
                self.start_scout()
            }
            // A slice may take some more memory, so a part of the budget stays free.
            None if self.memory() > self.budget / 8 * 7 => {
                self.best = self
                    .scout
                    .take()
                    .and_then(|mut scout| scout.best_so_far())
                    .or(self.best.take());
            }
            None => {}
        }
        None
    }
}

impl Engine for WithFallback {
    fn advance(&mut self) -> Option<Outcome> {
        if let Some(outcome) = self.prove() {
            return Some(outcome);
        }
        if let Some(outcome) = self.scout.as_mut().and_then(|scout| scout.advance()) {
            self.scout = None;
            match outcome {
                Outcome::Limit => {}
                Outcome::Unproven(_) => self.best = Some(outcome),
                Outcome::Solved(_) | Outcome::Unsolvable => return Some(outcome),
            }
        }
        let is_over = self.proof.is_none() && self.scout.is_none();
        is_over.then(|| self.best.take().unwrap_or(Outcome::Limit))
    }

    fn states(&self) -> usize {
        self.states
    }

    fn memory(&self) -> usize {
        self.proof.iter().chain(&self.scout).map(|search| search.memory()).sum()
    }

    fn is_shortening(&self) -> bool {
        self.scout.as_ref().is_some_and(|scout| scout.is_shortening())
    }

    fn best_so_far(&mut self) -> Option<Outcome> {
        let mut searches = self.proof.iter_mut().chain(&mut self.scout);
        searches.find_map(|search| search.best_so_far()).or_else(|| self.best.clone())
    }
}
