//! Puzzles as people's text, both ways. `docs/formats.md` describes what is accepted.
//!
//! ```
//! let (puzzle, warnings) = unjam_text::read_puzzle("Level 1\n1 2 3\n4 5 6\n7 0 8", &Default::default())?;
//! assert_eq!((puzzle.layout().pieces.len(), warnings.len()), (8, 0));
//! # Ok::<(), unjam_text::Problem>(())
//! ```
//!
//! `scan` goes from characters to rows of cells and to each grid that they may hold. Each of the
//! `formats` tries those, and `read` keeps the attempt that a toy's rules accept. All that is not
//! the board or a setting is `prose`, which is where the one rule about skipped text lives.

mod decode;
mod formats;
mod json;
mod lines;
mod marks;
mod problem;
mod prose;
mod read;
mod report;
mod request;
mod scan;
mod settings;
mod tokens;
mod write;

pub use decode::{LIMIT, decode, is_binary};
pub use problem::{Column, Misread, Problem, Warning};
pub use read::{Understood, read, read_puzzle};
pub use report::{Report, Status};
pub use request::{SearchOptions, SolveRequest};
pub use settings::Settings;
pub use write::{Written, goal_in_words, picture, write};
