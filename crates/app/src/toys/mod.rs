//! The toys. Each has a folder, and shared code reaches it only through this file.

mod artwork;
mod blocks;
mod board;
mod cars;
mod chain;
mod drawn;
mod edit;
mod editing;
mod example;
mod exchange;
mod faults;
mod guide;
mod jigsaw;
mod klotski;
mod moment;
mod naming;
mod notices;
mod piece_name;
mod scenes;
mod swap;
mod tiles;

use std::ops::{Deref, DerefMut};

use artwork::Artwork;
pub use artwork::{Lettering, MarkPlace};
pub use blocks::blank_blocks;
use blocks::{BlockDraft, Blocks};
pub use board::Board;
use cars::{CarDraft, Cars};
pub use cars::{ToyBox, Vehicle};
pub use edit::{Dimension, Edit};
use editing::Editing;
pub use editing::{Keypad, NumberKey, SavedDraft, Swipe, Tool};
use example::Example;
pub use faults::fault_message;
use guide::Guide;
pub use jigsaw::Jigsaw;
use klotski::{Klotski, KlotskiDraft};
pub use moment::{Instruction, Moment, Namer, Reveal};
pub use piece_name::PieceName;
pub use scenes::paint_of;
use swap::{Swap, SwapDraft};
pub use tiles::goal_name;
use tiles::{TileDraft, Tiles};
use unjam_core::{Layout, Toy};

/// What a toy says and how it looks.
pub trait Presenter: Guide + Artwork {}

impl<T: Guide + Artwork> Presenter for T {}

pub fn presenter(toy: Toy) -> &'static dyn Presenter {
    match toy {
        Toy::Cars => &Cars,
        Toy::Swap => &Swap,
        Toy::Klotski => &Klotski,
        Toy::Tiles => &Tiles,
        Toy::Blocks => &Blocks,
    }
}

/// What a toy remembers about a board that is being copied, beside its layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Draft {
    Cars(CarDraft),
    Swap(SwapDraft),
    Klotski(KlotskiDraft),
    Tiles(TileDraft),
    Blocks(BlockDraft),
}

impl Draft {
    pub fn of(layout: &Layout) -> Self {
        match layout.toy() {
            Toy::Cars => Self::Cars(CarDraft::default()),
            Toy::Swap => Self::Swap(SwapDraft),
            Toy::Klotski => Self::Klotski(KlotskiDraft),
            Toy::Tiles => Self::Tiles(TileDraft::of(layout)),
            Toy::Blocks => Self::Blocks(BlockDraft),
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
            Self::Blocks(draft) => draft,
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
            Self::Blocks(draft) => draft,
        }
    }
}

pub fn examples(toy: Toy) -> &'static [Example] {
    Draft::of(&Layout::empty(toy)).examples()
}

/// The order in which the toys are offered.
pub const OFFERED_TOYS: [Toy; 5] = [Toy::Cars, Toy::Klotski, Toy::Tiles, Toy::Blocks, Toy::Swap];

/// The board that stands for a toy.
pub fn cover(toy: Toy) -> Layout {
    Draft::of(&Layout::empty(toy)).cover().layout(toy)
}
