//! Blocks of any shape.

mod art;
mod draft;
mod examples;
mod gestures;
mod groups;
mod seams;
mod wording;

pub use draft::BlockDraft;

use unjam_core::Cell;

pub struct Blocks;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockEdit {
    /// Gives a piece one more cell.
    Grow(usize, Cell),
    /// Says where a block must end, or that it may end anywhere.
    PlaceGoal(usize, Option<Cell>),
    /// Joins the pieces on two neighbouring cells, or splits one piece along the line between them.
    ToggleSeam([Cell; 2]),
    ToggleLanes,
}
