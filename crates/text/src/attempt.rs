//! What one format makes of a text.

use unjam_core::{Layout, Size, Toy};

use crate::error::{Problem, Warning};

#[derive(Clone)]
pub struct Attempt {
    /// As much of the board as made sense.
    pub layout: Layout,
    pub problems: Vec<Problem>,
    pub warnings: Vec<Warning>,
    /// The format itself has settled the target and the exit.
    pub has_goal: bool,
}

impl Attempt {
    pub fn new(toy: Toy, size: Size) -> Self {
        let layout = Layout::bare(toy, size);
        Self { layout, problems: Vec::new(), warnings: Vec::new(), has_goal: false }
    }
}
