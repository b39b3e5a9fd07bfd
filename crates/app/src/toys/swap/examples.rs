//! Boards to try.

use crate::msg;
use crate::toys::example::Example;

pub const EXAMPLES: &[Example] = &[
    Example { name: msg!("one-above-the-other"), text: "*.A/**B", moves: 17, cells: 17 },
    Example { name: msg!("across-the-gap"), text: "A.B/***", moves: 12, cells: 12 },
];
