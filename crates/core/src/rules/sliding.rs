//! The usual way to move: one piece slides any distance through empty cells.

use unjam_search::Count;

use super::moves::Movement;
use super::puzzle::Puzzle;
use super::step::{Position, Step};
use crate::model::{Cell, Direction};

pub struct Sliding;

impl Movement for Sliding {
    fn moves(&self, puzzle: &Puzzle, position: &Position, piece: usize, from: Cell) -> Vec<Step> {
        let mut moves = vec![puzzle.step(piece, from, Vec::new())];
        let mut next = 0;
        while let Some(so_far) = moves.get(next).cloned() {
            next += 1;
            // Going straight on is tried first, so that paths bend as little as they can.
            for direction in so_far.path.last().into_iter().copied().chain(Direction::ALL) {
                let to = so_far.to().step(direction);
                if puzzle.motion(piece).allows(direction)
                    && is_clear(puzzle, position, piece, to)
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
        let is_legal = (step.leaves || !step.path.is_empty())
            && step.path.iter().all(|&direction| puzzle.motion(piece).allows(direction))
            && step.trail().all(|origin| is_clear(puzzle, position, piece, origin));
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

fn is_clear(puzzle: &Puzzle, position: &Position, piece: usize, origin: Cell) -> bool {
    let region = puzzle.region_at(piece, origin);
    let others = puzzle.pieces().filter(|&other| other != piece);
    puzzle.layout().size.bounds().encloses(region.rect)
        && others
            .filter_map(|other| puzzle.region(position, other))
            .all(|taken| !taken.overlaps(region))
}
