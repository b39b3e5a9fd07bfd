//! The card swap.

mod draft;
mod examples;

pub use draft::SwapDraft;
