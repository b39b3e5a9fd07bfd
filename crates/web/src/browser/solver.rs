//! The worker for searches and new puzzles, `www/app/solver-worker.js`.

use std::cell::RefCell;

use js_sys::{Promise, Uint8Array};
use unjam_app::PAGE_BUDGET;
use unjam_core::{Count, Layout, Puzzle, Toy};
use unjam_worker::{Answer, Pending, Request, Worker, WorkerFailed};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::AbortSignal;

use super::bytes::{decode, encode};
use super::worker;

/// Its search is brief, but long enough for the browser to optimise the code.
const WARM_UP_BOARD: &str = "GBB.L./GHI.LM/GHIAAM/CCCK.M/..JKDD/EEJFF.";

#[wasm_bindgen(raw_module = "./worker-client.js")]
extern "C" {
    type WorkerClient;
    #[wasm_bindgen(constructor)]
    fn new(script: &str) -> WorkerClient;
    #[wasm_bindgen(method)]
    fn ask(
        this: &WorkerClient,
        request: &Uint8Array,
        signal: &AbortSignal,
        on_progress: &Closure<dyn Fn(usize)>,
    ) -> Promise;
    #[wasm_bindgen(method)]
    fn prepare(this: &WorkerClient, layout: &Uint8Array);
}

pub struct SolverWorker {
    client: WorkerClient,
    /// The last board that was prepared for, without its pieces.
    prepared: RefCell<Option<Layout>>,
}

impl SolverWorker {
    /// Nothing is fetched until the first request.
    pub fn new() -> Self {
        Self { client: WorkerClient::new("solver-worker.js"), prepared: RefCell::default() }
    }

    /// Starts the worker and has it solve a small board, so that the first Solve does not wait for
    /// the browser to fetch and compile the search.
    pub fn warm_up(&self) {
        let Some(request) = small_search() else { return };
        let answer = self.run(request, Box::new(|_| {}));
        spawn_local(async { _ = answer.await });
    }
}

fn small_search() -> Option<Request> {
    let rules = Toy::default().rules();
    let layout = rules.own_board(rules.usual_size(), WARM_UP_BOARD)?;
    let from = Puzzle::new(layout.clone()).ok()?.start();
    Some(Request::Solve { layout, from, count: Count::Moves, budget: PAGE_BUDGET, patience: None })
}

impl Worker for SolverWorker {
    fn run(
        &self,
        request: Request,
        on_progress: Box<dyn Fn(usize)>,
    ) -> Pending<Result<Answer, WorkerFailed>> {
        let on_progress = Closure::wrap(on_progress);
        let answer =
            worker::request(|signal| self.client.ask(&encode(&request), signal, &on_progress));
        Box::pin(async move {
            let _on_progress = on_progress;
            decode(answer.await?).ok_or(WorkerFailed)
        })
    }

    fn prepare(&self, layout: &Layout) {
        if !layout.rules().needs_tables(layout) {
            return;
        }
        let mut bare = layout.clone();
        bare.pieces.clear();
        if self.prepared.borrow().as_ref() != Some(&bare) {
            self.client.prepare(&encode(&bare));
            self.prepared.replace(Some(bare));
        }
    }
}
