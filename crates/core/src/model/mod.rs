//! Boards and pieces as plain data, which may be unfinished or wrong.

mod appearance;
mod face;
mod fault;
mod geometry;
mod goal;
mod grid;
mod groups;
mod layout;
mod piece;
mod plain;
mod region;

pub use appearance::{Colour, General};
pub use face::{AtlasId, Face};
pub use fault::{Fault, ParityFix};
pub use geometry::{Cell, Direction, Exit, Rect, Size};
pub use goal::{Goal, TileOrder, Toy};
pub use grid::{EMPTY, WALL, read_grid, read_regions};
pub use layout::Layout;
pub use piece::{Kind, Piece, Role, Target};
pub use plain::Plain;
pub use region::Region;
