//! The app without a browser: an [`Action`] changes the [`App`] and may ask for an [`Effect`], and
//! [`view`] says what to draw.
//!
//! These items serve the project's own crates, and are not a stable interface.

mod camera;
mod common;
mod editor;
mod i18n;
mod library;
mod new_puzzles;
mod photo;
mod play;
mod player;
mod scene;
mod shell;
mod storage;
mod toys;
mod view;

pub use camera::{
    CameraAction, CameraControls, Frame, Lens, LiveView, better_lens, next_lens, usable_lenses,
};
pub use common::{
    Button, ButtonState, CameraFailure, Carried, Command, Condition, Finger, Notice, PAGE_BUDGET,
    Point, Remark, ScreenName, Sentences, SettingsAction, Sound,
};
pub use editor::{EditorAction, Opening, Tools};
pub use i18n::{Language, Message, Variable, Voice, Words};
pub use library::{
    Import, OpenedFile, PasteAction, PasteView, RecentAction, Thumbnail, Transcript, link,
};
pub use new_puzzles::{
    BoxAction, BoxView, CardView, Chip, LevelsView, NewPuzzlesAction, PackAction, PackView,
};
pub use photo::{
    Model, PhotoAction, PhotoFailure, PhotoSession, PhotoView, PictureId, Pixel, Purpose,
    ReadRequest, ViewerView,
};
pub use play::PathStop;
pub use player::{
    ChartView, Help, ListedStep, Playback, PlayerAction, Quality, Resume, Slide, StepList,
    steps_as_text,
};
pub use scene::{AimMark, Emphasis, GoalMark, HomeMark, Route, Scene, Sprite, Suggestion, shapes};
pub use shell::{
    Action, App, Effect, FaceAction, JobAction, NoticeAction, SheetAction, SheetName, Tab, Touch,
    keys,
};
pub use storage::{Loaded, stored_language};
pub use toys::{
    Board, Dimension, Edit, Keypad, Lettering, MarkPlace, NumberKey, Tool, ToyBox, examples,
    fault_message, presenter,
};
pub use view::{
    Announcement, Captioned, Conditions, HomeView, Panel, Preview, Score, SheetView, Texts,
    button_state, cell_descriptions, general_names, languages, swatches,
};
