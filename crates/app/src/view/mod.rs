//! What to draw and say, as plain data made from the app.

mod conditions;
mod controls;
mod new_puzzles;
mod notice;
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
pub use new_puzzles::{BoxView, CardView, Chip, LevelsView};
pub use panel::{Panel, Sentences, Tools};
pub use photo::PhotoView;
pub use preview::Preview;
pub use sheet::{Gallery, SheetView};
pub use speech::{Announcement, cell_descriptions};
