//! A checked layout, and how its pieces move.

mod motion;
mod moves;
mod puzzle;
mod sliding;
mod step;

pub use motion::Motion;
pub use moves::Movement;
pub use puzzle::{Home, Puzzle};
pub use sliding::Sliding;
pub use step::{Position, Step};
