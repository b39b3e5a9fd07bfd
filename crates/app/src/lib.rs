//! The app without a browser: an [`Action`] changes the [`App`] and may ask for an [`Effect`], and
//! the views say what to draw.
//!
//! These items serve the project's own crates, and are not a stable interface.

mod actions;
mod camera;
mod common;
mod dialogs;
mod i18n;
mod import;
mod library;
mod new_puzzles;
mod photo;
mod playback;
mod scene;
mod screens;
mod shell;
mod storage;
mod toys;
mod view;

pub use actions::{
    Action, BoxAction, ChildAction, DialogAction, DialogName, EditorAction, Effect, GameAction,
    GuideAction, Help, MineAction, NoticeAction, Opening, PasteAction, PlayAction, Tab, Touch,
};
pub use camera::{
    CameraAction, CameraControls, Frame, Lens, LiveStep, LiveView, better_lens, next_lens,
    usable_lenses,
};
pub use common::{
    AttemptId, BoardId, Button, ButtonState, CameraFailure, Carried, Child, Command, Condition,
    Finger, Material, Notice, PAGE_BUDGET, Point, Prize, Remark, RestoreReport, ScreenName,
    Sentences, Sound,
};
pub use dialogs::{
    Bay, Dialog, MarkButton, NumberChoice, PasteView, PathStop, Portrait, Stretch, Thumbnail,
};
pub use i18n::{Language, Message, Variable, Voice, Words, is_han};
pub use import::{Import, OpenedFile, Transcript, link};
pub use library::{Mark, Quality, SettingsAction};
pub use new_puzzles::{
    BoxView, CardView, Chip, LevelsView, NewPuzzlesAction, PackAction, PackView,
};
pub use photo::{
    PhotoAction, PhotoFailure, PhotoSession, PhotoView, PictureId, Pixel, Purpose, ReadRequest,
    ReferencePhoto, ViewerView,
};
pub use playback::{ChapterView, ChartView, ListedStep, Playback, StepList, Trail, steps_as_text};
pub use scene::{
    AimMark, Badge, Emphasis, GoalMark, HomeMark, LaterPush, Route, Scene, Sprite, Suggestion,
    shapes,
};
pub use screens::{Panel, Preview};
pub use shell::{App, Platform, keys};
pub use storage::{
    AtlasStore, AtlasStoreFailed, Route as PageRoute, Store, StoreError, stored_language,
};
pub use toys::{
    BlockEdit, Board, CarEdit, Dimension, Edit, JigsawEdit, Keypad, KlotskiEdit, Lettering,
    MarkPlace, NumberKey, SwapEdit, TileEdit, Tool, ToyBox, TrayPiece, examples, fault_message,
    presenter,
};
pub use view::{
    Announcement, Captioned, Conditions, DialogView, HomeView, Score, Texts, TrayButton,
    button_state, cell_descriptions, general_names, languages, step_words, swatches,
};
