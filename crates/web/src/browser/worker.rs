//! Awaits the requests that `www/app/worker-client.js` makes of a worker.

use js_sys::Promise;
use unjam_worker::{Pending, WorkerFailed};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortController, AbortSignal};

struct AbortOnDrop(AbortController);

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}

/// Calls `send` at once. Dropping the future aborts the signal, which cancels the request.
pub fn request(
    send: impl FnOnce(&AbortSignal) -> Promise,
) -> Pending<Result<JsValue, WorkerFailed>> {
    let controller = AbortOnDrop(AbortController::new().unwrap_throw());
    let answer = JsFuture::from(send(&controller.0.signal()));
    Box::pin(async move {
        let _controller = controller;
        answer.await.map_err(|_| WorkerFailed)
    })
}
