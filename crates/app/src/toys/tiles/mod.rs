//! Number tiles.

mod art;
mod draft;
mod examples;
mod keypad;
mod reshaping;
mod wording;

pub use draft::{TileDraft, TileEdit};
pub use keypad::goal_name;
pub use wording::parity_message;

pub struct Tiles;
