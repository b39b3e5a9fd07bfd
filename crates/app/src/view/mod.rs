//! What to draw and say, as plain data gathered from the features.

mod conditions;
mod controls;
mod dialog;
mod home;
mod score;
mod screen;
mod speech;
mod status;
mod texts;
mod tray;

pub use conditions::Conditions;
pub use controls::{Captioned, button_state, general_names, languages, swatches};
pub use dialog::DialogView;
pub use home::HomeView;
pub use score::Score;
pub use speech::{Announcement, cell_descriptions};
pub use status::step_words;
pub use texts::Texts;
pub use tray::TrayButton;
