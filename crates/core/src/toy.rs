//! The toys, each a setting of the one model: its board sizes, its pieces and how they slide.

use crate::{Direction, Exit, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Toy {
    Cars,
    Swap,
    Klotski,
}

/// What a piece is called and looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Car,
    Truck,
    Wall,
    Card,
    Soldier,
    General,
    Big,
}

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

impl Toy {
    pub const ALL: [Self; 3] = [Self::Cars, Self::Swap, Self::Klotski];

    pub fn name(self) -> &'static str {
        ["cars", "swap", "klotski"][self as usize]
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|toy| toy.name() == name)
    }

    pub fn usual_size(self) -> Size {
        match self {
            Self::Cars => Size::new(6, 6),
            Self::Swap => Size::new(2, 3),
            Self::Klotski => Size::new(5, 4),
        }
    }

    pub fn allows_size(self, size: Size) -> bool {
        let sides = match self {
            Self::Cars => 4..=9,
            Self::Swap => 2..=5,
            Self::Klotski => return size == self.usual_size(),
        };
        sides.contains(&size.rows) && sides.contains(&size.cols)
    }

    pub fn usual_exit(self) -> Option<Exit> {
        match self {
            Self::Cars => Some(Exit { side: Direction::Right, lane: 2 }),
            Self::Swap => None,
            Self::Klotski => Some(Exit { side: Direction::Down, lane: 1 }),
        }
    }

    /// The sliding piece of this shape, if the toy has one.
    pub fn kind_of(self, shape: Size) -> Option<Kind> {
        match (self, shape.rows.min(shape.cols), shape.rows.max(shape.cols)) {
            (Self::Cars, 1, 2) => Some(Kind::Car),
            (Self::Cars, 1, 3) => Some(Kind::Truck),
            (Self::Swap, 1, 1) => Some(Kind::Card),
            (Self::Klotski, 1, 1) => Some(Kind::Soldier),
            (Self::Klotski, 1, 2) => Some(Kind::General),
            (Self::Klotski, 2, 2) => Some(Kind::Big),
            _ => None,
        }
    }

    pub(crate) fn motion_of(self, shape: Size) -> Motion {
        match self {
            Self::Cars if shape.cols > shape.rows => Motion::Horizontal,
            Self::Cars => Motion::Vertical,
            Self::Swap | Self::Klotski => Motion::Free,
        }
    }
}
