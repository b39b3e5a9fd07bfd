//! The edits of toys whose pieces are put on the board one by one.

use unjam_core::{Layout, Piece, Rect, Suspect};

use super::edit::{Edit, require};

/// Makes any edit but those that only some such toys have.
pub fn edit_drawn(layout: &mut Layout, edit: &Edit) -> Option<()> {
    match *edit {
        Edit::Move(index, cell) => {
            let rect = layout.pieces.get(index)?.rect.moved_to(cell);
            require(layout.has_room_for(rect, Some(index)))?;
            layout.pieces[index].rect = rect;
        }
        Edit::Remove(index) => {
            require(index < layout.pieces.len())?;
            layout.pieces.remove(index);
        }
        Edit::Rotate(index) => layout.pieces[index].rect = rotated(layout, index)?,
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
    layout.has_room_for(piece.rect, None).then(|| layout.pieces.push(piece))
}

/// The piece turned about whichever of its cells leaves room.
fn rotated(layout: &Layout, index: usize) -> Option<Rect> {
    let rect = layout.pieces.get(index)?.rect;
    let mut places = rect.cells().flat_map(|pivot| rect.size().turned().covering(pivot));
    places.find(|&turned| layout.has_room_for(turned, Some(index)))
}
