//! The model, rules, search and text formats behind Unjam. No browser and no I/O.
//!
//! ```
//! use unjam_core::{Count, Outcome, Puzzle, Search, text};
//!
//! let layout = text::read("..B.../..B.../AAB.../....../....../......", &Default::default())?;
//! let puzzle = Puzzle::new(layout).expect("the layout has no fault");
//! let search = Search::new(&puzzle, &puzzle.start(), Count::Moves, 1 << 20);
//! let Outcome::Solved(steps) = search.finish().0 else { panic!("it has a solution") };
//! assert_eq!(steps.len(), 2);
//! # Ok::<(), text::Misread>(())
//! ```
//!
//! These items serve the project's own crates. The stable interfaces are the command, the page's
//! JavaScript API and its links.

mod appearance;
mod explain;
mod fault;
mod geometry;
mod layout;
mod puzzle;
mod report;
mod rules;
mod search;
pub mod text;
mod toy;

pub use appearance::{Colour, General};
pub use explain::{makes_room_for, stuck_in_the_way};
pub use fault::{Fault, Plain};
pub use geometry::{Cell, Direction, Exit, Rect, Size};
pub use layout::{Layout, Piece};
pub use puzzle::Puzzle;
pub use report::{Quoted, Report, Status};
pub use rules::{Position, Step};
pub use search::{Count, Outcome, Search};
pub use toy::{Kind, Motion, Toy};
