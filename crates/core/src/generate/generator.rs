//! Makes puzzle after puzzle, each unlike those before it.

use unjam_search::Count;

use super::essence::Essence;
use super::level::PuzzleSpec;
use super::rng::Rng;
use crate::model::Layout;
use crate::rules::{Puzzle, Step};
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
    /// Those of the puzzles made so far.
    essences: Vec<Essence>,
    /// A board that waits for the solver to be ready.
    proposed: Option<Layout>,
    repeats: usize,
}

impl Generator {
    pub fn new(spec: PuzzleSpec, seed: u64, avoided: Vec<u32>, solver: Solver) -> Self {
        let (rng, source) = (Rng::new(seed), spec.toy.engines().source(spec));
        Self {
            spec,
            rng,
            source,
            solver,
            avoided,
            essences: Vec::new(),
            proposed: None,
            repeats: 0,
        }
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
        layout.sort();
        let steps = shortest_way(&layout, &self.solver)?;
        let moves = moves_of(&steps);
        if !(self.spec.least..=self.spec.most).contains(&moves) {
            return None;
        }
        let is_repeat = self.avoided.contains(&layout.fingerprint());
        let essence = Essence::of(&layout, &steps);
        let is_familiar = is_repeat || self.essences.iter().any(|it| it.is_like(&essence));
        // Once the unlike puzzles have run out, one that merely looks new will do.
        if is_familiar && self.repeats < MOST_REPEATS * (1 + usize::from(is_repeat)) {
            self.repeats += 1;
            return None;
        }
        self.repeats = 0;
        self.essences.push(essence);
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
    shortest_way(layout, solver).map(|steps| moves_of(&steps))
}

fn moves_of(steps: &[Step]) -> usize {
    steps.iter().map(|step| step.parts().len()).sum()
}

fn shortest_way(layout: &Layout, solver: &Solver) -> Option<Vec<Step>> {
    match solver.solve(&Puzzle::new(layout.clone()).ok()?, Count::Moves, BUDGET) {
        Outcome::Solved(steps) => Some(steps),
        Outcome::Unproven(_) | Outcome::Unsolvable | Outcome::Limit => None,
    }
}
