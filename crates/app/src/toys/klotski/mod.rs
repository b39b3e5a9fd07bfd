//! Klotski.

mod art;
mod draft;
mod examples;
mod swipe;
mod wording;

pub use draft::{KlotskiDraft, KlotskiEdit};

pub struct Klotski;
