//! What to draw and say, as plain data gathered from the features.

mod conditions;
mod controls;
mod home;
mod panel;
mod preview;
mod scene;
mod sheet;
mod speech;
mod texts;

pub use conditions::Conditions;
pub use controls::{Captioned, button_state, general_names, languages, swatches};
pub use home::HomeView;
pub use panel::Panel;
pub use preview::Preview;
pub use sheet::SheetView;
pub use speech::{Announcement, cell_descriptions};
pub use texts::{Score, Texts};
