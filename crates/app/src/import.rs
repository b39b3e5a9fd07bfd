//! A board that comes from outside, with what is wrong with it.

use unjam_core::text::{self, Misread, Problem, Settings};
use unjam_core::{Layout, Puzzle};

use crate::link;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Import {
    /// Present whenever it can be drawn, even if faulty.
    pub layout: Option<Layout>,
    pub problem: Option<Problem>,
}

impl Import {
    /// A puzzle's text, or a whole link to one.
    pub fn pasted(text: &str) -> Self {
        let fragment =
            text.trim().split_once('#').filter(|(address, _)| address.starts_with("http"));
        let linked =
            fragment.filter(|_| !text.trim().contains('\n')).and_then(|it| link::read(it.1).ok());
        linked.unwrap_or_else(|| Self::read(text, &Settings::default()))
    }

    pub fn read(text: &str, settings: &Settings) -> Self {
        match text::read(text, settings) {
            Ok(layout) => layout.into(),
            Err(Misread { problem, drawable }) => {
                Self { layout: drawable.map(|layout| *layout), problem: Some(problem) }
            }
        }
    }
}

impl From<Layout> for Import {
    fn from(layout: Layout) -> Self {
        let fault = Puzzle::new(layout.clone()).err().and_then(|faults| faults.into_iter().next());
        Self { layout: Some(layout), problem: fault.map(Problem::Fault) }
    }
}
