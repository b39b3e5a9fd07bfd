//! What the picture reader finds, as the page receives it.

mod colour_names;
mod reading;

pub use reading::{Reading, Unread};
