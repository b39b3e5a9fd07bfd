//! Reading a board from a picture.

mod session;
mod view;

pub use session::{PhotoAction, PhotoFailure, PhotoReport, PhotoSession, Purpose};
pub use view::PhotoView;
