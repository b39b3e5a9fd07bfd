//! Packings forget which of two like pieces is which, so their moves are replayed to name them.

use crate::model::{Cell, Direction};
use crate::rules::{Motion, Position, Puzzle, Step};

/// Each shift is the number of a piece's first cell before, and after.
pub fn steps(puzzle: &Puzzle, from: &Position, shifts: &[(usize, usize)]) -> Vec<Step> {
    let (mut position, size) = (from.clone(), puzzle.layout().size);
    let mut steps = Vec::new();
    for &(from, to) in shifts {
        let step = step_between(puzzle, &position, size.cell(from), size.cell(to))
            .expect("packings follow the rules");
        position.make(&step);
        steps.push(step);
    }
    steps
}

fn step_between(puzzle: &Puzzle, position: &Position, from: Cell, to: Cell) -> Option<Step> {
    let piece = puzzle.piece_from(position, from)?;
    let (distance, [back, forth]) = match puzzle.motion(piece) {
        Motion::Horizontal => (to.col - from.col, [Direction::Left, Direction::Right]),
        Motion::Vertical => (to.row - from.row, [Direction::Up, Direction::Down]),
        Motion::Fixed | Motion::Free => {
            let origin = puzzle.region(position, piece)?.starting_at(to).origin();
            return puzzle.slide(position, piece, origin);
        }
    };
    let direction = if distance < 0 { back } else { forth };
    Some(puzzle.step(piece, from, vec![direction; distance.unsigned_abs() as usize]))
}
