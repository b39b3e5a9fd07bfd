//! Blocks are traced with a finger, and then some are given a place to end at.

use unjam_core::{Cell, Layout, Piece, Region, Role, Size, Toy};

use super::examples::EXAMPLES;
use crate::common::Condition;
use crate::toys::drawn::{add_piece, edit_drawn};
use crate::toys::edit::{Edit, require};
use crate::toys::editing::Editing;
use crate::toys::example::Example;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BlockDraft;

impl Editing for BlockDraft {
    fn controls(&self, _: &Layout) -> Vec<Condition> {
        use Condition::*;
        vec![HasTray, Turnable, Resizable, HasWalls, HasGoals, StartsFromExamples]
    }

    fn piece_controls(&self, layout: &Layout, piece: usize) -> &'static [Condition] {
        use Condition::*;
        match layout.pieces[piece].role() {
            Role::Wall => &[CanDelete],
            Role::Placed(_) => &[CanRotate, CanColour, HasGoal, CanDelete],
            _ => &[CanRotate, CanColour, LacksGoal, CanDelete],
        }
    }

    fn examples(&self) -> &'static [Example] {
        EXAMPLES
    }

    fn edit(&mut self, layout: &mut Layout, edit: &Edit) -> Option<()> {
        match *edit {
            Edit::Add(rect) => add_block(layout, rect.into())?,
            Edit::AddNotched(region) => add_block(layout, region)?,
            Edit::AddWall(cell) => add_piece(layout, Piece::wall(cell))?,
            Edit::Grow(piece, cell) => grow(layout, piece, cell)?,
            Edit::PlaceGoal(piece, Some(origin)) => layout.place_goal(piece, origin)?,
            Edit::PlaceGoal(piece, None) => layout.give_role(piece, Role::Plain)?,
            // Lanes belong to the puzzle that is going, and nothing on an empty board shows them.
            Edit::Clear => *layout = Layout::bare(Toy::Blocks, layout.size),
            Edit::ToggleLanes => layout.set_lanes(!layout.has_lanes()),
            Edit::Resize(size) => {
                require(layout.rules().allows_size(size))?;
                layout.size = size;
                layout.pieces.retain(|piece| size.bounds().encloses(piece.rect));
            }
            _ => edit_drawn(layout, edit)?,
        }
        refit_goals(layout);
        Some(())
    }

    fn tap(&self, layout: &Layout, cell: Cell, selected: Option<usize>) -> Option<Edit> {
        require(layout.piece_at(cell).is_none())?;
        let Some(piece) = selected else { return Some(Edit::Add(cell.rect())) };
        grow(&mut layout.clone(), piece, cell).map(|()| Edit::Grow(piece, cell))
    }

    /// Pennant looks like Klotski, but has no exit and another goal.
    fn recast(&self, seen: Layout, known: &Layout) -> Layout {
        let mut blocks = seen.as_blocks();
        blocks.set_lanes(known.has_lanes());
        for (piece, _) in Vec::from_iter(blocks.goals()) {
            blocks.give_role(piece, Role::Plain);
        }
        blocks
    }

    fn is_traced(&self) -> bool {
        true
    }
}

pub fn blank_blocks() -> Layout {
    Layout::empty(Toy::Blocks)
}

fn add_block(layout: &mut Layout, region: Region) -> Option<()> {
    add_piece(layout, Piece::new(layout.spare_label(Size::CELL), region))
}

fn grow(layout: &mut Layout, index: usize, cell: Cell) -> Option<()> {
    let piece = layout.pieces.get(index).filter(|piece| !piece.is_wall())?;
    let grown = Region::of(&Vec::from_iter(piece.region().cells().chain([cell])))?;
    require(grown.detached().is_none() && layout.has_room_for(grown, Some(index)))?;
    layout.pieces[index].set_region(grown);
    Some(())
}

/// A goal that an edit has pushed off the board comes back onto it. One with no room there goes.
fn refit_goals(layout: &mut Layout) {
    for (piece, goal) in Vec::from_iter(layout.goals()) {
        if layout.place_goal(piece, goal.rect.clamped(layout.size).origin()).is_none() {
            layout.give_role(piece, Role::Plain);
        }
    }
}
