//! Keeps the screen on in the player, where the browser allows.

use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::Event;

use crate::{dom, page};

#[derive(Default)]
pub struct WakeLock {
    /// The promise of the lock.
    requested: Option<Result<JsValue, JsValue>>,
}

impl WakeLock {
    pub fn hold(&mut self, is_wanted: bool) {
        if is_wanted && self.requested.is_none() {
            let locks = dom::get(&dom::window().navigator(), "wakeLock");
            let request = dom::call(&locks, "request", &["screen".into()]);
            self.requested = Some(request.clone());
            // Awaited only so that a refusal is not reported as an error.
            spawn_local(async { _ = dom::settled(request).await });
        } else if let Some(request) = self.requested.take_if(|_| !is_wanted) {
            spawn_local(async {
                _ = dom::settled(request).await.map(|lock| dom::call(&lock, "release", &[]))
            });
        }
    }
}

pub fn listen() {
    // The browser drops the lock whenever the page is hidden.
    dom::listen(&dom::document(), "visibilitychange", |_: Event| {
        page::with(|page| {
            page.wake_lock.hold(!dom::document().hidden() && page.app.playing().is_some())
        });
    });
}
