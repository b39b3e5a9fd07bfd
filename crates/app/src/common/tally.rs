//! Lengths, in whichever unit the user counts.

use unjam_core::{Count, Step};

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
    /// Of the move or cell still to be made, or of the last once all are.
    pub number: usize,
    pub total: Length,
}
