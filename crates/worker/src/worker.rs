//! How the app asks for long work.

use std::pin::Pin;

use unjam_core::Layout;

use crate::messages::{Answer, Request};

/// The worker could not be loaded, or has died or stalled, and so has the one that replaced it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorkerFailed;

pub type Pending<T> = Pin<Box<dyn Future<Output = T>>>;

/// It does its requests one at a time, in the order that they were asked for.
pub trait Worker {
    /// The request is sent at once. Dropping the future cancels it. The progress is the number of
    /// positions that have been tried.
    fn run(
        &self,
        request: Request,
        on_progress: Box<dyn Fn(usize)>,
    ) -> Pending<Result<Answer, WorkerFailed>>;

    /// Idle time goes to the tables that such a board needs. Calling it again for the same kind of
    /// board costs nothing.
    fn prepare(&self, layout: &Layout);
}
