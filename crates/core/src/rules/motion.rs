//! The ways that a piece may go.

use crate::model::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Fixed,
    Horizontal,
    Vertical,
    Free,
}

impl Motion {
    pub fn allows(self, direction: Direction) -> bool {
        match self {
            Self::Fixed => false,
            Self::Horizontal => direction.is_horizontal(),
            Self::Vertical => !direction.is_horizontal(),
            Self::Free => true,
        }
    }
}
