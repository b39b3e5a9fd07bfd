//! Where boards come from and are kept: links, pasted text and the recent boards.

mod gallery;
mod import;
pub mod link;
mod paste;
mod recent;
mod recent_list;

pub use gallery::{Gallery, Thumbnail, thumbnail};
pub use import::{Import, OpenedFile, Transcript};
pub use paste::{PasteAction, PasteBox, PasteView};
pub use recent::{Deletion, RecentBoard, RecentBoards, Time, identity};
pub use recent_list::{RecentAction, RecentList, standing};
