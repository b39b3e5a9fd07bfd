//! Keeps the screen on, where the browser allows.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;

use super::optional::{self, WakeLockSentinel};
use crate::dom;

#[derive(Default)]
pub struct WakeLock(Rc<State>);

#[derive(Default)]
struct State {
    is_wanted: Cell<bool>,
    is_asking: Cell<bool>,
    /// The last lock granted.
    lock: RefCell<Option<WakeLockSentinel>>,
}

impl WakeLock {
    /// WebKit refuses without a recent tap, and any browser may take the lock back. So each call
    /// asks again, unless it is held.
    pub fn hold(&self, is_wanted: bool) {
        let state = self.0.clone();
        state.is_wanted.set(is_wanted);
        state.release_if_unwanted();
        if !is_wanted || state.is_held() || state.is_asking.get() {
            return;
        }
        let Some(locks) = optional::navigator().wake_lock() else { return };
        state.is_asking.set(true);
        let request = locks.request("screen");
        spawn_local(async move {
            let granted = dom::settled(request).await.ok().filter(JsValue::is_object);
            state.lock.replace(granted.map(JsCast::unchecked_into));
            state.is_asking.set(false);
            state.release_if_unwanted();
        });
    }
}

impl State {
    fn is_held(&self) -> bool {
        self.lock.borrow().as_ref().is_some_and(|lock| !lock.released())
    }

    fn release_if_unwanted(&self) {
        if !self.is_wanted.get()
            && self.is_held()
            && let Some(lock) = self.lock.take()
        {
            let _ = lock.release();
        }
    }
}
