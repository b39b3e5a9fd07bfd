//! The toys. Each has a folder, and shared code reaches it only through this file.

mod board;
mod cars;
mod drawn;
mod edit;
mod editing;
mod exchange;
mod klotski;
mod swap;
mod tiles;

use std::ops::{Deref, DerefMut};

pub use board::Board;
use cars::CarDraft;
pub use cars::{ToyBox, Vehicle};
pub use edit::{Dimension, Edit};
use editing::{Editing, Example};
pub use editing::{Keypad, NumberKey, SavedDraft, Swipe, Tool};
use klotski::KlotskiDraft;
use swap::SwapDraft;
use tiles::TileDraft;
pub use tiles::goal_name;
use unjam_core::{Layout, Toy};

/// What a toy remembers about a board that is being copied, beside its layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Draft {
    Cars(CarDraft),
    Swap(SwapDraft),
    Klotski(KlotskiDraft),
    Tiles(TileDraft),
}

impl Draft {
    pub fn of(layout: &Layout) -> Self {
        match layout.toy() {
            Toy::Cars => Self::Cars(CarDraft::default()),
            Toy::Swap => Self::Swap(SwapDraft),
            Toy::Klotski => Self::Klotski(KlotskiDraft),
            Toy::Tiles => Self::Tiles(TileDraft::of(layout)),
        }
    }
}

impl Deref for Draft {
    type Target = dyn Editing;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Cars(draft) => draft,
            Self::Swap(draft) => draft,
            Self::Klotski(draft) => draft,
            Self::Tiles(draft) => draft,
        }
    }
}

impl DerefMut for Draft {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Cars(draft) => draft,
            Self::Swap(draft) => draft,
            Self::Klotski(draft) => draft,
            Self::Tiles(draft) => draft,
        }
    }
}

/// The first stands for the toy in the chooser.
pub fn examples(toy: Toy) -> &'static [Example] {
    Draft::of(&Layout::empty(toy)).examples()
}
