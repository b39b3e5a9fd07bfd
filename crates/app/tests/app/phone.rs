//! A phone in memory, and the tabs that are open on it.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Deref, DerefMut};
use std::rc::Rc;
use std::task::{Poll, Waker};

use unjam_app::*;
use unjam_core::{AtlasId, Layout};
use unjam_worker::{Answer, Host, HostMessage, Pending, Request, Worker, WorkerFailed};

use crate::driver::words_of;

#[derive(Default)]
pub struct MemoryStore {
    pub items: RefCell<BTreeMap<String, String>>,
    /// Every write then fails. A full store still takes a value that is no longer than the last.
    pub failure: Cell<Option<StoreError>>,
    pub bytes_written: Cell<usize>,
}

impl Store for MemoryStore {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        let grows = self.get(key).is_none_or(|held| held.len() < value.len());
        if let Some(error) =
            self.failure.get().filter(|&error| grows || error == StoreError::Blocked)
        {
            return Err(error);
        }
        self.bytes_written.set(self.bytes_written.get() + value.len());
        self.items.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        if self.failure.get() != Some(StoreError::Blocked) {
            self.items.borrow_mut().remove(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }
}

/// Its clones are the same phone.
#[derive(Clone, Default)]
pub struct Phone {
    pub store: Rc<MemoryStore>,
    pub atlases: Rc<RefCell<BTreeSet<AtlasId>>>,
    pub is_database_failing: Rc<Cell<bool>>,
    clock: Rc<Cell<u64>>,
}

/// The pictures that one tab holds.
pub struct Atlases {
    phone: Phone,
    pub held: RefCell<BTreeSet<AtlasId>>,
}

impl AtlasStore for Atlases {
    fn keep(
        &self,
        atlases: Vec<AtlasId>,
        removes_others: bool,
    ) -> Pending<Result<(), AtlasStoreFailed>> {
        if self.phone.is_database_failing.get() {
            return Box::pin(async { Err(AtlasStoreFailed) });
        }
        let (mut stored, mut held) = (self.phone.atlases.borrow_mut(), self.held.borrow_mut());
        stored.retain(|atlas| !removes_others || atlases.contains(atlas));
        for atlas in atlases {
            if stored.contains(&atlas) || held.contains(&atlas) {
                stored.insert(atlas);
                held.insert(atlas);
            }
        }
        Box::pin(async { Ok(()) })
    }

    fn is_shown(&self, atlas: AtlasId) -> bool {
        self.held.borrow().contains(&atlas)
    }
}

/// It works only while a test lets it.
#[derive(Default)]
pub struct TestWorker {
    state: Rc<RefCell<WorkerState>>,
    pub is_dead: Rc<Cell<bool>>,
    pub requests_asked: Cell<u32>,
}

#[derive(Default)]
struct WorkerState {
    host: Host,
    now: u64,
    answers: BTreeMap<u32, Answer>,
}

struct CancelOnDrop(Rc<RefCell<WorkerState>>, u32);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        let WorkerState { host, now, .. } = &mut *self.0.borrow_mut();
        host.receive(HostMessage::Cancel(self.1), *now);
    }
}

impl Worker for TestWorker {
    fn run(
        &self,
        request: Request,
        _: Box<dyn Fn(usize)>,
    ) -> Pending<Result<Answer, WorkerFailed>> {
        let number = self.requests_asked.replace(self.requests_asked.get() + 1);
        let WorkerState { host, now, .. } = &mut *self.state.borrow_mut();
        host.receive(HostMessage::Start(number, request), *now);
        let (guard, is_dead) = (CancelOnDrop(self.state.clone(), number), self.is_dead.clone());
        Box::pin(std::future::poll_fn(move |_| {
            let guard = &guard;
            match guard.0.borrow_mut().answers.remove(&guard.1) {
                _ if is_dead.get() => Poll::Ready(Err(WorkerFailed)),
                answer => answer.map_or(Poll::Pending, |answer| Poll::Ready(Ok(answer))),
            }
        }))
    }

    fn prepare(&self, _: &Layout) {}
}

impl TestWorker {
    /// Works until it has an answer or nothing to do. Each slice takes `pace` milliseconds.
    pub fn work(&self, pace: u64) {
        let WorkerState { host, now, answers } = &mut *self.state.borrow_mut();
        while let Some(report) = host.advance(*now) {
            *now += pace;
            if let Some(answer) = report.answer {
                answers.insert(report.request, answer);
                return;
            }
        }
    }

    /// The milliseconds that it has worked for.
    pub fn now(&self) -> u64 {
        self.state.borrow().now
    }
}

/// One tab.
pub struct Page {
    app: App,
    pub phone: Phone,
    pub worker: Rc<TestWorker>,
    pub atlases: Rc<Atlases>,
}

impl Phone {
    /// A phone on which an earlier release has left this.
    pub fn holding(stored: &str) -> Self {
        let phone = Self::default();
        phone.store.set("unjam", stored).unwrap();
        phone
    }

    /// Lets so many milliseconds pass, and gives the time.
    pub fn wait(&self, milliseconds: u64) -> u64 {
        self.clock.set(self.clock.get() + milliseconds);
        1_800_000_000_000 + self.clock.get()
    }

    pub fn open(&self, language: Language) -> Page {
        let (worker, now) = (Rc::new(TestWorker::default()), self.wait(1000));
        let atlases = Rc::new(Atlases { phone: self.clone(), held: RefCell::default() });
        let platform = Platform {
            worker: worker.clone(),
            store: self.store.clone(),
            atlases: atlases.clone(),
            waker: Waker::noop().clone(),
            browser_language: language,
            site: "https://example.org/".into(),
            lacks_camera: false,
            seed: next_seed(),
            now,
        };
        let words = words_of(stored_language(&*self.store).unwrap_or(language));
        Page { app: App::open(platform, words), phone: self.clone(), worker, atlases }
    }
}

/// No two tabs of a test have the same seed, even on two phones.
fn next_seed() -> u64 {
    thread_local!(static TABS: Cell<u64> = const { Cell::new(0) });
    TABS.set(TABS.get() + 1);
    TABS.get() << 32
}

impl Deref for Page {
    type Target = App;

    fn deref(&self) -> &App {
        &self.app
    }
}

impl DerefMut for Page {
    fn deref_mut(&mut self) -> &mut App {
        &mut self.app
    }
}
