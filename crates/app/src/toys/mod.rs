//! The toys. Each has a folder, and shared code reaches it only through this file.

mod artwork;
mod blocks;
mod board;
mod cars;
mod chain;
mod drag;
mod drawn;
mod edit;
mod editing;
mod example;
mod exchange;
mod faults;
mod focus;
mod jigsaw;
mod klotski;
mod naming;
mod notices;
mod piece_name;
mod scenery;
mod scenes;
mod step_context;
mod swap;
mod swipe;
mod tiles;
mod trace;
mod tray;
mod wording;

use std::ops::{Deref, DerefMut};

use artwork::Artwork;
pub use artwork::{Lettering, MarkPlace};
pub use blocks::BlockEdit;
use blocks::{BlockDraft, Blocks};
pub use board::Board;
use cars::{CarDraft, Cars};
pub use cars::{CarEdit, ToyBox, Vehicle};
pub use drag::{Drag, DragPreview, Landing};
pub use edit::{Dimension, Edit};
use editing::Editing;
pub use editing::{Controls, Keypad, NumberKey, SavedDraft, Source};
use example::Example;
pub use faults::fault_message;
pub use focus::{Focus, Reaction, Tool, select};
pub use jigsaw::{Jigsaw, JigsawEdit};
pub use klotski::KlotskiEdit;
use klotski::{Klotski, KlotskiDraft};
pub use piece_name::PieceName;
pub use scenery::{STRETCH, scenery_at, scenery_name};
pub use scenes::paint_of;
pub use step_context::{Instruction, Namer, Reveal, StepContext};
pub use swap::SwapEdit;
use swap::{Swap, SwapDraft};
use tiles::{TileDraft, Tiles};
pub use tiles::{TileEdit, goal_name};
pub use tray::{TrayItem, TrayPiece};
use unjam_core::{Layout, Toy};
use wording::Wording;

/// What a toy says and how it looks.
pub trait Presenter: Wording + Artwork {}

impl<T: Wording + Artwork> Presenter for T {}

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

/// Home shows these, and has the others one tap away.
pub const MAIN_TOYS: [Toy; 3] = [Toy::Cars, Toy::Klotski, Toy::Tiles];
pub const OTHER_TOYS: [Toy; 2] = [Toy::Blocks, Toy::Swap];

/// The board that stands for a toy.
pub fn cover(toy: Toy) -> Layout {
    Draft::of(&Layout::empty(toy)).cover().layout(toy)
}
