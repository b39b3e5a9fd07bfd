//! A child's way along each toy's path of numbered puzzles.

mod stars;
mod view;

pub use stars::Stars;
pub use view::PathStop;
