//! What to draw and say, as plain data made from the app.

mod conditions;
mod controls;
mod instruction;
mod naming;
mod paint;
mod panel;
mod photo;
mod preview;
mod scene;
mod sheet;
mod speech;
mod tiles;
mod workshop;

pub use conditions::{Condition, Conditions};
pub use controls::{ButtonState, Captioned, Texts, button_state, languages, names, swatches};
pub use instruction::steps_as_text;
pub use panel::{Panel, Sentences, Tools};
pub use photo::PhotoView;
pub use preview::Preview;
pub use scene::{AimMark, Emphasis, HomeMark, Route, Scene, Sprite, Suggestion};
pub use sheet::{Gallery, ListedStep, SheetView, Thumbnail};
pub use speech::{Announcement, cell_descriptions};
pub use tiles::TilesView;
pub use workshop::{BoxView, CardView, Chip, LevelsView};

pub use crate::editor::Landing;
pub use crate::finger::Carried;
