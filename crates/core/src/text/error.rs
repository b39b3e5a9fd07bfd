//! Why a text could not be read, as data. `Display` gives the English wording.

use crate::{Cell, Fault, Layout, Plain, Size};

/// Lines and rows are numbered from 1 here; cells and lanes from 0, as everywhere.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("nothing to read: the text holds no board")]
    Empty,
    #[error("the text is longer than the limit of 64 kB")]
    TooLong,
    #[error("line {line}: {} is not understood", Plain(text))]
    NotUnderstood { line: usize, text: String },
    #[error("line {line}: a second board starts here; give one board at a time")]
    SecondBoard { line: usize },
    #[error("row {row} has {cells} cells, the others {expected}{}", on_line(*line, *row))]
    UnevenRow { line: usize, row: usize, cells: usize, expected: usize },
    #[error("line {line}: the board has {cells} cells; {expected} expected")]
    CellCount { line: usize, cells: usize, expected: usize },
    #[error("the board has {} rows and {} columns, not the stated {} and {}",
        found.rows, found.cols, stated.rows, stated.cols)]
    NotStatedSize { found: Size, stated: Size },
    #[error("line {line}: blank cells hide where the board ends; mark empty cells with a dot")]
    UnclearEdges { line: usize },
    #[error("line {line} speaks of another exit; state it on a line such as \"exit: left\"")]
    UnclearExit { line: usize },
    #[error("line {line} names another target; label the target car X")]
    OtherTarget { line: usize },
    #[error("the exit cannot be in lane {} of this board", lane + 1)]
    NoSuchLane { lane: i32 },
    #[error("Klotski's exit is at the bottom centre; turn the board that way")]
    KlotskiExit,
    #[error("\"{}\" at {cell} is not understood", Plain(&mark.to_string()))]
    UnknownMark { mark: char, cell: Cell },
    #[error("{} is not straight: it bends at {cell}", Plain(label))]
    Bent { label: String, cell: Cell },
    #[error("{} is in two places: at {first} and at {second}", Plain(label))]
    TwoPlaces { label: String, first: Cell, second: Cell },
    #[error("the 1 at {cell} belongs to no car")]
    StrayFiller { cell: Cell },
    #[error("the piece that starts at {start} needs a 1 at {cell}")]
    MissingFiller { start: Cell, cell: Cell },
    #[error("there is no target car: no {} {} leads to the exit",
        if *is_row { "horizontal piece in row" } else { "vertical piece in column" }, lane + 1)]
    EmptyLane { is_row: bool, lane: i32 },
    #[error("line {line}: the list has no \"{column}\" column")]
    MissingColumn { line: usize, column: &'static str },
    #[error("line {line}: {column} is \"{}\", but must be {}", Plain(value), match *column {
        "orientation" => "H or V",
        "car" => "a label",
        _ => "a whole number, counting from 1",
    })]
    BadField { line: usize, column: &'static str, value: String },
    #[error(transparent)]
    Fault(Fault),
}

impl Problem {
    /// The cells to point at.
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::UnknownMark { cell, .. }
            | Self::Bent { cell, .. }
            | Self::StrayFiller { cell } => {
                vec![*cell]
            }
            Self::TwoPlaces { first, second, .. } => vec![*first, *second],
            Self::MissingFiller { start, cell } => vec![*start, *cell],
            Self::Fault(fault) => fault.cells(),
            _ => Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{problem}")]
pub struct Misread {
    pub problem: Problem,
    /// As much of the board as made sense, to be mended in the editor.
    pub drawable: Option<Box<Layout>>,
}

impl From<Problem> for Misread {
    fn from(problem: Problem) -> Self {
        Self { problem, drawable: None }
    }
}

/// The layout, or else the first problem met while reading it.
pub(super) fn unless(problem: Option<Problem>, layout: Layout) -> Result<Layout, Misread> {
    match problem {
        None => Ok(layout),
        Some(problem) => Err(Misread { problem, drawable: Some(Box::new(layout)) }),
    }
}

/// A row's line is worth giving only where titles or blank lines have moved it.
fn on_line(line: usize, row: usize) -> String {
    if line == row { String::new() } else { format!(" (line {line})") }
}
