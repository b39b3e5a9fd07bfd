//! Watching the real toy through the camera.

mod lens;
mod orientation;
mod session;
mod view;

pub use lens::{Lens, better_lens, next_lens, usable_lenses};
pub use session::{Camera, CameraAction, CameraControls, CameraEvent, CameraStage, Frame};
pub use view::LiveView;
