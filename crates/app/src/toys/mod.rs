//! How each toy is edited.

mod board;
mod cars;
mod edit;
mod editing;
mod klotski;
mod swap;
mod tiles;
mod typing;

pub use board::Board;
pub use edit::{Dimension, Edit};
use editing::Editing;
pub use editing::{Drag, Fill, Swipe, Tool};
use unjam_core::Toy;

pub fn editing(toy: Toy) -> &'static Editing {
    match toy {
        Toy::Cars => &cars::EDITING,
        Toy::Swap => &swap::EDITING,
        Toy::Klotski => &klotski::EDITING,
        Toy::Tiles => &tiles::EDITING,
    }
}
