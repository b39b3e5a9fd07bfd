//! How hard a new puzzle is, and what it may be made of.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::model::{Size, Toy};

/// Levels are numbered from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.number()
    }
}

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleSpec {
    pub toy: Toy,
    pub size: Size,
    pub fleet: Fleet,
    /// The shortest solution has between these numbers of moves. Each tile that slides is a move.
    pub least: usize,
    pub most: usize,
}

impl PuzzleSpec {
    /// `None` where no puzzle of this size and fleet needs so many moves.
    pub fn new(toy: Toy, size: Size, fleet: Fleet, moves: RangeInclusive<usize>) -> Option<Self> {
        let (least, most) = (*moves.start(), toy.rules().most_moves(size, fleet).min(*moves.end()));
        (least <= most).then_some(Self { toy, size, fleet, least, most })
    }

    /// The puzzle has the size that is usual for the level.
    pub fn at_level(toy: Toy, level: Level, fleet: Fleet) -> Option<Self> {
        Self::new(toy, toy.rules().size_at(level), fleet, toy.moves_at(level))
    }
}

impl Toy {
    pub fn moves_at(self, level: Level) -> RangeInclusive<usize> {
        let floors = self.rules().level_floors();
        floors[level.index()]
            ..=level.harder().map_or(usize::MAX, |harder| floors[harder.index()] - 1)
    }

    /// `None` for fewer moves than the first level has.
    pub fn level_of(self, moves: usize) -> Option<Level> {
        Level::ALL.into_iter().find(|&level| self.moves_at(level).contains(&moves))
    }

    /// `None` where the fleet is too small for any puzzle.
    pub fn hardest_level(self, fleet: Fleet) -> Option<Level> {
        Level::ALL.into_iter().rfind(|&level| PuzzleSpec::at_level(self, level, fleet).is_some())
    }
}
