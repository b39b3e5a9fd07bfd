//! What can be asked of the editor.

use unjam_core::{Colour, General, Rect, Toy};

use crate::common::Point;
use crate::library::Import;
use crate::toys::{Board, Dimension, Edit, Tool};

/// Something done to the board that is showing.
#[derive(Clone, Debug, PartialEq)]
pub enum EditorAction {
    Edit(Edit),
    ChangeSelected(Change),
    Step(Dimension, i32),
    /// A swipe across empty cells.
    Draw(Rect),
    Tap(Point),
    Arm(Tool),
    /// The user has chosen to draw, of the ways to fill an empty board.
    Sketch,
    ShowColours,
    Undo,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Rotate,
    Remove,
    MakeTarget,
    Paint(Colour),
    Name(General),
}

impl Change {
    pub(super) fn of(self, piece: usize) -> Edit {
        match self {
            Self::Rotate => Edit::Rotate(piece),
            Self::Remove => Edit::Remove(piece),
            Self::MakeTarget => Edit::MakeTarget(piece),
            Self::Paint(colour) => Edit::Paint(piece, colour),
            Self::Name(general) => Edit::Name(piece, general),
        }
    }
}

/// Something that brings another board into the editor.
#[derive(Clone, Debug, PartialEq)]
pub enum Opening {
    Toy(Toy),
    Import(Import),
    /// From a picture, or from the recent boards.
    Board(Board),
    /// The part of an address after `#`, and what it holds.
    Link(String, Import),
    /// The same part, where the page wrote it itself and the browser has reloaded or gone back to it.
    OwnAddress(String),
}
