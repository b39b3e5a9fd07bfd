//! The app without a browser: an [`Action`] changes the [`App`] and may ask for an [`Effect`], and
//! [`view`] says what to draw.
//!
//! These items serve the project's own crates, and are not a stable interface.

mod action;
mod app;
mod board;
mod command;
mod edit;
mod editor;
mod finger;
mod import;
mod job;
pub mod keys;
mod label;
pub mod lenient;
pub mod link;
mod notice;
mod photo;
mod player;
mod settings;
mod sheet;
mod shelf;
mod stored;
mod tally;
pub mod toy;
mod typing;
pub mod view;
mod voice;
pub mod words;
mod workshop;

pub use action::{Action, Effect, Touch};
pub use app::App;
pub use board::Board;
pub use command::{Button, Command};
pub use edit::{Dimension, Edit};
pub use editor::{Change, EditorAction, Opening};
pub use finger::{Finger, Point};
pub use import::{Import, Transcript};
pub use job::{Job, PAGE_BUDGET, Work};
pub use label::Label;
pub use notice::{Loss, Notice, Offer};
pub use photo::{PhotoFailure, PhotoReport};
pub use player::{Playback, PlayerAction, Quality, Reveal, Slide};
pub use sheet::{Sheet, SheetAction};
pub use stored::Loaded;
pub use toy::Tool;
pub use voice::Voice;
pub use words::Language;
pub use workshop::{ToyBox, Vehicle, WorkshopAction};
