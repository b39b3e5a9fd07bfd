//! From a puzzle to its report: the search and, where that finds no solution, the repairs.

use unjam_core::{Count, Outcome, Puzzle, RepairSearch, Search, Solver, Step};

use crate::Warning;
use crate::report::Report;

enum Stage {
    Searching(Search),
    RepairSearch(Box<RepairSearch>),
}

pub struct SolveRequest {
    puzzle: Puzzle,
    warnings: Vec<Warning>,
    stage: Stage,
    states: usize,
    wants_suspects: bool,
}

impl SolveRequest {
    pub fn new(
        puzzle: Puzzle,
        warnings: Vec<Warning>,
        count: Count,
        budget: usize,
        solver: &Solver,
    ) -> Self {
        let stage = Stage::Searching(solver.search(&puzzle, &puzzle.start(), count, budget));
        Self { puzzle, warnings, stage, states: 0, wants_suspects: true }
    }

    pub fn with_suspects(self, wants_suspects: bool) -> Self {
        Self { wants_suspects, ..self }
    }

    /// The positions that the search has held.
    pub fn states(&self) -> usize {
        self.states
    }

    /// Does a slice of the work. `None` means that there is more.
    pub fn advance(&mut self) -> Option<Report> {
        let (outcome, suspects) = match &mut self.stage {
            Stage::Searching(search) => {
                let outcome = search.advance();
                self.states = search.states();
                if outcome == Some(Outcome::Unsolvable) && self.wants_suspects {
                    self.stage =
                        Stage::RepairSearch(Box::new(RepairSearch::new(&self.puzzle, &[])));
                    return None;
                }
                (one_piece_a_step(outcome?), Vec::new())
            }
            Stage::RepairSearch(repairs) => (Outcome::Unsolvable, repairs.advance()?),
        };
        let (puzzle, warnings) = (self.puzzle.clone(), self.warnings.clone());
        Some(Report::Searched { puzzle, outcome, states: self.states, suspects, warnings })
    }
}

fn one_piece_a_step(mut outcome: Outcome) -> Outcome {
    if let Outcome::Solved(steps) | Outcome::Unproven(steps) = &mut outcome
        && steps.iter().any(|step| !step.ahead.is_empty())
    {
        *steps = steps.iter().flat_map(Step::parts).collect();
    }
    outcome
}
