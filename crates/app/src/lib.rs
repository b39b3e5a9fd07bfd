//! The app without a browser: an [`Action`] changes the [`App`] and may ask for an [`Effect`], and
//! [`view`] says what to draw.
//!
//! These items serve the project's own crates, and are not a stable interface.

mod common;
mod editor;
mod i18n;
mod library;
mod new_puzzles;
mod photo;
mod player;
mod scene;
mod shell;
mod storage;
mod toys;
mod view;

pub use common::{Button, Command, Condition, Finger, Notice, Offer, PAGE_BUDGET, Point, Remark};
pub use editor::{EditorAction, Opening};
pub use i18n::{Language, Message, Voice, Words};
pub use library::{Import, OpenedFile, Transcript, link};
pub use new_puzzles::NewPuzzlesAction;
pub use photo::{PhotoFailure, PhotoReport};
pub use player::{ListedStep, Playback, PlayerAction, Quality, Slide, StepList, steps_as_text};
pub use scene::{AimMark, Emphasis, HomeMark, Route, Scene, Sprite, Suggestion, shapes};
pub use shell::{Action, App, Effect, Sheet, SheetAction, Touch, keys};
pub use storage::{Loaded, stored_language};
pub use toys::{
    Board, Dimension, Edit, Keypad, Lettering, MarkPlace, NumberKey, Tool, ToyBox, examples,
    fault_message, presenter,
};
pub use view::{
    Announcement, BoxView, ButtonState, Captioned, CardView, Chip, Conditions, Gallery, LevelsView,
    Panel, PhotoView, Preview, Sentences, SheetView, Texts, Tools, button_state, cell_descriptions,
    general_names, languages, swatches,
};
