//! How the user sees the board, which decides what "left" and "row 1" mean.

use unjam_core::{Cell, Direction, Size};

/// A board of this size is seen after so many quarter turns clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewpoint {
    pub size: Size,
    pub turns: u8,
}

impl Viewpoint {
    pub const UPRIGHT: Self = Self { size: Size::CELL, turns: 0 };

    pub fn direction(self, direction: Direction) -> Direction {
        (0..self.turns).fold(direction, |direction, _| direction.turned())
    }

    pub fn cell(self, cell: Cell) -> Cell {
        let turn =
            |(cell, size): (Cell, Size), _| (cell.rect().turned(size).origin(), size.turned());
        (0..self.turns).fold((cell, self.size), turn).0
    }
}
