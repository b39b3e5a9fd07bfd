//! The app as a whole. It hands each action to the feature that owns it.

mod action;
mod app;
mod command;
pub mod keys;
mod sheet;

pub use action::{Action, Effect, Touch};
pub use app::App;
pub use sheet::{Sheet, SheetAction};
