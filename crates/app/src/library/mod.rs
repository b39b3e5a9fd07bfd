//! Where boards come from and are kept: links, pasted text and the recent boards.

mod import;
pub mod link;
pub mod looks;
mod paste;
mod recent;
mod recent_list;
mod thumbnail;

pub use import::{Import, OpenedFile, Transcript};
pub use paste::{PasteAction, PasteBox, PasteView};
pub use recent::{Deletion, RecentBoard, RecentBoards, Time, identity};
pub use recent_list::{ListMode, RecentAction, RecentList, standing, title};
pub use thumbnail::{Thumbnail, example_thumbnails, thumbnail};
