//! The toys, and what each one's pieces must do.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::geometry::Exit;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Toy {
    #[default]
    Cars,
    Swap,
    Klotski,
    Tiles,
    Blocks,
}

impl Toy {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Spells the toy as options, links and stored data do.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// Each toy has one kind of goal, so a layout's goal also says which toy it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// The target car reaches the exit at the end of its lane.
    DriveOut(Exit),
    /// The two target cards change places.
    Exchange,
    /// Klotski's big piece reaches the exit.
    Escape(Exit),
    /// Every tile goes to its place. These are their numbers in reading order, with 0 for the gap.
    Order(Vec<u8>),
    /// Some blocks reach the places that their roles give. With lanes, straight ones keep to theirs.
    Places { has_lanes: bool },
}

impl Goal {
    pub fn toy(&self) -> Toy {
        match self {
            Self::DriveOut(_) => Toy::Cars,
            Self::Exchange => Toy::Swap,
            Self::Escape(_) => Toy::Klotski,
            Self::Order(_) => Toy::Tiles,
            Self::Places { .. } => Toy::Blocks,
        }
    }

    pub fn exit(&self) -> Option<Exit> {
        match *self {
            Self::DriveOut(exit) | Self::Escape(exit) => Some(exit),
            Self::Exchange | Self::Order(_) | Self::Places { .. } => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileOrder {
    GapLast,
    GapFirst,
    /// Clockwise from the top left, with the gap where it ends.
    Spiral,
}
