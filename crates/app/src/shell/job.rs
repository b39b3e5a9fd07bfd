//! The long work that is running, and how it is shown.

use unjam_core::Layer;

use crate::common::{Job, Notice};
use crate::new_puzzles::Made;
use crate::player::Found;

/// What a job comes to.
pub enum Done {
    Searched(Found),
    Made(Made),
    Told(Notice),
    Counted(Vec<Layer>),
}

pub struct ActiveJob {
    pub work: Job<Done>,
    pub shows_progress: bool,
    /// Nobody is waiting for it, so its progress is never shown.
    pub is_quiet: bool,
}

impl From<Job<Done>> for ActiveJob {
    fn from(work: Job<Done>) -> Self {
        Self { work, shows_progress: false, is_quiet: false }
    }
}
