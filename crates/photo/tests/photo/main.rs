//! Reading pictures, and following films.

#[path = "../support/mod.rs"]
mod support;

mod accuracy;
mod any_toy;
mod drawn;
mod picture_tiles;
mod picture_tracking;
mod tracking;
