//! The rules, the searches, hints and new puzzles.

#[path = "../support/mod.rs"]
mod support;

mod census;
mod chapters;
mod generating;
mod hints;
mod known_answers;
mod mending;
mod naive_search;
mod tiles;
