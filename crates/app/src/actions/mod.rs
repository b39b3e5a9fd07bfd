//! What the page can tell the app, and what the app can ask of the page.

mod action;
mod command;
mod dialog;
mod offers;
mod screen;

pub use action::{Action, Effect, NoticeAction, Opening, PlayAction, Touch};
pub use dialog::{
    BoxAction, ChildAction, DialogAction, DialogName, ListMode, MineAction, PasteAction, Tab,
};
pub use screen::{EditorAction, GameAction, GuideAction, Help, Key};
