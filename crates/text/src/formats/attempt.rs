//! What one format makes of a text.

use unjam_core::{Layout, Size, Toy};

use crate::problem::{Problem, Warning};

#[derive(Clone)]
pub struct Attempt {
    /// This is as much of the board as made sense.
    pub layout: Layout,
    pub problems: Vec<Problem>,
    pub warnings: Vec<Warning>,
    /// The marks that the text drew it with.
    pub marks: Vec<char>,
    /// The format itself has settled the target and the exit.
    pub has_goal: bool,
}

impl Attempt {
    pub fn new(toy: Toy, size: Size) -> Self {
        let layout = Layout::bare(toy, size);
        Self {
            layout,
            problems: Vec::new(),
            warnings: Vec::new(),
            marks: Vec::new(),
            has_goal: false,
        }
    }
}
