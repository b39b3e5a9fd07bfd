//! Why a text could not be read, or what was assumed in reading it, as data.

use unjam_core::{Cell, Exit, Fault, Layout, Size};

/// The columns that a list of cars needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Label,
    Orientation,
    Col,
    Row,
    Length,
}

impl Column {
    /// These are in their usual order.
    pub(crate) const ALL: [Self; 5] =
        [Self::Label, Self::Orientation, Self::Col, Self::Row, Self::Length];

    pub fn heading(self) -> &'static str {
        self.headings()[0]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        let is_it = |heading: &&str| heading.eq_ignore_ascii_case(name);
        Self::ALL.into_iter().find(|column| column.headings().iter().any(is_it))
    }

    /// The names that it goes by, the usual one first.
    pub(crate) fn headings(self) -> &'static [&'static str] {
        match self {
            Self::Label => &["car", "label", "id", "name", "vehicle", "piece", "车", "车辆"],
            Self::Orientation => &["orientation", "direction", "dir", "方向"],
            Self::Col => &["col", "column", "列"],
            Self::Row => &["row", "行"],
            Self::Length => &["length", "len", "size", "长度"],
        }
    }
}

/// Lines and rows are numbered from 1 here; cells and lanes from 0, as everywhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    Empty,
    TooLong,
    TooMuchText { rows: usize, characters: usize },
    TooManySettings { most: usize },
    NotText,
    BadJson { line: usize },
    Disagreement { line: usize, earlier: usize },
    UnusedSetting { line: usize, setting: String },
    UnknownForm,
    LongLabel { line: usize, label: String },
    NotUnderstood { line: usize, text: String },
    SecondBoard { line: usize },
    UnevenRow { line: usize, row: usize, cells: usize, expected: usize },
    CellCount { line: usize, cells: usize, expected: usize },
    NotSquare { line: usize, cells: usize },
    NotStatedSize { found: Size, stated: Size },
    UnclearEdges { line: usize },
    UnclearExit { line: usize },
    BadExit { line: usize, value: String },
    NoSuchTarget { label: String },
    NoSuchLane { lane: i32 },
    UnknownMark { mark: char, cell: Cell },
    Bent { label: String, cell: Cell },
    TwoPlaces { label: String, first: Cell, second: Cell },
    StrayFiller { cell: Cell },
    MissingFiller { start: Cell, cell: Cell },
    EmptyLane { is_row: bool, lane: i32 },
    MissingColumn { line: usize, column: Column },
    BadField { line: usize, column: Column, value: String },
    BadGoal { line: usize },
    NotYesOrNo { line: usize, name: String },
    ParkingOffCorner { line: usize },
    CountsFromZero { line: usize },
    Door { cell: Cell },
    NoSuchPiece { label: char },
    NotAlike { labels: [String; 2] },
    TooManyInGoal { label: char },
    GoalSize { goal: Size, board: Size },
    GoalShape { label: String, cell: Cell },
    Fault(Fault),
}

/// An assumption that a person might not have meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    OtherTarget {
        chosen: String,
        other: String,
    },
    AssumedTarget {
        label: String,
    },
    OtherExit {
        line: usize,
    },
    AssumedExit(Exit),
    ReadAsPiece {
        mark: char,
        gap: char,
    },
    ReadAsEmpty {
        mark: char,
    },
    BothEmpty {
        marks: [char; 2],
    },
    ReadAsSoldiers {
        mark: char,
    },
    /// Prose that could have changed the puzzle, and has not.
    Skipped {
        line: usize,
        text: String,
    },
    /// Prose that has.
    NamedTarget {
        label: String,
        line: usize,
        text: String,
    },
    SecondBoardAsGoal {
        line: usize,
    },
    UnusedOption {
        setting: String,
    },
    AssumedGap(Cell),
    AssumedLanes,
    NoEmptyCell,
    AlreadySolved,
    /// The text can be read in two ways. The size is that of the one that was chosen.
    TwoReadings {
        size: Size,
    },
}

impl Problem {
    pub(crate) fn not_understood(line: usize, text: &str) -> Self {
        Self::NotUnderstood { line, text: text.trim().into() }
    }

    /// The cells to point at.
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::UnknownMark { cell, .. }
            | Self::Door { cell }
            | Self::Bent { cell, .. }
            | Self::GoalShape { cell, .. }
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

#[derive(Clone, Debug, PartialEq, Eq)]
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
