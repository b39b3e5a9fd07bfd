//! The app as a whole. It hands each action to the feature that owns it.

mod action;
mod app;
mod backup;
mod command;
mod faces;
mod job;
pub mod keys;
mod navigation;
mod notices;
mod offers;
mod playing;
mod routing;
mod saving;
mod set_up;
mod sheet;
mod solving;
mod watching;

pub use action::{Action, Effect, JobAction, NoticeAction, Touch};
pub use app::App;
pub use faces::FaceAction;
pub use sheet::{Sheet, SheetAction, SheetName, Tab};
