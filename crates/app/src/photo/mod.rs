//! Reading a board from a picture.

mod session;

pub use session::{Draft, PhotoCheck, PhotoFailure, PhotoReport};
