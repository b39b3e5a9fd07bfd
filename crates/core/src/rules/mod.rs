//! A checked layout, and how its pieces move.

mod moves;
mod puzzle;

pub use moves::{Position, Step};
pub use puzzle::{Home, Puzzle};
