//! Blocks of any shape.

mod art;
mod draft;
mod examples;
mod gestures;
mod wording;

pub use draft::{BlockDraft, blank_blocks};

use unjam_core::Cell;

pub struct Blocks;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockEdit {
    /// Gives a piece one more cell.
    Grow(usize, Cell),
    /// Says where a block must end, or that it may end anywhere.
    PlaceGoal(usize, Option<Cell>),
    ToggleLanes,
}
