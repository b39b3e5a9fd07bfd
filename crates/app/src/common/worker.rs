//! The app's end of the worker. The page carries requests and reports between the two.

use std::cell::RefCell;
use std::rc::Rc;

use unjam_core::{Count, Layout, Outcome, Position, Puzzle};
use unjam_worker::{Answer, Report, Request, Task};

use super::job::{Job, Work};

/// The most memory that a search may hold in a browser, in bytes.
pub const PAGE_BUDGET: usize = 256_000_000;

/// Its clones share one mailbox.
#[derive(Clone, Default)]
pub struct Worker(Rc<RefCell<Mailbox>>);

#[derive(Default)]
struct Mailbox {
    requests: Vec<Request>,
    /// The number of the latest task, which is the only one that counts.
    task: u32,
    positions: usize,
    progress: Progress,
    /// The last board to be prepared for, with no pieces.
    prepared: Option<Layout>,
}

#[derive(Default)]
enum Progress {
    #[default]
    Running,
    Answered(Answer),
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    Usual,
    /// The user has asked for a proof, however long it takes.
    Unhurried,
}

impl Worker {
    pub fn take_requests(&self) -> Vec<Request> {
        std::mem::take(&mut self.0.borrow_mut().requests)
    }

    pub fn receive(&self, Report { task, positions, answer }: Report) {
        let mut mailbox = self.0.borrow_mut();
        if task == mailbox.task {
            mailbox.positions = positions;
            mailbox.progress = answer.map_or(Progress::Running, Progress::Answered);
        }
    }

    /// The worker could not be loaded, or has stopped.
    pub fn fail(&self) {
        self.0.borrow_mut().progress = Progress::Failed;
    }

    /// Has the tables that such a board needs built before they are asked for.
    pub(crate) fn prepare(&self, layout: &Layout) {
        let (mut bare, mut mailbox) = (layout.clone(), self.0.borrow_mut());
        bare.pieces.clear();
        if layout.rules().needs_tables(layout) && mailbox.prepared.as_ref() != Some(&bare) {
            mailbox.requests.push(Request::Prepare(bare.clone()));
            mailbox.prepared = Some(bare);
        }
    }

    /// The job comes to `None` if the worker fails.
    pub(crate) fn run(&self, task: Task) -> Job<Option<Answer>> {
        let mut mailbox = self.0.borrow_mut();
        let number = mailbox.task + 1;
        (mailbox.task, mailbox.positions, mailbox.progress) = (number, 0, Progress::Running);
        mailbox.requests.push(Request::Start(number, task));
        Job::new(Remote { worker: self.clone(), number })
    }

    pub(crate) fn search(
        &self,
        puzzle: &Puzzle,
        from: &Position,
        count: Count,
        effort: Effort,
    ) -> Job<Option<Outcome>> {
        let (layout, from) = (puzzle.layout().clone(), from.clone());
        let patience = (effort == Effort::Usual).then(|| layout.rules().patience());
        let task = Task::Solve { layout, from, count, budget: PAGE_BUDGET, patience };
        self.run(task).map(|answer| match answer? {
            Answer::Outcome(outcome) => Some(outcome),
            _ => None,
        })
    }
}

struct Remote {
    worker: Worker,
    number: u32,
}

impl Work for Remote {
    type Output = Option<Answer>;

    fn advance(&mut self) -> Option<Option<Answer>> {
        match std::mem::take(&mut self.worker.0.borrow_mut().progress) {
            Progress::Running => None,
            Progress::Answered(answer) => Some(Some(answer)),
            Progress::Failed => Some(None),
        }
    }

    fn positions(&self) -> usize {
        self.worker.0.borrow().positions
    }

    fn is_waiting(&self) -> bool {
        matches!(self.worker.0.borrow().progress, Progress::Running)
    }
}

impl Drop for Remote {
    fn drop(&mut self) {
        self.worker.0.borrow_mut().requests.push(Request::Cancel(self.number));
    }
}
