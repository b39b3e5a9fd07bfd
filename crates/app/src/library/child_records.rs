//! What is recorded of each child.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use unjam_core::Toy;

use crate::common::{Child, Prize};
use crate::i18n::Message;
use crate::msg;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Profile {
    /// A child who is taken off the list keeps everything, and has it again when put back.
    pub is_listed: bool,
    pub vehicle: Option<Prize>,
}

pub const MOST_STARS: u8 = 3;

/// A child has finished one puzzle of a path with so many stars. A better finish is another award,
/// so merging awards can never lose a star.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Award {
    pub child: Child,
    pub toy: Toy,
    pub index: usize,
    pub stars: u8,
}

/// How a child has done on a card, from worst to best. The names are stored.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    #[default]
    NotDone,
    Shown,
    WithHints,
    Alone,
}

impl From<Mark> for Message {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::NotDone => msg!("mark-not-done"),
            Mark::Shown => msg!("mark-shown"),
            Mark::WithHints => msg!("mark-with-hints"),
            Mark::Alone => msg!("mark-alone"),
        }
    }
}
