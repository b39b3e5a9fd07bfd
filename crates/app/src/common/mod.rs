//! What several features share: fingers, long jobs, notices and settings.

mod button;
mod condition;
mod finger;
mod job;
mod notice;
mod settings;
mod tally;

pub use button::{Button, Command};
pub use condition::Condition;
pub use finger::{Carried, Finger, Point};
pub use job::{Job, PAGE_BUDGET, Work};
pub use notice::{Guess, Loss, Notice, Offer, Remark};
pub use settings::{Pace, Settings};
pub use tally::{Counter, Length};
