//! The changes that can be made to a board.

use unjam_core::{Cell, Colour, Exit, General, Layout, Rect, Region, Size, Suspect, TileOrder};

use crate::common::Loss;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Add(Rect),
    AddWall(Cell),
    AddWalls(Region),
    /// Adds a piece that is no rectangle.
    AddNotched(Region),
    /// Gives a piece one more cell.
    Grow(usize, Cell),
    /// Says where a block must end, or that it may end anywhere.
    PlaceGoal(usize, Option<Cell>),
    ToggleLanes,
    Move(usize, Cell),
    Remove(usize),
    Rotate(usize),
    Paint(usize, Colour),
    Name(usize, General),
    MakeTarget(usize),
    /// Takes the colours and names of this layout, which is the same puzzle.
    Restyle(Box<Layout>),
    /// Says that a doubted piece or cell is right.
    Confirm(Rect),
    Repair(Suspect),
    MoveExit(Exit),
    Turn,
    Resize(Size),
    SetGaps(i32),
    /// A tile's number, or 0 for the gap.
    Type(u8),
    /// The same for a tile that has been typed. Whatever had that number takes this tile's.
    Retype(usize, u8),
    Renumber(usize),
    /// Two tiles, by number.
    Exchange([u8; 2]),
    SetGoal(TileOrder),
    /// Gives tiles a parking place, or takes it away.
    SetParking(Option<Exit>),
    /// Starts or stops putting a picture together.
    Assemble(bool),
    /// Joins the tiles at these two places of the picture.
    Join([Cell; 2]),
    /// Parts a tile from those that it is joined to.
    Split(usize),
    /// The two tiles that look most alike change places in the picture.
    ExchangeTwins,
    /// The photo has its gap here, and a tile where the gap was thought to be.
    CorrectGap(Cell),
    Clear,
}

impl Edit {
    pub fn adding(region: Region) -> Self {
        if region.is_rectangle() { Self::Add(region.rect) } else { Self::AddNotched(region) }
    }
}

/// What a plus and a minus button change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dimension {
    Rows,
    Columns,
    Gaps,
}

impl Loss {
    pub(crate) fn of(edit: &Edit, lost: usize) -> Option<Self> {
        match edit {
            _ if lost == 0 => None,
            Edit::Clear => Some(Self::Everything),
            Edit::Resize(_) => Some(Self::CutOff(lost)),
            _ => Some(Self::Piece),
        }
    }
}

/// Lets a condition end an edit by `?`.
pub fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}
