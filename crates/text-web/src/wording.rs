//! The page's messages for the text reader's problems and warnings. The command has its own.

use unjam_app::{Message, fault_message, msg};
use unjam_text::{Column, Problem, Warning};

pub fn problem_message(problem: &Problem) -> Message {
    match *problem {
        Problem::Empty => msg!("text-empty"),
        Problem::TooLong => msg!("text-too-long"),
        Problem::TooMuchText { rows, characters } => msg!("text-too-much", rows, characters),
        Problem::TooManySettings { most } => msg!("text-too-many-settings", most),
        Problem::NotText => msg!("text-not-text"),
        Problem::BadJson { line } => msg!("text-bad-json", line),
        Problem::Disagreement { line, earlier } => msg!("text-disagreement", line, earlier),
        Problem::UnusedSetting { line, ref setting } => msg!("text-unused-setting", line, setting),
        Problem::UnknownForm => msg!("text-unknown-form"),
        Problem::LongLabel { line, ref label } => msg!("text-long-label", line, label),
        Problem::NotUnderstood { line, ref text } => msg!("text-not-understood", line, text),
        Problem::SecondBoard { line } => msg!("text-second-board", line),
        Problem::UnevenRow { line, row, cells, expected } if line == row => {
            msg!("text-uneven-row", row, cells, expected)
        }
        Problem::UnevenRow { line, row, cells, expected } => {
            msg!("text-uneven-row-on-line", line, row, cells, expected)
        }
        Problem::CellCount { line, cells, expected } => {
            msg!("text-cell-count", line, cells, expected)
        }
        Problem::NotSquare { line, cells } => msg!("text-not-square", line, cells),
        Problem::NotStatedSize { found, stated } => msg!(
            "text-not-stated-size",
            rows = found.rows,
            columns = found.cols,
            stated_rows = stated.rows,
            stated_columns = stated.cols
        ),
        Problem::UnclearEdges { line } => msg!("text-unclear-edges", line),
        Problem::UnclearExit { line } => msg!("text-unclear-exit", line),
        Problem::BadExit { line, ref value } => msg!("text-bad-exit", line, value),
        Problem::NoSuchTarget { ref label } => msg!("text-no-such-target", label),
        Problem::NoSuchLane { lane } => msg!("text-no-such-lane", lane = lane + 1),
        Problem::UnknownMark { mark, cell } => msg!("text-unknown-mark", mark, cell),
        Problem::Bent { ref label, cell } => msg!("text-bent", label, cell),
        Problem::TwoPlaces { ref label, first, second } => {
            msg!("text-two-places", label, first, second)
        }
        Problem::StrayFiller { cell } => msg!("text-stray-filler", cell),
        Problem::MissingFiller { start, cell } => msg!("text-missing-filler", start, cell),
        Problem::EmptyLane { is_row: true, lane } => msg!("text-empty-row", lane = lane + 1),
        Problem::EmptyLane { is_row: false, lane } => msg!("text-empty-column", lane = lane + 1),
        Problem::MissingColumn { line, column } => {
            msg!("text-missing-column", line, column = column.heading())
        }
        Problem::BadField { line, column: wanted, ref value } => {
            let column = wanted.heading();
            match wanted {
                Column::Label => msg!("text-bad-label", line, column, value),
                Column::Orientation => msg!("text-bad-orientation", line, column, value),
                Column::Col | Column::Row | Column::Length => {
                    msg!("text-bad-number", line, column, value)
                }
            }
        }
        Problem::BadGoal { line } => msg!("text-bad-goal", line),
        Problem::NotYesOrNo { line, ref name } => msg!("text-not-yes-or-no", line, name),
        Problem::ParkingOffCorner { line } => msg!("text-parking-off-corner", line),
        Problem::CountsFromZero { line } => msg!("text-counts-from-zero", line),
        Problem::Door { cell } => msg!("text-door", cell),
        Problem::NoSuchPiece { label } => msg!("text-no-such-piece", label),
        Problem::NotAlike { labels: [ref first, ref second] } => {
            msg!("text-not-alike", first, second)
        }
        Problem::TooManyInGoal { label } => msg!("text-too-many-in-goal", label),
        Problem::GoalSize { goal, board } => msg!(
            "text-goal-size",
            goal_rows = goal.rows,
            goal_columns = goal.cols,
            rows = board.rows,
            columns = board.cols
        ),
        Problem::GoalShape { ref label, cell } => msg!("text-goal-shape", label, cell),
        Problem::Fault(ref fault) => fault_message(fault),
    }
}

/// In the page the user corrects the board, where the command's user corrects the text.
pub fn warning_message(warning: &Warning) -> Message {
    match *warning {
        Warning::OtherTarget { ref other, .. } => msg!("assumed-other-target", other),
        Warning::AssumedTarget { ref label } => msg!("assumed-target", label),
        Warning::OtherExit { line } => msg!("text-unclear-exit", line),
        Warning::AssumedExit(_) => msg!("assumed-exit"),
        Warning::ReadAsPiece { mark, gap } => msg!("assumed-piece", mark, gap),
        Warning::ReadAsEmpty { mark } => msg!("assumed-empty", mark),
        Warning::BothEmpty { marks: [first, second] } => msg!("assumed-both-empty", first, second),
        Warning::ReadAsSoldiers { mark } => msg!("assumed-soldiers", mark),
        Warning::Skipped { line, ref text } => msg!("assumed-skipped", line, text),
        Warning::NamedTarget { ref label, line, ref text } => {
            msg!("assumed-named-target", label, line, text)
        }
        Warning::SecondBoardAsGoal { line } => msg!("assumed-goal", line),
        Warning::UnusedOption { ref setting } => msg!("assumed-unused-option", setting),
        Warning::AssumedGap(cell) => msg!("assumed-gap", cell),
        Warning::AssumedLanes => msg!("assumed-lanes"),
        Warning::NoEmptyCell => msg!("assumed-no-empty-cell"),
        Warning::AlreadySolved => msg!("assumed-already-solved"),
        Warning::TwoReadings { size } => {
            msg!("assumed-one-of-two", rows = size.rows, columns = size.cols)
        }
    }
}
