//! Blocks of any shape.

mod art;
mod draft;
mod examples;
mod wording;

pub use draft::{BlockDraft, blank_blocks};

pub struct Blocks;
