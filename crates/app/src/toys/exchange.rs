//! What the toys whose pieces only ever change places have in common.

use unjam_core::{Cell, Layout};

use super::drag::{Drag, PieceDrag};
use super::edit::{Edit, Refused, require};
use super::focus::{Focus, Reaction, select};
use crate::common::Finger;

/// A wall is part of such a toy's frame, and cannot be taken.
pub fn piece_under(layout: &Layout, cell: Cell) -> Option<usize> {
    layout.piece_at(cell).filter(|&piece| !layout.pieces[piece].is_wall())
}

pub fn grip(layout: &Layout, finger: &Finger) -> Option<Box<dyn Drag>> {
    Some(Box::new(PieceDrag(piece_under(layout, finger.start.cell())?)))
}

/// A selected piece goes to the cell that is tapped next.
pub fn tap(layout: &Layout, cell: Cell, focus: Focus) -> Reaction {
    match (focus.piece(), piece_under(layout, cell)) {
        (Some(piece), tapped) if tapped != Some(piece) && layout.size.bounds().contains(cell) => {
            Edit::Move(piece, cell).into()
        }
        (_, tapped) => select(tapped, focus),
    }
}

/// Whatever is on the cell takes the piece's place.
pub fn exchange_places(layout: &mut Layout, index: usize, cell: Cell) -> Result<(), Refused> {
    let from = layout.pieces.get(index).ok_or(Refused)?.rect;
    let is_wall = |cell| layout.piece_at(cell).is_some_and(|piece| layout.pieces[piece].is_wall());
    require(layout.size.bounds().contains(cell) && !is_wall(cell) && !is_wall(from.origin()))?;
    if let Some(other) = layout.piece_at(cell) {
        layout.pieces[other].rect = from;
    }
    layout.pieces[index].rect = from.moved_to(cell);
    Ok(())
}
