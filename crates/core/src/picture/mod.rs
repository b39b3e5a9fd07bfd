//! What the picture reader finds, as the page receives it.

mod colour_names;
mod following;
mod matching;
mod perspective;
mod reading;
mod sway;

pub use following::{Advice, Finding, FrameReport, SeenSlide};
pub use matching::FEW_MOVES;
pub use perspective::{Corners, Perspective};
pub use reading::{Reading, Sighting, Unread};
pub use sway::Sway;
