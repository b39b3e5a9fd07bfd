//! The page's long work, for `www/app/solver-worker.js`.

use js_sys::Date;
use unjam_worker::{Host, Report};
use wasm_bindgen::prelude::*;

/// The worker looks for new requests after this many milliseconds of work.
const TURN: u64 = 40;

#[derive(Default)]
#[wasm_bindgen]
pub struct Solver(Host);

#[wasm_bindgen]
impl Solver {
    pub fn load() -> Self {
        console_error_panic_hook::set_once();
        Self::default()
    }

    pub fn receive(&mut self, request: &[u8]) {
        self.0.receive(postcard::from_bytes(request).unwrap_throw(), now());
    }

    #[wasm_bindgen(getter = isBusy)]
    pub fn is_busy(&self) -> bool {
        self.0.is_busy()
    }

    /// Works for one turn, and gives a report if there is a task.
    pub fn work(&mut self) -> Option<Vec<u8>> {
        let (end, mut report) = (now() + TURN, None::<Report>);
        while self.0.is_busy() && now() < end {
            report = self.0.advance(now());
            if report.as_ref().is_some_and(|report| report.answer.is_some()) {
                break;
            }
        }
        postcard::to_allocvec(&report?).ok()
    }
}

fn now() -> u64 {
    Date::now() as u64
}
