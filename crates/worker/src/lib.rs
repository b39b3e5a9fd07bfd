//! The long work that the page leaves to a worker. The page's build takes only the messages from
//! here, and the worker's takes the [`Host`].
//!
//! These items serve the project's own crates, and are not a stable interface.

mod host;
mod messages;
mod puzzles;

pub use host::Host;
pub use messages::{Answer, NewPuzzle, Order, QrCode, Report, Request, Task};
