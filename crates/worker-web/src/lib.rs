//! The page's long work, as a service of `www/app/worker-host.js`.

use js_sys::{Date, Uint8Array};
use unjam_worker::{Host, HostMessage, Report};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub type Outbox;
    #[wasm_bindgen(method)]
    fn progress(this: &Outbox, id: u32, positions: usize);
    #[wasm_bindgen(method)]
    fn answer(this: &Outbox, id: u32, answer: Uint8Array);
}

#[wasm_bindgen]
pub struct Solver {
    host: Host,
    outbox: Outbox,
}

#[wasm_bindgen]
impl Solver {
    #[wasm_bindgen(constructor)]
    pub fn new(outbox: Outbox) -> Self {
        console_error_panic_hook::set_once();
        Self { host: Host::default(), outbox }
    }

    pub fn start(&mut self, id: u32, request: &[u8]) {
        self.host
            .receive(HostMessage::Start(id, postcard::from_bytes(request).unwrap_throw()), now());
    }

    pub fn cancel(&mut self, id: u32) {
        self.host.receive(HostMessage::Cancel(id), now());
    }

    pub fn prepare(&mut self, layout: &[u8]) {
        self.host.receive(HostMessage::Prepare(postcard::from_bytes(layout).unwrap_throw()), now());
    }

    #[wasm_bindgen(getter = isBusy)]
    pub fn is_busy(&self) -> bool {
        self.host.is_busy()
    }

    pub fn advance(&mut self) {
        let Some(Report { request, positions, answer }) = self.host.advance(now()) else { return };
        match answer {
            Some(answer) => self
                .outbox
                .answer(request, postcard::to_allocvec(&answer).unwrap_throw()[..].into()),
            None => self.outbox.progress(request, positions),
        }
    }
}

fn now() -> u64 {
    Date::now() as u64
}
