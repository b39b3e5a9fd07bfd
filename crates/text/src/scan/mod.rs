//! Finds the cells in a text: from lines to `rows`, each with its possible `cuts` into cells, to the
//! `block` of rows that is the board, and to its `grid` with the `signs` around it. A board that is
//! drawn with its goal is a `pair` of grids.

mod blanks;
mod block;
mod cuts;
mod frame;
mod grid;
mod one_line;
mod pair;
mod rows;
mod signs;

pub use blanks::{Gap, gap_in};
pub use cuts::Cut;
pub use grid::{Grid, grids};
pub use pair::{Pair, pair, part_boards};
pub use rows::{Outline, Row, rows};
pub use signs::Pointer;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    /// The exit is here.
    Exit,
    /// The target is in this lane.
    Lane,
}
