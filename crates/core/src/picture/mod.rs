//! What the picture reader finds, as the page receives it.

mod colour_names;
mod corner_filter;
mod following;
mod matching;
mod perspective;
mod pose;
mod reading;

pub use corner_filter::CornerFilter;
pub use following::{Advice, Finding, FrameReport, SeenSlide};
pub use matching::FEW_MOVES;
pub use perspective::{Corners, Perspective};
pub use pose::{Pose, Stance};
pub use reading::{ReadAs, Reading, Sighting, Unread};
