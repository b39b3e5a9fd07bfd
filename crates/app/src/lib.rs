//! The app without a browser: an [`Action`] changes the [`App`] and may ask for an [`Effect`], and
//! [`view`] says what to draw.
//!
//! These items serve the project's own crates, and are not a stable interface.

mod common;
mod editor;
mod i18n;
pub mod lenient;
mod library;
mod new_puzzles;
mod photo;
mod player;
mod shell;
mod storage;
mod toys;
mod view;

pub use common::{Button, Command, Condition, Finger, Notice, Offer, PAGE_BUDGET, Point};
pub use editor::{EditorAction, Opening};
pub use i18n::{Label, Language, Voice};
pub use library::{Import, Transcript, link};
pub use new_puzzles::NewPuzzlesAction;
pub use photo::{PhotoFailure, PhotoReport};
pub use player::{Playback, PlayerAction, Quality, Slide};
pub use shell::{Action, App, Effect, Sheet, SheetAction, Touch, keys};
pub use storage::Loaded;
pub use toys::{Board, Dimension, Edit, Keypad, NumberKey, Tool, ToyBox, examples};
pub use view::{
    AimMark, Announcement, BoxView, ButtonState, Captioned, CardView, Chip, Conditions, Emphasis,
    Gallery, HomeMark, LevelsView, ListedStep, Panel, PhotoView, Preview, Route, Scene, Sentences,
    SheetView, Sprite, Suggestion, Texts, Tools, button_state, cell_descriptions, general_names,
    languages, steps_as_text, swatches,
};
