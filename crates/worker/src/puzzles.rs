//! Fills an order for new puzzles.

use unjam_core::{Count, Generated, Generator, Outcome, Puzzle, Solver};

use crate::messages::{NewPuzzle, Order};

/// No new puzzle comes near this many bytes.
const BUDGET: usize = 64_000_000;

pub struct Puzzles {
    order: Order,
    solver: Solver,
    generator: Option<Generator>,
    made: Vec<NewPuzzle>,
}

impl Puzzles {
    pub fn new(order: Order, solver: Solver) -> Self {
        let first = order.specs.first();
        let generator = first
            .map(|&spec| Generator::new(spec, order.seed, order.avoided.clone(), solver.clone()));
        Self { order, solver, generator, made: Vec::new() }
    }

    pub fn positions(&self) -> usize {
        self.generator.as_ref().map_or(0, Generator::positions)
    }

    /// Does a slice of the work. `None` means that there is more. The easiest puzzle comes first.
    pub fn advance(&mut self) -> Option<Vec<NewPuzzle>> {
        let Some(generator) = &mut self.generator else { return Some(Vec::new()) };
        let Generated { layout, moves, .. } = generator.advance()?;
        let puzzle = Puzzle::new(layout.with_exit(self.order.exit)).ok()?;
        if let Outcome::Solved(steps) = self.solver.solve(&puzzle, Count::Moves, BUDGET) {
            self.made.push(NewPuzzle { layout: puzzle.layout().clone(), steps, moves });
        }
        let Some(&spec) = self.order.specs.get(self.made.len()) else {
            self.made.sort_by_key(|puzzle| puzzle.moves);
            return Some(std::mem::take(&mut self.made));
        };
        generator.switch_to(spec);
        None
    }
}
