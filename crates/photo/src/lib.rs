//! Reads a car toy, a Klotski or tiles from pixels. No browser and no I/O.
//!
//! A small network looks at the picture through a four-cornered window. Its looks find the grid and
//! say what lies on each cell, and the cheapest legal tiling is the reading. `docs/photo.md` gives
//! the method and its accuracy. These items are not a stable interface.

mod blocks;
mod colours;
mod doubt;
mod evidence;
mod faces;
mod finding;
mod floor;
mod goal;
mod large_png;
mod lattice;
mod light;
mod live;
mod look;
mod numeral;
mod palette;
mod picture;
mod picture_tiles;
mod quad;
mod reader;
mod rectified;
mod seams;
mod tiles;
mod tiling;

pub use faces::cut_faces;
pub use large_png::reduce_png;
pub use live::{Tracker, find_tiles_again};
pub use picture::{Picture, Pixels};
pub use quad::{Point, Quad};
pub use reader::Reader;
