//! The car toy.

mod art;
mod draft;
mod edit;
mod examples;
mod target;
mod toy_box;
mod tray;
mod wording;

pub use draft::CarDraft;
pub use edit::CarEdit;
pub use toy_box::{ToyBox, Vehicle};

pub struct Cars;
