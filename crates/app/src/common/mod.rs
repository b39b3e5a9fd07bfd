//! Small types that several features share.

mod button;
mod camera_failure;
mod child;
mod condition;
mod finger;
mod id;
mod notice;
mod screen;
mod sentences;
mod sound;
mod tally;
mod task;

pub use button::{Button, ButtonState, Command};
pub use camera_failure::CameraFailure;
pub use child::{Child, Prize};
pub use condition::Condition;
pub use finger::{Carried, Finger, Point};
pub use id::{AttemptId, BoardId, Time};
pub use notice::{GoalChange, Guess, Loss, Notice, Remark, RestoreReport, Stop};
pub use screen::ScreenName;
pub use sentences::Sentences;
pub use sound::{Material, Sound};
pub use tally::Length;
pub use task::{Activity, Effort, PAGE_BUDGET, Requests, Task};
