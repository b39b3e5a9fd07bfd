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

mod appearance;
mod colour_names;
mod dice;
mod explain;
mod fault;
pub mod generate;
mod geometry;
pub mod hints;
mod layout;
mod mend;
mod moves;
pub mod notation;
mod order;
mod plain;
mod puzzle;
mod reading;
mod sequence;
mod solve;
mod supply;
mod toy;

pub use appearance::{Colour, General};
pub use dice::Dice;
pub use explain::is_plainly_stuck;
pub use fault::Fault;
pub use geometry::{Cell, Direction, Exit, Rect, Size};
pub use layout::{Goal, Kind, Layout, Piece, Target, Toy};
pub use mend::{Mend, Mending, Suspect};
pub use moves::{Position, Step};
pub use plain::Plain;
pub use puzzle::{Home, Puzzle};
pub use reading::{Reading, Unread};
pub use sequence::Sequence;
pub use solve::{Cluster, Count, Line, Outcome, Remedy, Search, Stage};
pub use supply::{Fleet, Level, Source, Stocked, Supply};
pub use toy::{Motion, Rules};
