//! The changes that can be made to a board. Those that only one toy has are that toy's own.

use unjam_core::{Cell, Colour, Exit, Layout, Rect, Region, Size, Suspect};

use super::{BlockEdit, CarEdit, JigsawEdit, KlotskiEdit, SwapEdit, TileEdit};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Add(Region),
    AddWalls(Region),
    Move(usize, Cell),
    Remove(usize),
    Rotate(usize),
    Paint(usize, Colour),
    /// Takes the colours and names of this layout, which is the same puzzle.
    Restyle(Box<Layout>),
    /// Says that a doubted piece or cell is right.
    Confirm(Rect),
    Repair(Suspect),
    MoveExit(Exit),
    Turn,
    Resize(Size),
    Clear,

    Cars(CarEdit),
    Klotski(KlotskiEdit),
    Swap(SwapEdit),
    Tiles(TileEdit),
    Blocks(BlockEdit),
    Jigsaw(JigsawEdit),
}

/// The edit does not fit the board, or is not one of its toy's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused;

pub fn require(condition: bool) -> Result<(), Refused> {
    if condition { Ok(()) } else { Err(Refused) }
}

/// What a plus and a minus button change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dimension {
    Rows,
    Columns,
    Gaps,
}

impl Dimension {
    /// The edit that gives a board of this size so many rows, or so many columns.
    pub(super) fn resizing(self, size: Size, to: i32) -> Option<Edit> {
        match self {
            Self::Rows => Some(Edit::Resize(Size { rows: to, ..size })),
            Self::Columns => Some(Edit::Resize(Size { cols: to, ..size })),
            Self::Gaps => None,
        }
    }
}
