//! What to draw on a board, as plain data.

mod board;
mod face;
pub mod shapes;
mod sprite;

pub use board::{AimMark, Badge, GoalMark, HomeMark, LaterPush, Route, Scene, Suggestion};
pub use face::{face_icon, face_markup};
pub use shapes::{CELL, Spot, degrees, outline};
pub use sprite::{Captions, Emphasis, Sprite};
