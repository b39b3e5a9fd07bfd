//! A board that comes from outside, with what is wrong with it.

use serde::{Deserialize, Serialize};
use unjam_core::{Layout, Puzzle};

use crate::common::{Notice, Remark};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Import {
    /// Present whenever it can be drawn, even if faulty.
    pub layout: Option<Layout>,
    pub trouble: Option<Notice>,
}

/// What the text reader hands to the page. The two are separate WebAssembly modules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transcript {
    pub layout: Option<Layout>,
    pub remark: Option<Remark>,
}

impl Import {
    pub fn refused(notice: Notice) -> Self {
        Self { layout: None, trouble: Some(notice) }
    }
}

impl From<Layout> for Import {
    fn from(layout: Layout) -> Self {
        let fault = Puzzle::new(layout.clone()).err().and_then(|faults| faults.into_iter().next());
        Self { layout: Some(layout), trouble: fault.map(Notice::Fault) }
    }
}

impl From<Transcript> for Import {
    fn from(Transcript { layout, remark }: Transcript) -> Self {
        Self { layout, trouble: remark.map(Notice::AboutText) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OpenedFile {
    Text { text: String, import: Import },
    NotText,
    Unreadable,
}
