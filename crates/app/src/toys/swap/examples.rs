//! Boards to try.

use crate::i18n::Label;
use crate::toys::editing::Example;

pub const EXAMPLES: &[Example] = &[
    Example { name: Label::OneAboveTheOther, text: "*.A/**B", moves: 17, cells: 17 },
    Example { name: Label::AcrossTheGap, text: "A.B/***", moves: 12, cells: 12 },
];
