//! Long work, done a slice at a time so that the page can paint and answer in between.

pub trait Work {
    type Output;

    /// Does about a millisecond's worth. `None` means that there is more.
    fn advance(&mut self) -> Option<Self::Output>;
    /// How many positions have been tried.
    fn positions(&self) -> usize;
    /// Nothing can be done until the worker has answered.
    fn is_waiting(&self) -> bool {
        false
    }
}

/// Some work, with what is to follow it. Dropping it cancels it.
pub struct Job<T>(Box<dyn Work<Output = T>>);

impl<T: 'static> Job<T> {
    pub fn new(work: impl Work<Output = T> + 'static) -> Self {
        Self(Box::new(work))
    }

    pub fn done(result: T) -> Self {
        Self::new(Ready(Some(result)))
    }

    /// The same work, with something more made of its result.
    pub fn map<U: 'static>(self, finish: impl FnOnce(T) -> U + 'static) -> Job<U> {
        self.then(|result| Job::done(finish(result)))
    }

    /// The same work, and then some that depends on its result.
    pub fn then<U: 'static>(self, next: impl FnOnce(T) -> Job<U> + 'static) -> Job<U> {
        Job::new(Chain { first: self, next: Some(Box::new(next)), second: None })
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

    fn is_waiting(&self) -> bool {
        self.0.is_waiting()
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

struct Chain<T, U> {
    first: Job<T>,
    next: Option<Box<dyn FnOnce(T) -> Job<U>>>,
    second: Option<Job<U>>,
}

impl<T: 'static, U> Work for Chain<T, U> {
    type Output = U;

    fn advance(&mut self) -> Option<U> {
        if self.second.is_none() {
            let result = self.first.advance()?;
            // The first work's memory is let go before the second starts.
            self.first = Job::new(Ready(None));
            self.second = self.next.take().map(|next| next(result));
        }
        self.second.as_mut()?.advance()
    }

    fn positions(&self) -> usize {
        self.second.as_ref().map_or_else(|| self.first.positions(), Job::positions)
    }

    fn is_waiting(&self) -> bool {
        self.second.as_ref().map_or_else(|| self.first.is_waiting(), Job::is_waiting)
    }
}
