//! Puzzles as people's text, both ways. `docs/formats.md` describes what is accepted.
//!
//! Reading goes from characters (`tidy`) to rows (`rows`), each split once into its margins and
//! cells (`tokens`), to the block of rows that is the board (`block`) and its `grid`. Where a step
//! has several ways to go it gives them all. Each format then tries each grid, `goal` settles the
//! target and the exit, and `read` keeps the attempt that the toy's rules accept.

mod attempt;
mod blanks;
mod block;
mod error;
mod frame;
mod goal;
mod grid;
mod letters;
mod list;
mod marks;
mod numbers;
mod objects;
mod read;
mod remarks;
mod report;
mod request;
mod rows;
mod settings;
mod shapes;
mod swap;
mod tidy;
mod tile_board;
mod tile_rows;
mod tiles;
mod tokens;
mod write;

pub use error::{Column, Misread, Problem, Warning};
pub use read::{LIMIT, Understood, is_binary, read, read_puzzle};
pub use report::{Report, Status, direction_word};
pub use request::SolveRequest;
pub use settings::Settings;
pub use write::{Written, picture, write};
