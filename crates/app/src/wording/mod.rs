//! Everything that the page says, in English and Simplified Chinese.

mod labels;
mod notices;
mod pieces;
mod problems;
mod steps;

pub use labels::label;
pub use notices::{notice, offer, searching};
pub(crate) use pieces::has_own_name;
pub use pieces::{captions, cell, colour, general};
pub use problems::problem;
pub use steps::{
    cells_in_all, counter, instruction, moves, pronounceable, spoken, step, steps_as_text,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Chinese,
}

impl Language {
    /// From a tag such as `zh-CN`. Any other language gets English.
    pub fn from_tag(tag: &str) -> Self {
        let is_chinese = tag.get(..2).is_some_and(|start| start.eq_ignore_ascii_case("zh"));
        if is_chinese { Self::Chinese } else { Self::English }
    }

    pub fn code(self) -> &'static str {
        self.pick(["en", "zh-Hans"])
    }

    /// From the English and the Chinese.
    pub(crate) fn pick<T>(self, [english, chinese]: [T; 2]) -> T {
        if self == Self::English { english } else { chinese }
    }
}

/// Formats the English or the Chinese.
macro_rules! say {
    ($language:expr, $english:literal, $chinese:literal) => {
        match $language {
            Language::English => format!($english),
            Language::Chinese => format!($chinese),
        }
    };
}
use say;

fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
