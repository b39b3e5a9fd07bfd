//! What the browser provides to the app.

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;
use std::task::Wake;

use unjam_app::{Language, Platform};
use wasm_bindgen_futures::spawn_local;

use super::faces::Atlases;
use super::solver::SolverWorker;
use super::storage::LocalStore;
use super::{camera, history};
use crate::message::{Message, Sender};

thread_local! {
    /// A waker must be able to cross threads and a sender cannot, so the waker finds it here.
    static WOKEN: OnceCell<Sender> = const { OnceCell::new() };
}

struct PageWaker;

impl Wake for PageWaker {
    fn wake(self: Arc<Self>) {
        if let Some(sender) = WOKEN.with(|woken| woken.get().cloned()) {
            spawn_local(async move { _ = sender.send(Message::Woken) });
        }
    }
}

pub fn wake_through(sender: &Sender) {
    WOKEN.with(|woken| _ = woken.set(sender.clone()));
}

pub fn platform(
    browser_language: Language,
    worker: Rc<SolverWorker>,
    store: LocalStore,
) -> Platform {
    let random = || (js_sys::Math::random() * f64::from(u32::MAX)) as u64;
    Platform {
        worker,
        atlases: Rc::new(Atlases { can_see_records: store.0.is_some() }),
        store: Rc::new(store),
        waker: Arc::new(PageWaker).into(),
        browser_language,
        site: history::site(),
        lacks_camera: camera::lack().is_some(),
        seed: random() << 32 | random(),
        now: js_sys::Date::now() as u64,
    }
}
