//! Watching the real toy through the camera.

mod advice;
mod handles;
mod lens;
mod orientation;
mod projection;
mod seen;
mod session;
mod stillness;
mod view;

pub use lens::{Lens, better_lens, next_lens, usable_lenses};
pub use seen::Frame;
pub use session::{Camera, CameraAction, CameraControls, CameraEvent, CameraStage};
pub use view::{LiveStep, LiveView, Subject};
