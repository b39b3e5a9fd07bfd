//! Boards that come from outside, as links or as text.

pub mod link;
mod text;

pub use text::{Import, OpenedFile, Transcript};
