//! The browser's services, one a file.

pub mod animation;
pub mod backup;
mod bytes;
pub mod camera;
pub mod camera_app;
pub mod device;
pub mod faces;
pub mod files;
pub mod history;
pub mod home_screen;
pub mod locales;
pub mod metronome;
mod optional;
pub mod pictures;
pub mod platform;
pub mod reader;
pub mod share;
pub mod solver;
pub mod sounds;
pub mod speech;
pub mod storage;
pub mod text;
pub mod wake_lock;
mod worker;
