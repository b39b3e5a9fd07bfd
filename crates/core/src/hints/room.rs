//! Which piece a move makes room for, and whether that piece can use the room at once.

use crate::model::Cell;
use crate::rules::{Position, Puzzle, Step};

/// A piece that the plan takes through cells which a move frees, before the mover goes again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Room {
    /// It can slide onto one of those cells straight after the move.
    Now(usize),
    /// Something else must move before it can reach them.
    Later(usize),
}

impl Room {
    pub fn piece(self) -> usize {
        let (Self::Now(piece) | Self::Later(piece)) = self;
        piece
    }
}

/// The room that the first of `steps` makes. A piece that can use it at once is preferred.
pub fn room_made(puzzle: &Puzzle, position: &Position, steps: &[Step]) -> Option<Room> {
    let (step, later) = steps.split_first()?;
    let mut after = position.clone();
    after.make(step);
    let left = puzzle.region_at(step.piece, step.from).cells();
    let mut freed: Vec<Cell> =
        left.filter(|&cell| puzzle.piece_on(&after, cell).is_none()).collect();
    let mut room = None;
    for next in later.iter().take_while(|next| next.piece != step.piece) {
        let covers = |origin, cell| puzzle.region_at(next.piece, origin).contains(cell);
        // A cell counts only for the first piece to cross it. The rest have that piece to thank.
        let is_crossed = |&cell: &Cell| next.trail().any(|origin| covers(origin, cell));
        while let Some(index) = freed.iter().position(is_crossed) {
            let cell = freed.swap_remove(index);
            if puzzle.moves(&after, next.piece).iter().any(|slide| covers(slide.to(), cell)) {
                return Some(Room::Now(next.piece));
            }
            room = room.or(Some(Room::Later(next.piece)));
        }
    }
    room
}
