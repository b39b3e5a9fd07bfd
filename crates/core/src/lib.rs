//! The model, rules and search behind Unjam. No browser and no I/O.
//!
//! ```
//! use unjam_core::{Count, Outcome, Puzzle, Search};
//!
//! let read = unjam_text::read("..B.../..B.../AAB.../....../....../......", &Default::default())?;
//! let puzzle = Puzzle::new(read.layout).expect("the layout has no fault");
//! let search = Search::new(&puzzle, &puzzle.start(), Count::Moves, 1 << 20);
//! let Outcome::Solved(steps) = search.finish().0 else { panic!("it has a solution") };
//! assert_eq!(steps.len(), 2);
//! # Ok::<(), unjam_text::Misread>(())
//! ```
//!
//! These items serve the project's own crates. The stable interfaces are the command, the page's
//! JavaScript API and its links.

mod generate;
mod hints;
mod model;
pub mod notation;
mod picture;
mod repair;
mod rules;
mod solve;
mod toys;

pub use generate::{
    Fleet, Generated, Generator, LARGEST_STOCKED, LARGEST_VARIED, Level, PuzzleSpec, Rng, Source,
    Stocked, Supply, lettered,
};
pub use hints::{Aim, Hints, Link, MOST_LINKS, NEAR, Room, hints, room_made};
pub use model::{
    Cell, Colour, Direction, Exit, Fault, General, Goal, Kind, Layout, Piece, Plain, Rect, Size,
    Target, TileOrder, Toy,
};
pub use picture::{Reading, Unread};
pub use repair::{Repair, RepairSearch, Suspect};
pub use rules::{Home, Position, Puzzle, Step};
pub use solve::{Cluster, Outcome, Search};
pub use toys::{Motion, ParityFix, Rules, Stage, is_plainly_stuck, varied};
pub use unjam_search::{Count, Line};
