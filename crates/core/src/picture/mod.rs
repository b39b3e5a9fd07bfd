//! What the picture reader finds, as the page receives it.

mod colour_names;
mod following;
mod matching;
mod perspective;
mod reading;

pub use following::{Advice, Finding, FrameReport};
pub use perspective::{Corners, Perspective};
pub use reading::{Reading, Sighting, Unread};
