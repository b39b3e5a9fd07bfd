//! The toys. Each has a folder, and shared code reaches it only through this file.

mod blocks;
mod cars;
mod engines;
mod klotski;
mod layout;
mod rules;
mod swap;
mod tiles;

pub use cars::{LARGEST_VARIED, lettered, varied};
pub use engines::Engines;
pub use rules::Rules;
pub use tiles::{NO_TILE, Parking};

use crate::model::Toy;
use crate::solve::{Search, SearchRequest, among_rectangles};

impl Toy {
    pub fn rules(self) -> &'static dyn Rules {
        match self {
            Self::Cars => &cars::Cars,
            Self::Swap => &swap::Swap,
            Self::Klotski => &klotski::Klotski,
            Self::Tiles => &tiles::Tiles,
            Self::Blocks => &blocks::Blocks,
        }
    }

    /// A search that ends in a moment, if the board has one. The picture reader checks its readings
    /// with it. As a method of `Rules` or `Engines`, it would put searches into modules that never
    /// run them.
    pub fn quick_search(self, request: SearchRequest) -> Option<Search> {
        match self {
            Self::Cars => cars::quick_search(request),
            Self::Swap | Self::Klotski => Some(among_rectangles(request)),
            Self::Tiles | Self::Blocks => None,
        }
    }

    pub fn engines(self) -> &'static dyn Engines {
        match self {
            Self::Cars => &cars::Cars,
            Self::Swap => &swap::Swap,
            Self::Klotski => &klotski::Klotski,
            Self::Tiles => &tiles::Tiles,
            Self::Blocks => &blocks::Blocks,
        }
    }
}
