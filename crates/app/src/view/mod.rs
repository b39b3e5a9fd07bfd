//! What to draw and say, as plain data made from the app.

mod conditions;
mod controls;
mod instruction;
mod naming;
mod new_puzzles;
mod paint;
mod panel;
mod photo;
mod preview;
mod scene;
mod sheet;
mod speech;

pub use conditions::Conditions;
pub use controls::{
    ButtonState, Captioned, Texts, button_state, general_names, languages, swatches,
};
pub use instruction::steps_as_text;
pub use new_puzzles::{BoxView, CardView, Chip, LevelsView};
pub use panel::{Panel, Sentences, Tools};
pub use photo::PhotoView;
pub use preview::Preview;
pub use scene::{AimMark, Emphasis, HomeMark, Route, Scene, Sprite, Suggestion};
pub use sheet::{Gallery, ListedStep, SheetView};
pub use speech::{Announcement, cell_descriptions};
