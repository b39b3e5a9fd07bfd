//! Reading and writing puzzles as text.

#[path = "../../../core/tests/support/mod.rs"]
mod support;

mod blocks;
mod formats;
mod properties;
mod prose;
mod restyled;
mod tiles;
