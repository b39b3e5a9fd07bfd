//! Lengths, in whichever unit the user counts.

use unjam_core::{Count, Step};

use crate::i18n::Message;
use crate::msg;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Length {
    pub amount: usize,
    pub count: Count,
}

impl Length {
    pub fn of(steps: &[Step], count: Count) -> Self {
        let amount = match count {
            Count::Moves => steps.len(),
            Count::Cells => Step::cells(steps),
        };
        Self { amount, count }
    }

    /// As in "12 left", where there is no room for the word "moves".
    pub fn as_left(self) -> Message {
        match self.count {
            Count::Moves => msg!("moves-left", amount = self.amount),
            Count::Cells => msg!("cells-left", amount = self.amount),
        }
    }
}

impl From<Length> for Message {
    fn from(Length { amount, count }: Length) -> Self {
        match count {
            Count::Moves => msg!("moves", amount),
            Count::Cells => msg!("cells", amount),
        }
    }
}
