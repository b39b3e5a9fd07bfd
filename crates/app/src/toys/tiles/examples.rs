//! Boards to try.

use crate::i18n::Label;
use crate::toys::editing::Example;

#[rustfmt::skip]
pub const EXAMPLES: &[Example] = &[
    Example { name: Label::WarmUp, text: "5173/92b4/d6f8/0aec", moves: 15, cells: 15 },
    Example { name: Label::HardestOfAll, text: "867/254/301", moves: 31, cells: 31 },
];
