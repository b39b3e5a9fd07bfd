//! The exact search: chooses a packing, runs the breadth-first search in slices, and turns its
//! answer back into steps.

mod bfs;
mod blocks;
mod lane_plan;
mod lanes;
mod packing;
mod pages;
mod visited;

use crate::{Cell, Direction, Motion, Position, Puzzle, Step};
use bfs::{Bfs, End, Running};
use blocks::Blocks;
use lane_plan::LanePlan;
use lanes::Lanes;

/// What to minimise. Ties are broken by the other count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Count {
    #[default]
    Moves,
    Cells,
}

impl Count {
    pub const ALL: [Self; 2] = [Self::Moves, Self::Cells];

    pub fn name(self) -> &'static str {
        ["moves", "cells"][self as usize]
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|count| count.name() == name)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Solved(Vec<Step>),
    /// Every reachable position was tried.
    Unsolvable,
    /// The memory budget ran out first.
    Limit,
}

pub struct Search {
    puzzle: Puzzle,
    /// Cars that already touch the exit go first: they must go, and it can only help.
    opening: Vec<Step>,
    after_opening: Position,
    bfs: Box<dyn Running>,
}

impl Search {
    /// `budget` is the most memory that the search may hold, in bytes.
    pub fn new(puzzle: &Puzzle, from: &Position, count: Count, budget: usize) -> Self {
        let mut position = from.clone();
        let opening: Vec<Step> = puzzle
            .pieces()
            .filter_map(|piece| Some(puzzle.step(piece, from.origin(piece)?, Vec::new())))
            .filter(|step| step.leaves)
            .collect();
        opening.iter().for_each(|step| position.make(step));

        let bfs: Box<dyn Running> = if puzzle.pieces().any(|it| puzzle.motion(it) == Motion::Free) {
            Box::new(Bfs::new(Blocks::new(puzzle, &position), count, budget))
        } else {
            let plan = LanePlan::new(puzzle, &position);
            match (plan.key_bits, plan.words) {
                (..=64, 1) => Box::new(Bfs::new(Lanes::<u64, 1>::new(&plan), count, budget)),
                (..=64, ..=3) => Box::new(Bfs::new(Lanes::<u64, 3>::new(&plan), count, budget)),
                _ => Box::new(Bfs::new(Lanes::<u128, 5>::new(&plan), count, budget)),
            }
        };
        Self { puzzle: puzzle.clone(), opening, after_opening: position, bfs }
    }

    /// Does a slice of the work, about a millisecond's worth. `None` means that there is more.
    pub fn advance(&mut self) -> Option<Outcome> {
        Some(match self.bfs.advance()? {
            End::Solved(shifts) => Outcome::Solved(self.steps(&shifts)),
            End::Unsolvable => Outcome::Unsolvable,
            End::Limit => Outcome::Limit,
        })
    }

    /// Runs to the end, and also gives the number of positions seen.
    pub fn finish(mut self) -> (Outcome, usize) {
        loop {
            if let Some(outcome) = self.advance() {
                return (outcome, self.states());
            }
        }
    }

    /// The distinct positions seen so far.
    pub fn states(&self) -> usize {
        self.bfs.states()
    }

    /// The bytes held for those positions.
    pub fn memory(&self) -> usize {
        self.bfs.memory()
    }

    /// Packings forget which of two like pieces is which, so the moves are replayed to name them.
    fn steps(&self, shifts: &[(Cell, Cell)]) -> Vec<Step> {
        let mut position = self.after_opening.clone();
        let mut steps = self.opening.clone();
        for &(from, to) in shifts {
            let step = self.step_between(&position, from, to).expect("packings follow the rules");
            position.make(&step);
            steps.push(step);
        }
        steps
    }

    fn step_between(&self, position: &Position, from: Cell, to: Cell) -> Option<Step> {
        let piece = position.piece_from(from)?;
        let (distance, [back, forth]) = match self.puzzle.motion(piece) {
            Motion::Horizontal => (to.col - from.col, [Direction::Left, Direction::Right]),
            Motion::Vertical => (to.row - from.row, [Direction::Up, Direction::Down]),
            _ => return self.puzzle.moves(position, piece).into_iter().find(|it| it.to() == to),
        };
        let direction = if distance < 0 { back } else { forth };
        Some(self.puzzle.step(piece, from, vec![direction; distance.unsigned_abs() as usize]))
    }
}
