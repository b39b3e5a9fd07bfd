//! Everything that the page says. A language is one file here, and one entry in `languages!`.

mod chinese;
mod english;
mod label;
mod traditional;
mod vocabulary;
mod voice;

use std::fmt;
use std::ops::Deref;

pub use label::Label;
pub use vocabulary::{Captions, Ending, Instruction, Leg, Move, Person, PieceName, Task};
use vocabulary::{TextWords, Words};
pub use voice::Voice;

#[derive(Clone, Copy)]
pub struct Language(&'static dyn Words);

/// Two tables from one list, since the page and its text reader each carry only their own.
macro_rules! languages {
    ($($words:expr),*) => {
        const LANGUAGES: &[Language] = &[$(Language(&$words)),*];
        pub(crate) const TEXT_WORDS: &[&dyn TextWords] = &[$(&$words),*];
    };
}

languages![english::English, chinese::Chinese, traditional::Traditional];

impl Language {
    /// The first is for those whose own language is not here.
    pub const ALL: &[Self] = LANGUAGES;

    /// From a tag such as `zh-CN`. Of two that suit it, the later is the more particular.
    pub fn from_tag(tag: &str) -> Self {
        let tag = tag.to_ascii_lowercase();
        *Self::ALL.iter().rfind(|language| language.suits(&tag)).unwrap_or(&Self::ALL[0])
    }
}

impl Deref for Language {
    type Target = dyn Words;

    fn deref(&self) -> &Self::Target {
        self.0
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.code() == other.code()
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}
