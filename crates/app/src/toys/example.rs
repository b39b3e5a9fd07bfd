//! A board to try.

use unjam_core::Count;

use crate::common::Length;
use crate::i18n::Message;

/// A board to try. A test checks each length against the search.
pub struct Example {
    pub name: Message,
    pub(crate) text: &'static str,
    pub(crate) moves: usize,
    pub(crate) cells: usize,
}

impl Example {
    /// The length of its shortest solution, with each piece that slides counted as a move.
    pub fn length(&self, count: Count) -> Length {
        let amount = match count {
            Count::Moves => self.moves,
            Count::Cells => self.cells,
        };
        Length { amount, count }
    }
}
