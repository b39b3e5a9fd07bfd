//! Where a path leads.

use unjam_core::Toy;

use super::presenter;
use crate::i18n::{Message, Variable};
use crate::msg;

/// The scenery changes after so many puzzles.
pub const STRETCH: usize = 10;

/// The scenery of the puzzle with this index on a toy's path.
pub fn scenery_at(toy: Toy, index: usize) -> &'static str {
    let all = presenter(toy).sceneries();
    all[index / STRETCH % all.len()]
}

pub fn scenery_name(scenery: &'static str) -> Message {
    msg!("scenery", scenery = Variable::key(scenery))
}
