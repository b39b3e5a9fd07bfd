//! Long work. It runs in the worker, is awaited, and is cancelled by being dropped.

use std::cell::Cell;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use unjam_core::{Count, Layout, Outcome, Position, Puzzle};
use unjam_worker::{Answer, Pending, Request, Worker, WorkerFailed};

use super::id::Time;

/// The most memory that a search may hold in a browser, in bytes.
pub const PAGE_BUDGET: usize = 256_000_000;
/// Work that ends within this many milliseconds is over before anyone could read that it has begun.
const BLINK: Time = 200;

/// Something that a screen or a dialog is waiting for.
pub struct Task<T> {
    future: Pending<T>,
    positions: Rc<Cell<usize>>,
    started: Time,
}

/// How a task stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Activity {
    /// The worker has tried so many positions.
    pub positions: usize,
    started: Time,
}

impl Activity {
    pub fn is_slow(self, now: Time) -> bool {
        now > self.started + BLINK
    }
}

impl<T> Task<T> {
    /// Starts `work`, which may make any number of requests through what it is given.
    pub fn start<F: Future<Output = T> + 'static>(
        worker: &Rc<dyn Worker>,
        now: Time,
        work: impl FnOnce(Requests) -> F,
    ) -> Self {
        let positions = Rc::new(Cell::new(0));
        let requests = Requests { worker: worker.clone(), positions: positions.clone() };
        Self { future: Box::pin(work(requests)), positions, started: now }
    }

    pub fn activity(&self) -> Activity {
        Activity { positions: self.positions.get(), started: self.started }
    }

    /// Gives the result once it has come, and then empties the slot.
    pub fn take_result(slot: &mut Option<Self>, waker: &Waker) -> Option<T> {
        let polled = slot.as_mut()?.future.as_mut().poll(&mut Context::from_waker(waker));
        let Poll::Ready(result) = polled else { return None };
        *slot = None;
        Some(result)
    }
}

/// In milliseconds. A hand that has just made a move is not ready for the next any sooner.
const BRIEF_PATIENCE: u32 = 250;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// A way is known already that will do, and no proof is to be expected.
    Brief,
    Usual,
    /// The user has asked for a proof, however long it takes.
    Unhurried,
}

/// Sends one task's requests to the worker, and notes their progress.
pub struct Requests {
    worker: Rc<dyn Worker>,
    positions: Rc<Cell<usize>>,
}

impl Requests {
    pub async fn ask(&self, request: Request) -> Result<Answer, WorkerFailed> {
        let positions = self.positions.clone();
        self.worker.run(request, Box::new(move |tried| positions.set(tried))).await
    }

    pub async fn search(
        &self,
        puzzle: &Puzzle,
        from: Position,
        count: Count,
        effort: Effort,
    ) -> Result<Outcome, WorkerFailed> {
        let layout: Layout = puzzle.layout().clone();
        let patience = match effort {
            Effort::Brief => Some(BRIEF_PATIENCE),
            Effort::Usual => Some(layout.rules().patience(&layout)),
            Effort::Unhurried => None,
        };
        match self
            .ask(Request::Solve { layout, from, count, budget: PAGE_BUDGET, patience })
            .await?
        {
            Answer::Outcome(outcome) => Ok(outcome),
            _ => Err(WorkerFailed),
        }
    }
}
