//! What every search among pieces answers, whatever its packing.

/// Where each moved piece was and is, by its first cell.
pub type Shifts = Vec<(usize, usize)>;

pub enum End {
    Solved(Shifts),
    /// There may be a shorter way.
    Unproven(Shifts),
    Unsolvable,
    Limit,
}

pub trait Running {
    /// Does a slice of the work. `None` means that there is more.
    fn advance(&mut self) -> Option<End>;
    fn states(&self) -> usize;
    fn memory(&self) -> usize;

    /// Whether it has a solution that more work will soon make shorter.
    fn is_shortening(&self) -> bool {
        false
    }

    fn best_so_far(&self) -> Option<Shifts> {
        None
    }
}

/// Stands in where no search is needed to show that there is no solution.
pub struct Hopeless;

impl Running for Hopeless {
    fn advance(&mut self) -> Option<End> {
        Some(End::Unsolvable)
    }

    fn states(&self) -> usize {
        0
    }

    fn memory(&self) -> usize {
        0
    }
}

/// One search, and another in its place if it gives up.
pub struct OrElse {
    running: Box<dyn Running>,
    start_other: Option<Box<dyn FnOnce() -> Box<dyn Running>>>,
}

impl OrElse {
    pub fn boxed(
        first: impl Running + 'static,
        start_other: impl FnOnce() -> Box<dyn Running> + 'static,
    ) -> Box<dyn Running> {
        Box::new(Self { running: Box::new(first), start_other: Some(Box::new(start_other)) })
    }
}

impl Running for OrElse {
    fn advance(&mut self) -> Option<End> {
        match self.running.advance()? {
            End::Limit if let Some(start_other) = self.start_other.take() => {
                self.running = start_other();
                None
            }
            end => Some(end),
        }
    }

    fn states(&self) -> usize {
        self.running.states()
    }

    fn memory(&self) -> usize {
        self.running.memory()
    }

    fn is_shortening(&self) -> bool {
        self.running.is_shortening()
    }

    fn best_so_far(&self) -> Option<Shifts> {
        self.running.best_so_far()
    }
}
