//! The edits of toys whose pieces only ever change places.

use unjam_core::{Cell, Layout};

use super::edit::{Edit, require};

/// Whatever is on the cell takes the piece's place.
pub fn exchange_places(layout: &mut Layout, index: usize, cell: Cell) -> Option<()> {
    let from = layout.pieces.get(index)?.rect;
    let is_wall = |cell| layout.piece_at(cell).is_some_and(|piece| layout.pieces[piece].is_wall());
    require(layout.size.bounds().contains(cell) && !is_wall(cell) && !is_wall(from.origin()))?;
    if let Some(other) = layout.piece_at(cell) {
        layout.pieces[other].rect = from;
    }
    layout.pieces[index].rect = from.moved_to(cell);
    Some(())
}

/// A selected piece goes to the cell that is tapped next.
pub fn exchange_by_tap(layout: &Layout, cell: Cell, selected: Option<usize>) -> Option<Edit> {
    selected
        .filter(|&index| layout.piece_at(cell) != Some(index))
        .map(|index| Edit::Move(index, cell))
}
