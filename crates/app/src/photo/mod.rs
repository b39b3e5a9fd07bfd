//! Reading a board from a picture.

mod choices;
mod reading;
mod recognition;
mod session;
mod view;
mod viewer;

pub use choices::Choices;
pub use recognition::{Belief, LaterSight, Match, Recognition};
pub use session::{PhotoAction, PhotoFailure, PhotoSession, Purpose, ReadRequest};
pub use view::PhotoView;
pub use viewer::{PictureId, Pixel, ReferencePhoto, ViewerView};
