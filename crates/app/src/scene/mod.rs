//! What to draw on a board, as plain data.

mod board;
pub mod shapes;
mod sprite;

pub use board::{AimMark, HomeMark, Route, Scene, Suggestion};
pub use shapes::{CELL, Spot, degrees, rounded};
pub use sprite::{Captions, Emphasis, Sprite};
