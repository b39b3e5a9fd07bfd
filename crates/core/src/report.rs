//! The result that the command prints and the JavaScript API returns.

use std::fmt::Write;

use serde::Serialize;

use crate::{Outcome, Plain, Puzzle, Step};

/// In the order of the command's exit statuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Solved,
    Unsolvable,
    Invalid,
    Limit,
}

#[derive(Debug, Serialize)]
pub struct Report {
    pub status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cells: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub states: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<ReportedStep>>,
}

#[derive(Debug, Serialize)]
struct ReportedStep {
    piece: String,
    from: [i32; 2],
    path: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    leaves: bool,
}

impl Report {
    pub fn invalid(message: String) -> Self {
        Self::without_solution(Status::Invalid, message, None)
    }

    pub fn new(puzzle: &Puzzle, outcome: &Outcome, states: usize) -> Self {
        let (status, message) = match outcome {
            Outcome::Solved(steps) => return Self::solved(puzzle, steps, states),
            Outcome::Unsolvable => (
                Status::Unsolvable,
                format!("no solution: every reachable position was tried ({states} in all)"),
            ),
            Outcome::Limit => (
                Status::Limit,
                format!("the search reached its memory limit after {states} positions"),
            ),
        };
        Self::without_solution(status, message, Some(states))
    }

    /// One line that is safe to print on a terminal.
    pub fn to_json(&self) -> String {
        let json = serde_json::to_string(self).expect("a report has only strings and numbers");
        if json.bytes().all(|byte| byte < 0x7f) {
            return json;
        }
        json.chars().fold(String::new(), |mut safe, character| {
            if Plain::is_control(character) {
                let _ = write!(safe, "\\u{:04x}", character as u32);
            } else {
                safe.push(character);
            }
            safe
        })
    }

    fn solved(puzzle: &Puzzle, steps: &[Step], states: usize) -> Self {
        let report_step = |step: &Step| ReportedStep {
            piece: puzzle.layout().pieces[step.piece].label.clone(),
            from: [step.from.row, step.from.col],
            path: step.letters(),
            leaves: step.leaves,
        };
        Self {
            status: Status::Solved,
            message: None,
            moves: Some(steps.len()),
            cells: Some(steps.iter().map(|step| step.path.len()).sum()),
            states: Some(states),
            steps: Some(steps.iter().map(report_step).collect()),
        }
    }

    fn without_solution(status: Status, message: String, states: Option<usize>) -> Self {
        Self { status, message: Some(message), moves: None, cells: None, states, steps: None }
    }
}
