//! What is wrong with a layout, in words.

use unjam_core::Fault;

use super::presenter;
use crate::i18n::Message;
use crate::msg;

/// Names the cause, as suits a text.
pub fn fault_message(fault: &Fault) -> Message {
    match *fault {
        Fault::Size { toy, size } => msg!(
            "fault-size",
            rows = size.rows,
            columns = size.cols,
            rule = presenter(toy).phrases().size_rule
        ),
        Fault::Shape { toy, ref label, rect } => msg!(
            "fault-shape",
            label,
            cell = rect.origin(),
            height = rect.height,
            width = rect.width,
            rule = presenter(toy).phrases().shape_rule
        ),
        Fault::OffBoard { rect } => msg!("fault-off-board", cell = rect.origin()),
        Fault::Overlap { ref earlier, ref later, cell } => {
            msg!("fault-overlap", earlier, later, cell)
        }
        Fault::NoTarget => msg!("fault-no-target"),
        Fault::TargetOutOfLane { ref label, rect, .. } => {
            msg!("fault-target-out-of-lane", label, cell = rect.origin())
        }
        Fault::NoBigPiece => msg!("fault-no-big-piece"),
        Fault::SecondBigPiece { rect } => msg!("fault-second-big-piece", cell = rect.origin()),
        Fault::MissingCard { card } => msg!("fault-missing-card", card = card.letter()),
        Fault::CardTwice { card, first, second } => {
            msg!("fault-card-twice", card = card.letter(), first, second)
        }
        Fault::InParts { ref label, first, second } => msg!("fault-in-parts", label, first, second),
        Fault::TooManyPieces { pieces, most } => msg!("fault-too-many-pieces", pieces, most),
        Fault::NoGoal => msg!("fault-no-goal"),
        Fault::NoGap => msg!("fault-no-gap"),
        Fault::NumberTwice { number, first, second, missing: None } => {
            msg!("fault-number-twice", number, first, second)
        }
        Fault::NumberTwice { number, first, second, missing: Some(missing) } => {
            msg!("fault-number-twice-and-missing", number, first, second, missing)
        }
        Fault::StrayNumber { ref label, cell, highest } => {
            msg!("fault-stray-number", label, cell, highest)
        }
        Fault::MissingNumber { number } => msg!("fault-missing-number", number),
    }
}

/// Says how to mend it in the editor, where there is a plain way.
pub fn mending_message(fault: &Fault) -> Message {
    match fault {
        Fault::NoTarget => msg!("mend-no-target"),
        Fault::TargetOutOfLane { .. } => msg!("mend-target-out-of-lane"),
        Fault::NoBigPiece => msg!("mend-no-big-piece"),
        Fault::NoGoal => msg!("mend-no-goal"),
        Fault::NoGap => msg!("mend-no-gap"),
        Fault::NumberTwice { .. } | Fault::StrayNumber { .. } => {
            msg!("mend-number", fault = fault_message(fault))
        }
        _ => fault_message(fault),
    }
}
