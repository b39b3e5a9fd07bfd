//! The usual way to move: one piece slides any distance through empty cells.

use unjam_search::Count;

use super::moves::Movement;
use super::puzzle::Puzzle;
use super::step::{Position, Step};
use crate::model::{Cell, Direction, Region, Size};

pub struct Sliding;

impl Movement for Sliding {
    fn moves(&self, puzzle: &Puzzle, position: &Position, piece: usize, from: Cell) -> Vec<Step> {
        let mut moves = vec![puzzle.step(piece, from, Vec::new())];
        let (mut next, floor) = (0, Floor::around(puzzle, position, piece));
        while let Some(so_far) = moves.get(next).cloned() {
            next += 1;
            // Going straight on is tried first, so that paths bend as little as they can.
            for direction in so_far.path.last().into_iter().copied().chain(Direction::ALL) {
                let to = so_far.to().step(direction);
                if puzzle.motion(piece).allows(direction)
                    && floor.has_room(puzzle.region_at(piece, to))
                    && moves.iter().all(|known| known.to() != to)
                {
                    moves.push(puzzle.step(piece, from, [&so_far.path[..], &[direction]].concat()));
                }
            }
        }
        moves.retain(|step| step.leaves || !step.path.is_empty());
        moves
    }

    fn check(
        &self,
        puzzle: &Puzzle,
        position: &Position,
        from: Cell,
        path: Vec<Direction>,
    ) -> Option<Step> {
        let piece = puzzle.piece_from(position, from)?;
        let step = puzzle.step(piece, position.origin(piece)?, path);
        let floor = Floor::around(puzzle, position, piece);
        let is_legal = (step.leaves || !step.path.is_empty())
            && step.path.iter().all(|&direction| puzzle.motion(piece).allows(direction))
            && step.trail().all(|origin| floor.has_room(puzzle.region_at(piece, origin)));
        is_legal.then_some(step)
    }

    fn are_one_move(&self, first: &Step, second: &Step) -> bool {
        first.piece == second.piece
    }

    fn shown_count(&self, chosen: Count) -> Count {
        chosen
    }

    fn minimised_count(&self, chosen: Count) -> Count {
        chosen
    }
}

/// The board with one piece lifted off it.
struct Floor {
    size: Size,
    /// A bit for each cell that another piece covers.
    taken: u128,
}

impl Floor {
    fn around(puzzle: &Puzzle, position: &Position, piece: usize) -> Self {
        let size = puzzle.layout().size;
        let others = puzzle.pieces().filter(|&other| other != piece);
        let regions = others.filter_map(|other| puzzle.region(position, other));
        Self { size, taken: regions.fold(0, |taken, region| taken | region.bits(size)) }
    }

    fn has_room(&self, region: Region) -> bool {
        self.size.bounds().encloses(region.rect) && region.bits(self.size) & self.taken == 0
    }
}
