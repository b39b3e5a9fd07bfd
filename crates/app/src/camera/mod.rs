//! Watching the real toy through the camera.

mod lens;
mod orientation;
mod session;
mod view;

pub use lens::{Lens, better_lens, next_lens, usable_lenses};
pub use session::{Camera, CameraAction, CameraControls, CameraStage, Frame, News};
pub use view::LiveView;
