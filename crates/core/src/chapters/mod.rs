//! Cuts a solution into chapters, each of which ends as something worth naming comes true.

mod cutting;
mod milestone;

pub use cutting::{Chapter, chapters, taught_chapters};
pub use milestone::Milestone;
