//! How hard a new puzzle is, what it may be made of, and where each toy's come from.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::rng::Rng;
use crate::model::Layout;

/// From 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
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

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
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

pub struct Supply {
    /// The fewest moves at each level. The last has no upper limit.
    pub floors: [usize; 5],
    pub source: Source,
}

#[derive(Clone, Copy)]
pub enum Source {
    /// Hard boards that `scripts/stock` found, one a line. With a choice of pieces, each is varied
    /// before use, and whatever plays no part is taken off.
    Stock { lines: &'static str, has_choice_of_pieces: bool },
    /// Boards at random, of a size that suits the level.
    Deal(fn(Level, &mut Rng) -> Layout),
}

impl Supply {
    pub fn moves(&self, level: Level) -> RangeInclusive<usize> {
        let ceiling = level.harder().map_or(usize::MAX, |harder| self.floors[harder.index()] - 1);
        self.floors[level.index()]..=ceiling
    }

    /// `None` where the fleet is too small for any puzzle.
    pub fn hardest_level(&self, fleet: Fleet) -> Option<Level> {
        let most = match self.source {
            Source::Stock { lines, .. } => {
                Stocked::within(lines, fleet).map(|board| board.moves).max()?
            }
            Source::Deal(_) => usize::MAX,
        };
        Level::ALL.into_iter().rfind(|level| self.floors[level.index()] <= most)
    }
}

/// A line of a stock: moves, cars, trucks and the grid.
#[derive(Clone, Copy)]
pub struct Stocked {
    pub moves: usize,
    pub fleet: Fleet,
    pub grid: &'static str,
}

impl Stocked {
    pub fn within(lines: &'static str, fleet: Fleet) -> impl Iterator<Item = Self> {
        lines.lines().filter_map(Self::parse).filter(move |board| fleet.holds(board.fleet))
    }

    fn parse(line: &'static str) -> Option<Self> {
        let mut words = line.split(' ');
        let mut number = || words.next()?.parse().ok();
        let (moves, fleet) = (number()?, Fleet { cars: number()?, trucks: number()? });
        Some(Self { moves, fleet, grid: words.next()? })
    }
}
