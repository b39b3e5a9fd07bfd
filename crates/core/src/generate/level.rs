//! How hard a new puzzle is, what it may be made of.

use std::ops::RangeInclusive;

use crate::model::Toy;

/// Levels are numbered from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn index(self) -> usize {
        usize::from(self.0) - 1
    }

    pub fn harder(self) -> Option<Self> {
        Self::ALL.get(self.index() + 1).copied()
    }
}

impl TryFrom<u8> for Level {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::ALL.into_iter().find(|level| level.0 == number).ok_or("a level is 1 to 5")
    }
}

/// The vehicles at hand, besides the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fleet {
    pub cars: usize,
    pub trucks: usize,
}

impl Fleet {
    /// That of the best-known set.
    pub const COMMON: Self = Self { cars: 11, trucks: 4 };

    pub fn holds(self, other: Self) -> bool {
        other.cars <= self.cars && other.trucks <= self.trucks
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleSpec {
    pub toy: Toy,
    pub level: Level,
    pub fleet: Fleet,
}

impl Toy {
    pub fn moves_at(self, level: Level) -> RangeInclusive<usize> {
        let floors = self.rules().level_floors();
        floors[level.index()]
            ..=level.harder().map_or(usize::MAX, |harder| floors[harder.index()] - 1)
    }
}
