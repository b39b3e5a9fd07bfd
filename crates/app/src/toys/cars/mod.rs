//! The car toy.

mod draft;
mod examples;
mod toy_box;

pub use draft::CarDraft;
pub use toy_box::{ToyBox, Vehicle};
