//! Long work, done a slice at a time so that the page can paint and answer in between.

use unjam_core::{Engine, Outcome, RepairSearch, Search, Suspect};

/// The most memory that a search in the page may hold, in bytes.
pub const PAGE_BUDGET: usize = 256_000_000;

pub trait Work {
    type Output;

    /// Does about a millisecond's worth. `None` means that there is more.
    fn advance(&mut self) -> Option<Self::Output>;
    /// How many positions have been tried.
    fn positions(&self) -> usize;
    /// Ends early with the best that it has, if it has anything.
    fn settle(&mut self) -> Option<Self::Output> {
        None
    }
}

impl Work for Search {
    type Output = Outcome;

    fn advance(&mut self) -> Option<Outcome> {
        Engine::advance(self.as_mut())
    }

    fn positions(&self) -> usize {
        self.states()
    }

    fn settle(&mut self) -> Option<Outcome> {
        self.best_so_far()
    }
}

impl Work for RepairSearch {
    type Output = Vec<Suspect>;

    fn advance(&mut self) -> Option<Vec<Suspect>> {
        RepairSearch::advance(self)
    }

    fn positions(&self) -> usize {
        RepairSearch::positions(self)
    }
}

/// Some work, with what is to be made of its result. Dropping it cancels it.
pub struct Job<T>(Box<dyn Work<Output = T>>);

impl<T> Job<T> {
    pub fn new<W: Work + 'static>(work: W, finish: impl FnOnce(W::Output) -> T + 'static) -> Self {
        Self(Box::new(Finishing { work, finish: Some(finish) }))
    }

    pub fn done(result: T) -> Self
    where
        T: 'static,
    {
        Self(Box::new(Ready(Some(result))))
    }

    /// The same work, with something more made of its result.
    pub fn map<U>(self, finish: impl FnOnce(T) -> U + 'static) -> Job<U>
    where
        T: 'static,
    {
        Job::new(self, finish)
    }
}

impl<T> Work for Job<T> {
    type Output = T;

    fn advance(&mut self) -> Option<T> {
        self.0.advance()
    }

    fn positions(&self) -> usize {
        self.0.positions()
    }

    fn settle(&mut self) -> Option<T> {
        self.0.settle()
    }
}

struct Ready<T>(Option<T>);

impl<T> Work for Ready<T> {
    type Output = T;

    fn advance(&mut self) -> Option<T> {
        self.0.take()
    }

    fn positions(&self) -> usize {
        0
    }
}

struct Finishing<W, F> {
    work: W,
    finish: Option<F>,
}

impl<W: Work, T, F: FnOnce(W::Output) -> T> Work for Finishing<W, F> {
    type Output = T;

    fn advance(&mut self) -> Option<T> {
        let output = self.work.advance()?;
        self.finish.take().map(|finish| finish(output))
    }

    fn positions(&self) -> usize {
        self.work.positions()
    }

    fn settle(&mut self) -> Option<T> {
        let output = self.work.settle()?;
        self.finish.take().map(|finish| finish(output))
    }
}
