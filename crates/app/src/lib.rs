//! The app without a browser: an [`Action`] changes the [`App`], and a [`Scene`] and a [`Panel`]
//! say what to draw.
//!
//! These items serve the project's own crates, and are not a stable interface.

mod app;
mod board;
mod draft;
mod editor;
pub mod examples;
mod gesture;
mod import;
pub mod link;
mod notice;
mod panel;
mod playback;
mod scene;
mod solving;
pub mod store;
pub mod wording;

pub use app::{Action, App};
pub use board::{Board, Edit};
pub use draft::Draft;
pub use editor::{Editor, Tool};
pub use gesture::{Gesture, Point, Preview};
pub use import::Import;
pub use notice::{Notice, Offer};
pub use panel::Panel;
pub use playback::{Playback, Reveal, Slide};
pub use scene::{Emphasis, Route, Scene, Sprite};
pub use solving::PAGE_BUDGET;
pub use wording::Language;
