//! New puzzles. A toy's `Source` proposes boards, and the search proves the length of each.
//! Effort is counted in positions and never in time, so a seed gives the same boards on every machine.

mod essence;
mod generator;
mod level;
mod path;
mod rng;
mod stock;

pub use generator::{Generated, Generator, Source, fewest_moves};
pub use level::{Fleet, Level, PuzzleSpec};
pub use path::PathPuzzle;
pub use rng::Rng;
pub use stock::{Choice, LARGEST_STOCKED, Stock, Stocked};
