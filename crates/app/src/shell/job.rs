//! The long work that is running, and how it is shown.

use crate::common::{Job, Notice};
use crate::new_puzzles::Made;
use crate::player::Found;

/// What a job comes to.
pub enum Done {
    Searched(Found),
    Made(Made),
    Told(Notice),
}

pub struct ActiveJob {
    pub work: Job<Done>,
    pub shows_progress: bool,
}

impl From<Job<Done>> for ActiveJob {
    fn from(work: Job<Done>) -> Self {
        Self { work, shows_progress: false }
    }
}
