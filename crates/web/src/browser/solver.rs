//! The worker for long searches, `www/app/solver-worker.js`, which starts on demand.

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

#[derive(Default)]
pub struct SolverWorker(Option<web_sys::Worker>);

impl SolverWorker {
    /// Passes on what the app has asked for since the last call.
    pub fn follow(&mut self, app: &App, sender: &Sender) {
        for request in app.worker().take_requests() {
            if self.0.is_none() && !matches!(request, Request::Cancel(_)) {
                self.0 = start(sender);
            }
            if let Some(worker) = &self.0 {
                let _ = worker.post_message(&encode(&request));
            }
        }
    }

    /// The next request starts another, since the signal may be back by then.
    pub fn give_up(&mut self) {
        if let Some(worker) = self.0.take() {
            worker.terminate();
        }
        report_missing_file();
    }
}

fn start(sender: &Sender) -> Option<web_sys::Worker> {
    let worker = start_solver().inspect_err(|_| _ = sender.send(Message::Reported(None))).ok()?;
    let to_page = sender.clone();
    dom::listen(&worker, "message", move |event: MessageEvent| {
        to_page.send(Message::Reported(decode(event.data())));
    });
    let to_page = sender.clone();
    dom::listen(&worker, "error", move |_: Event| _ = to_page.send(Message::Reported(None)));
    Some(worker)
}
