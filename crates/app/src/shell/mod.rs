//! The app as a whole. It holds the library, one screen and the dialogs, and hands each action to
//! its owner.

mod app;
mod keeping;
pub mod keys;
mod notices;
mod opening;
mod playing;

pub use app::{App, Platform};
