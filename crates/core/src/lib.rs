//! The model, rules and search behind Unjam. No browser and no I/O.
//!
//! ```
//! use unjam_core::{Count, Outcome, Puzzle, Solver};
//!
//! let read = unjam_text::read("..B.../..B.../AAB.../....../....../......", &Default::default())?;
//! let puzzle = Puzzle::new(read.layout).expect("the layout has no fault");
//! let outcome = Solver::default().solve(&puzzle, Count::Moves, 1 << 20);
//! let Outcome::Solved(steps) = outcome else { panic!("it has a solution") };
//! assert_eq!(steps.len(), 2);
//! # Ok::<(), unjam_text::Misread>(())
//! ```
//!
//! These items serve the project's own crates. The stable interfaces are the command, the page's
//! JavaScript API and its links.

mod chapters;
mod generate;
mod hints;
mod model;
pub mod notation;
mod picture;
mod repair;
mod rules;
mod solve;
mod toys;

pub use chapters::{Chapter, Milestone, chapters, taught_chapters};
pub use generate::{
    Fleet, Generated, Generator, LARGEST_STOCKED, Level, PathPuzzle, PuzzleSpec, Rng, Stocked,
};
pub use hints::{Aim, Hints, Link, MOST_LINKS, NEAR, Room, Stage};
pub use model::{
    AtlasId, Cell, Colour, Direction, EMPTY, Exit, Face, Fault, General, Goal, Kind, Layout,
    ParityFix, Piece, Plain, Rect, Region, Role, Size, Target, TileOrder, Toy, read_grid,
    read_regions,
};
pub use picture::{
    Advice, CornerFilter, Corners, FEW_MOVES, Finding, FrameReport, Perspective, Pose, ReadAs,
    Reading, SeenSlide, Sighting, Stance, Unread,
};
pub use repair::{Repair, RepairSearch, Suspect};
pub use rules::{Home, Motion, Position, Puzzle, Step};
pub use solve::{Cluster, Engine, Fallback, Outcome, Search, SearchRequest, Solver};
pub use toys::{Engines, LARGEST_VARIED, NO_TILE, Parking, Rules, lettered, varied};
pub use unjam_search::{Census, Count, Layer, Line, MOST_PIECES};
