//! What the picture reader finds, as the page receives it.

mod colour_names;
mod perspective;
mod reading;

pub use perspective::{Corners, Perspective};
pub use reading::{Reading, Sighting, Unread};
