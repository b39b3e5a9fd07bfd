//! What can be wrong with a layout, as data.

use super::geometry::{Cell, Exit, Rect, Size};
use super::goal::{TileOrder, Toy};
use super::piece::Target;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Size {
        toy: Toy,
        size: Size,
    },
    Shape {
        toy: Toy,
        label: String,
        rect: Rect,
    },
    OffBoard {
        rect: Rect,
    },
    Overlap {
        earlier: String,
        later: String,
        cell: Cell,
    },
    NoTarget,
    TargetOutOfLane {
        label: String,
        rect: Rect,
        exit: Exit,
    },
    NoBigPiece,
    SecondBigPiece {
        rect: Rect,
    },
    MissingCard {
        card: Target,
    },
    CardTwice {
        card: Target,
        first: Cell,
        second: Cell,
    },
    NoGap,
    /// Two tiles have one number. The fault also names a number that no tile has, if there is one.
    NumberTwice {
        number: u8,
        first: Cell,
        second: Cell,
        missing: Option<u8>,
    },
    StrayNumber {
        label: String,
        cell: Cell,
        highest: u8,
    },
    MissingNumber {
        number: u8,
    },
    /// A piece's cells are not all joined. These are in different parts.
    InParts {
        label: String,
        first: Cell,
        second: Cell,
    },
    TooManyPieces {
        pieces: usize,
        most: usize,
    },
    NoGoal,
}

impl Fault {
    /// The cells to point at.
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Shape { rect, .. }
            | Self::OffBoard { rect }
            | Self::TargetOutOfLane { rect, .. }
            | Self::SecondBigPiece { rect } => rect.cells().collect(),
            Self::Overlap { cell, .. } | Self::StrayNumber { cell, .. } => vec![*cell],
            Self::InParts { first, second, .. }
            | Self::CardTwice { first, second, .. }
            | Self::NumberTwice { first, second, .. } => {
                vec![*first, *second]
            }
            Self::Size { .. }
            | Self::NoTarget
            | Self::NoBigPiece
            | Self::MissingCard { .. }
            | Self::MissingNumber { .. }
            | Self::TooManyPieces { .. }
            | Self::NoGoal
            | Self::NoGap => Vec::new(),
        }
    }
}

/// What would give a solution to tiles that have none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParityFix {
    /// Any two would do. These are the two that come nearest home by it.
    pub exchange: [u8; 2],
    /// A usual goal that the board can reach as it is.
    pub goal: Option<TileOrder>,
}
