//! The result that the command prints and the JavaScript API returns.

use std::fmt::{self, Write};

use crate::text::Problem;
use crate::{Outcome, Plain, Puzzle, Step};

/// In the order of the command's exit statuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Solved,
    Unsolvable,
    Invalid,
    Limit,
}

impl Status {
    pub fn name(self) -> &'static str {
        ["solved", "unsolvable", "invalid", "limit"][self as usize]
    }
}

#[derive(Debug)]
pub enum Report {
    Invalid(String),
    Searched { puzzle: Puzzle, outcome: Outcome, states: usize },
}

impl Report {
    pub fn status(&self) -> Status {
        match self {
            Self::Invalid(_) => Status::Invalid,
            Self::Searched { outcome: Outcome::Solved(_), .. } => Status::Solved,
            Self::Searched { outcome: Outcome::Unsolvable, .. } => Status::Unsolvable,
            Self::Searched { outcome: Outcome::Limit, .. } => Status::Limit,
        }
    }

    /// The puzzle and its steps, or else why there are none.
    pub fn solution(&self) -> Result<(&Puzzle, &[Step]), String> {
        match self {
            Self::Invalid(message) => Err(message.clone()),
            Self::Searched { puzzle, outcome: Outcome::Solved(steps), .. } => Ok((puzzle, steps)),
            Self::Searched { outcome: Outcome::Unsolvable, states, .. } => {
                Err(format!("no solution: every reachable position was tried ({states} in all)"))
            }
            Self::Searched { outcome: Outcome::Limit, states, .. } => {
                Err(format!("the search reached its memory limit after {states} positions"))
            }
        }
    }

    /// One line that is safe to print on a terminal.
    pub fn to_json(&self) -> String {
        let mut json = String::new();
        self.write_json(&mut json).expect("a string takes whatever is written");
        json
    }

    fn write_json(&self, json: &mut String) -> fmt::Result {
        write!(json, r#"{{"status":"{}""#, self.status().name())?;
        let solution = self.solution();
        match &solution {
            Ok((_, steps)) => {
                write!(json, r#","moves":{},"cells":{}"#, steps.len(), Step::cells(steps))?
            }
            Err(message) => write!(json, r#","message":{}"#, Quoted(message))?,
        }
        if let Self::Searched { states, .. } = self {
            write!(json, r#","states":{states}"#)?;
        }
        if let Ok((puzzle, steps)) = solution {
            json.push_str(r#","steps":["#);
            for (index, step) in steps.iter().enumerate() {
                let comma = if index == 0 { "" } else { "," };
                let piece = Quoted(&puzzle.layout().pieces[step.piece].label);
                let (row, col, path) = (step.from.row, step.from.col, step.letters());
                let leaves = if step.leaves { r#","leaves":true"# } else { "" };
                write!(
                    json,
                    r#"{comma}{{"piece":{piece},"from":[{row},{col}],"path":"{path}"{leaves}}}"#
                )?;
            }
            json.push(']');
        }
        json.write_char('}')
    }
}

impl From<Problem> for Report {
    fn from(problem: Problem) -> Self {
        Self::Invalid(problem.to_string())
    }
}

/// A JSON string. JSON libraries let through some of the characters that steer a terminal.
pub struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for character in self.0.chars() {
            match character {
                '"' | '\\' => write!(f, "\\{character}")?,
                _ if Plain::is_control(character) => write!(f, "\\u{:04x}", character as u32)?,
                _ => f.write_char(character)?,
            }
        }
        f.write_char('"')
    }
}
