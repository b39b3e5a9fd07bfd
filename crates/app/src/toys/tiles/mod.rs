//! Number tiles.

mod draft;
mod examples;
mod keypad;

pub use draft::TileDraft;
pub use keypad::goal_name;
