//! A checked layout, and how its pieces move.

mod moves;
mod puzzle;
mod sliding;
mod step;

pub use moves::Movement;
pub use puzzle::{Home, Puzzle};
pub use sliding::{Motion, Sliding};
pub use step::{Position, Step};
