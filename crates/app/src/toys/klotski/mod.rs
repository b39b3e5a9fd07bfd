//! Klotski.

mod draft;
mod examples;

pub use draft::KlotskiDraft;
