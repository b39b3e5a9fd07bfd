//! Boards to try.

use crate::msg;
use crate::toys::example::Example;

#[rustfmt::skip]
pub const EXAMPLES: &[Example] = &[
    Example { name: msg!("warm-up"), text: "5173/92b4/d6f8/0aec", moves: 15, cells: 15 },
    Example { name: msg!("hardest-of-eight"), text: "867/254/301", moves: 31, cells: 31 },
];
