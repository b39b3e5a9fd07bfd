//! Boards and pieces as plain data, which may be unfinished or wrong.

mod appearance;
mod fault;
mod geometry;
mod layout;
mod plain;
mod tile_order;

pub use appearance::{Colour, General};
pub use fault::Fault;
pub use geometry::{Cell, Direction, Exit, Rect, Size};
pub use layout::{Goal, Kind, Layout, Piece, Target, Toy};
pub use plain::Plain;
pub use tile_order::TileOrder;
