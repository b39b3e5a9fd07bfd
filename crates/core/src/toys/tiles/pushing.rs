//! A tile moves one cell, and takes along those between it and the gap.

use unjam_search::Count;

use crate::model::{Cell, Direction};
use crate::rules::{Movement, Position, Puzzle, Step};

pub struct Pushing;

impl Movement for Pushing {
    fn moves(&self, puzzle: &Puzzle, position: &Position, _: usize, from: Cell) -> Vec<Step> {
        let push = |direction| self.check(puzzle, position, from, vec![direction]);
        Direction::ALL.into_iter().filter_map(push).collect()
    }

    fn check(
        &self,
        puzzle: &Puzzle,
        position: &Position,
        from: Cell,
        path: Vec<Direction>,
    ) -> Option<Step> {
        let [direction] = path[..] else { return None };
        let mut step = puzzle.step(puzzle.piece_from(position, from)?, from, path);
        let mut front = step.to();
        while let Some(piece) = puzzle.piece_from(position, front) {
            step.ahead.push(piece);
            front = front.step(direction);
        }
        let is_wall = |&piece: &usize| puzzle.layout().pieces[piece].is_wall();
        let is_free = !is_wall(&step.piece) && !step.ahead.iter().any(is_wall);
        (is_free && puzzle.layout().size.bounds().contains(front)).then_some(step)
    }

    fn are_one_move(&self, first: &Step, second: &Step) -> bool {
        first.path[0].is_horizontal() == second.path[0].is_horizontal()
    }

    /// A hand makes pushes, so those are counted off.
    fn shown_count(&self, _: Count) -> Count {
        Count::Moves
    }

    /// The published records count single slides.
    fn minimised_count(&self, _: Count) -> Count {
        Count::Cells
    }
}
