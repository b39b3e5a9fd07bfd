//! What can be asked of the editor.

use unjam_core::{Colour, General, Rect, Region};

use crate::common::Point;
use crate::toys::{Dimension, Edit, Tool};

/// Something done to the board that is showing.
#[derive(Clone, Debug, PartialEq)]
pub enum EditorAction {
    Edit(Edit),
    ChangeSelected(Change),
    Step(Dimension, i32),
    /// A swipe across empty cells.
    Draw(Region),
    /// A swipe has made the first piece, but the finger traced the second, which the toy lacks.
    DrawInstead(Rect, Region),
    Tap(Point),
    /// A key of the keypad, which is for the selected tile or else the next empty cell.
    Key(u8),
    Arm(Tool),
    ShowColours,
    Undo,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Rotate,
    Remove,
    MakeTarget,
    DropGoal,
    Split,
    Paint(Colour),
    Name(General),
}

impl Change {
    pub(super) fn of(self, piece: usize) -> Edit {
        match self {
            Self::Rotate => Edit::Rotate(piece),
            Self::Remove => Edit::Remove(piece),
            Self::MakeTarget => Edit::MakeTarget(piece),
            Self::DropGoal => Edit::PlaceGoal(piece, None),
            Self::Split => Edit::Split(piece),
            Self::Paint(colour) => Edit::Paint(piece, colour),
            Self::Name(general) => Edit::Name(piece, general),
        }
    }
}
