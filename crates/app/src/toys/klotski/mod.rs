//! Klotski.

mod art;
mod draft;
mod examples;
mod wording;

pub use draft::KlotskiDraft;

pub struct Klotski;
