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
