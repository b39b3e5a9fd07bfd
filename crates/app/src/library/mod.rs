//! Where boards come from and are kept: links, pasted text and the recent boards.

mod import;
pub mod link;
mod recent;

pub use import::{Import, OpenedFile, Transcript};
pub use recent::{Deletion, RecentBoard, RecentBoards, Time, identity};
