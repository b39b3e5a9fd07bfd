//! Reading a board from a picture.

mod session;

pub use session::{Corrected, PhotoCheck, PhotoFailure, PhotoReport};
