//! What several features share: fingers, long jobs, notices and settings.

mod button;
mod camera_failure;
mod condition;
mod finger;
mod job;
mod notice;
mod screen;
mod sentences;
mod settings;
mod sound;
mod tally;
mod worker;

pub use button::{Button, ButtonState, Command};
pub use camera_failure::CameraFailure;
pub use condition::Condition;
pub use finger::{Carried, Finger, Point, Pointer};
pub use job::{Job, Work};
pub use notice::{GoalChange, Guess, Loss, Notice, Remark};
pub use screen::ScreenName;
pub use sentences::Sentences;
pub use settings::{Pace, Settings, SettingsAction};
pub use sound::Sound;
pub use tally::{Counter, Length};
pub use worker::{Effort, PAGE_BUDGET, Worker};
