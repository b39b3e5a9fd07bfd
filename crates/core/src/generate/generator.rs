//! Makes puzzle after puzzle, each unlike those before it.

use unjam_search::Count;

use super::level::PuzzleSpec;
use super::rng::Rng;
use crate::model::Layout;
use crate::rules::Puzzle;
use crate::solve::{Outcome, Solver};

/// After this many repeats in a row, there are taken to be no more puzzles of the kind.
const MOST_REPEATS: usize = 40;
/// No board of a usual size comes near this many bytes.
const BUDGET: usize = 64_000_000;

pub trait Source {
    /// Does a slice of the work. `None` means that there is more.
    fn advance(&mut self, rng: &mut Rng) -> Option<Layout>;
    /// How many positions have been visited.
    fn positions(&self) -> usize {
        0
    }
}

/// Boards that are dealt at random need no slices.
impl<Deal: FnMut(&mut Rng) -> Layout> Source for Deal {
    fn advance(&mut self, rng: &mut Rng) -> Option<Layout> {
        Some(self(rng))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    /// With the toy's usual exit. A target car is X.
    pub layout: Layout,
    /// The fewest that solve it.
    pub moves: usize,
    /// Whether it is one that was to be avoided, since no other could be found.
    pub is_repeat: bool,
}

pub struct Generator {
    spec: PuzzleSpec,
    rng: Rng,
    source: Box<dyn Source>,
    solver: Solver,
    /// The fingerprints of the boards to avoid.
    avoided: Vec<u32>,
    /// A board that waits for the solver to be ready.
    proposed: Option<Layout>,
    repeats: usize,
}

impl Generator {
    pub fn new(spec: PuzzleSpec, seed: u64, avoided: Vec<u32>, solver: Solver) -> Self {
        let (rng, source) = (Rng::new(seed), spec.toy.engines().source(spec));
        Self { spec, rng, source, solver, avoided, proposed: None, repeats: 0 }
    }

    /// Goes on with puzzles of another kind, which are unlike those made so far too.
    pub fn switch_to(&mut self, spec: PuzzleSpec) {
        (self.spec, self.source) = (spec, spec.toy.engines().source(spec));
    }

    pub fn positions(&self) -> usize {
        self.source.positions()
    }

    /// Does a slice of the work. `None` means that there is more.
    pub fn advance(&mut self) -> Option<Generated> {
        let mut layout = self.proposed.take().or_else(|| self.source.advance(&mut self.rng))?;
        if self.solver.prepare(&layout) {
            self.proposed = Some(layout);
            return None;
        }
        let moves = fewest_moves(&layout, &self.solver)?;
        if !(self.spec.least..=self.spec.most).contains(&moves) {
            return None;
        }
        layout.sort();
        let is_repeat = self.avoided.contains(&layout.fingerprint());
        if is_repeat && self.repeats < MOST_REPEATS {
            self.repeats += 1;
            return None;
        }
        self.repeats = 0;
        self.avoided.push(layout.fingerprint());
        Some(Generated { layout, moves, is_repeat })
    }

    pub fn make(&mut self) -> Generated {
        loop {
            if let Some(made) = self.advance() {
                return made;
            }
        }
    }
}

/// By the search itself. Each tile that slides is a move.
pub fn fewest_moves(layout: &Layout, solver: &Solver) -> Option<usize> {
    match solver.solve(&Puzzle::new(layout.clone()).ok()?, Count::Moves, BUDGET) {
        Outcome::Solved(steps) => Some(steps.iter().map(|step| step.parts().len()).sum()),
        Outcome::Unproven(_) | Outcome::Unsolvable | Outcome::Limit => None,
    }
}
