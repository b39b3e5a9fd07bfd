//! From a puzzle to its report: the search and, where that finds no solution, the repairs.

use unjam_core::{
    Count, Fallback, Outcome, Puzzle, RepairSearch, Search, SearchRequest, Solver, Step, Suspect,
};

use crate::Warning;
use crate::report::Report;

enum Stage {
    Searching(Search),
    RepairSearch(Box<RepairSearch>),
}

#[derive(Clone, Copy)]
pub struct SearchOptions {
    pub count: Count,
    /// The most memory that the search may hold, in bytes.
    pub budget: usize,
    pub fallback: Fallback,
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
        options: SearchOptions,
        solver: &Solver,
    ) -> Self {
        let SearchOptions { count, budget, fallback } = options;
        let request = SearchRequest { puzzle: &puzzle, from: &puzzle.start(), count, budget };
        let stage = Stage::Searching(solver.search_with(request, fallback));
        Self { puzzle, warnings, stage, states: 0, wants_suspects: true }
    }

    pub fn with_suspects(self, wants_suspects: bool) -> Self {
        Self { wants_suspects, ..self }
    }

    /// The positions that the search has held.
    pub fn states(&self) -> usize {
        self.states
    }

    /// The bytes that it holds for them now.
    pub fn memory(&self) -> usize {
        if let Stage::Searching(search) = &self.stage { search.memory() } else { 0 }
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
        Some(self.report(outcome, suspects, false))
    }

    /// Reports what is known by now, for a caller whose time is up.
    pub fn stop(&mut self) -> Report {
        let outcome = match &mut self.stage {
            Stage::Searching(search) => {
                search.best_so_far().map_or(Outcome::Limit, one_piece_a_step)
            }
            Stage::RepairSearch(_) => Outcome::Unsolvable,
        };
        self.report(outcome, Vec::new(), true)
    }

    fn report(&self, outcome: Outcome, suspects: Vec<Suspect>, is_out_of_time: bool) -> Report {
        let (puzzle, warnings) = (self.puzzle.clone(), self.warnings.clone());
        Report::Searched {
            puzzle,
            outcome,
            states: self.states,
            suspects,
            warnings,
            is_out_of_time,
        }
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
