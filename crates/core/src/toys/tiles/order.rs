//! The usual goals of number tiles.

use crate::model::{Cell, Direction, Size, TileOrder};

impl TileOrder {
    pub const ALL: [Self; 3] = [Self::GapLast, Self::GapFirst, Self::Spiral];

    /// Spells the order as a `goal:` line does.
    pub fn name(self) -> &'static str {
        match self {
            Self::GapLast => "gap last",
            Self::GapFirst => "gap first",
            Self::Spiral => "spiral",
        }
    }

    pub fn of(order: &[u8], size: Size) -> Option<Self> {
        Self::ALL.into_iter().find(|sequence| sequence.order(size) == order)
    }

    /// The numbers in reading order, with 0 for the gap.
    pub fn order(self, size: Size) -> Vec<u8> {
        let cells = size.area() as u8;
        match self {
            Self::GapLast => (1..cells).chain([0]).collect(),
            Self::GapFirst => (0..cells).collect(),
            Self::Spiral => {
                let mut order = vec![0; cells.into()];
                let (mut cell, mut heading) = (Cell::default(), Direction::Right);
                for number in 1..cells {
                    order[size.index(cell)] = number;
                    let ahead = cell.step(heading);
                    if !size.bounds().contains(ahead) || order[size.index(ahead)] != 0 {
                        heading = heading.turned();
                    }
                    cell = cell.step(heading);
                }
                order
            }
        }
    }
}
