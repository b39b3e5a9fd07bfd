//! The worker for long searches, `www/app/solver-worker.js`, which starts on demand.

use std::cell::RefCell;
use std::rc::Rc;

use unjam_app::App;
use unjam_worker::Request;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent};

use super::bytes::{decode, encode};
use crate::dom;
use crate::message::{Message, Sender};

#[wasm_bindgen(raw_module = "./phone.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = startSolver)]
    fn start_solver() -> Result<web_sys::Worker, JsValue>;
    #[wasm_bindgen(js_name = reportMissingFile)]
    fn report_missing_file();
}

#[derive(Clone, Default)]
pub struct SolverWorker(Rc<RefCell<Option<Running>>>);

struct Running {
    worker: web_sys::Worker,
    requests_sent: u32,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl SolverWorker {
    /// Passes on what the app has asked for since the last call.
    pub fn follow(&self, app: &App, sender: &Sender) {
        for request in app.worker().take_requests() {
            if self.0.borrow().is_none() && !matches!(request, Request::Cancel(_)) {
                self.0.replace(self.start(sender));
            }
            if let Some(running) = &mut *self.0.borrow_mut() {
                running.requests_sent += 1;
                let _ = running.worker.post_message(&encode(&request));
            }
        }
    }

    /// The next request starts another, since the signal may be back by then.
    pub fn give_up(&self) {
        self.0.take();
        report_missing_file();
    }

    /// Ends a worker that is idle and holds much memory, unless a later request is on its way to it.
    fn retire(&self, requests_received: u32) {
        self.0.borrow_mut().take_if(|running| running.requests_sent == requests_received);
    }

    fn start(&self, sender: &Sender) -> Option<Running> {
        let worker =
            start_solver().inspect_err(|_| _ = sender.send(Message::Reported(None))).ok()?;
        let (this, to_page) = (self.clone(), sender.clone());
        dom::listen(&worker, "message", move |event: MessageEvent| match event.data().as_f64() {
            Some(requests_received) => this.retire(requests_received as u32),
            None => _ = to_page.send(Message::Reported(decode(event.data()))),
        });
        let to_page = sender.clone();
        dom::listen(&worker, "error", move |_: Event| _ = to_page.send(Message::Reported(None)));
        Some(Running { worker, requests_sent: 0 })
    }
}
