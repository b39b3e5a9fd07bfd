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
}

/// "12 of 37".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counter {
    /// It counts the move or cell that is still to be made, or the last once all are.
    pub number: usize,
    pub total: Length,
}

impl From<Length> for Message {
    fn from(Length { amount, count }: Length) -> Self {
        match count {
            Count::Moves => msg!("moves", amount),
            Count::Cells => msg!("cells", amount),
        }
    }
}

impl From<Counter> for Message {
    fn from(Counter { number, total: Length { amount, count } }: Counter) -> Self {
        match count {
            Count::Moves => msg!("counter-moves", number, amount),
            Count::Cells => msg!("counter-cells", number, amount),
        }
    }
}
