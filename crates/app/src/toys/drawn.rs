//! The edits of toys whose pieces are put on the board one by one.

use unjam_core::{Layout, Piece, Region, Suspect};

use super::edit::{Edit, require};

/// Makes any edit but those that only some such toys have.
pub fn edit_drawn(layout: &mut Layout, edit: &Edit) -> Option<()> {
    match *edit {
        Edit::Move(index, cell) => {
            let moved = layout.pieces.get(index)?.moved_to(cell);
            require(layout.has_room_for(moved.region(), Some(index)))?;
            layout.pieces[index] = moved;
        }
        Edit::Remove(index) => {
            require(index < layout.pieces.len())?;
            layout.pieces.remove(index);
        }
        Edit::Rotate(index) => {
            let turned = rotated(layout, index)?;
            layout.pieces[index].turn_to(turned);
        }
        Edit::Paint(index, colour) => layout.pieces.get_mut(index)?.colour = Some(colour),
        Edit::Repair(Suspect { piece, repair, .. }) => {
            require(piece < layout.pieces.len())?;
            repair.make(piece, layout);
        }
        Edit::MoveExit(exit) => {
            require(layout.exit_places().any(|place| place == exit))?;
            layout.move_exit(exit);
        }
        Edit::Turn => layout.turn(),
        Edit::Clear => layout.pieces.clear(),
        _ => return None,
    }
    Some(())
}

pub fn add_piece(layout: &mut Layout, piece: Piece) -> Option<()> {
    layout.has_room_for(piece.region(), None).then(|| layout.pieces.push(piece))
}

/// The piece turned about whichever of its cells leaves room.
fn rotated(layout: &Layout, index: usize) -> Option<Region> {
    let region = layout.pieces.get(index)?.region();
    let turned = region.turned(layout.size);
    let places = region.cells().flat_map(|pivot| turned.rect.size().covering(pivot));
    places
        .map(|place| turned.moved_to(place.origin()))
        .find(|&place| layout.has_room_for(place, Some(index)))
}
