//! What the page and the worker tell each other.

use serde::{Deserialize, Serialize};
use unjam_core::{Count, Exit, Layer, Layout, Outcome, Position, PuzzleSpec, Rect, Step, Suspect};

#[derive(Clone, Debug)]
pub enum HostMessage {
    /// The request waits for those that came before it. Its reports will have this number.
    Start(u32, Request),
    Cancel(u32),
    /// Idle time is to go to what a search of such a board would begin with.
    Prepare(Layout),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    Solve {
        layout: Layout,
        from: Position,
        count: Count,
        /// The most memory that the search may hold, in bytes.
        budget: usize,
        /// After this many milliseconds of searching, the best solution so far will do.
        patience: Option<u32>,
    },
    /// Guesses what was miscopied. The rectangles are a picture's doubts.
    Repair(Layout, Vec<Rect>),
    /// Counts the positions at each depth, along steps that are shortest by this count.
    Census(Layout, Vec<Step>, Count),
    Generate(Order),
    EncodeLinks(Vec<String>),
}

/// New puzzles to make, one for each spec.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Order {
    pub specs: Vec<PuzzleSpec>,
    pub seed: u64,
    /// The fingerprints of the boards to avoid.
    pub avoided: Vec<u32>,
    /// Each is turned to have this exit, if it can be.
    pub exit: Option<Exit>,
}

#[derive(Clone, Debug)]
pub struct Report {
    pub request: u32,
    /// How many positions have been tried.
    pub positions: usize,
    /// There is none while the request is running.
    pub answer: Option<Answer>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Answer {
    Outcome(Outcome),
    Suspects(Vec<Suspect>),
    /// There are none where they would take long to count.
    Layers(Vec<Layer>),
    Puzzles(Vec<NewPuzzle>),
    QrCodes(Vec<QrCode>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewPuzzle {
    pub layout: Layout,
    /// A shortest solution, and its length with each tile that slides counted as a move.
    pub steps: Vec<Step>,
    pub moves: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct QrCode {
    /// It has this many modules a side.
    pub side: i32,
    /// The dark modules, as the data of an SVG path.
    pub path: String,
}
