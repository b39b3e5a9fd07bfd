//! The card swap.

mod art;
mod draft;
mod examples;
mod wording;

pub use draft::{SwapDraft, SwapEdit};

pub struct Swap;
