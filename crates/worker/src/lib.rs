//! The long work that the page leaves to a worker. The page asks through a [`Worker`], and the
//! [`Host`] does the work.
//!
//! These items serve the project's own crates, and are not a stable interface.

mod host;
mod messages;
mod puzzles;
mod worker;

pub use host::Host;
pub use messages::{Answer, HostMessage, NewPuzzle, Order, QrCode, Report, Request};
pub use worker::{Pending, Worker, WorkerFailed};
