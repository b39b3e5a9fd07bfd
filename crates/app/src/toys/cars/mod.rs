//! The car toy.

mod art;
mod draft;
mod examples;
mod toy_box;
mod wording;

pub use draft::{CarDraft, CarEdit};
pub use toy_box::{ToyBox, Vehicle};

pub struct Cars;
