//! The picture reader, which `www/app/photo-reader.js` runs in a worker that starts on demand.

use std::cell::RefCell;

use js_sys::{Function, Promise, Uint8Array};
use serde::de::DeserializeOwned;
use unjam_app::{PhotoAction, PhotoFailure, ReadRequest};
use unjam_core::{AtlasId, Corners, FrameReport, Layout, Sighting};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{AbortSignal, File, ImageData};

use super::bytes::{decode, encode};
use super::{faces, worker};
use crate::dom;
use crate::message::Sender;

#[wasm_bindgen]
extern "C" {
    /// The `Reader` of `photo-reader.js`.
    type Client;
    /// Gives the pixels, or the name of a `PhotoFailure`.
    #[wasm_bindgen(method)]
    fn decode(this: &Client, file: &File, signal: &AbortSignal) -> Promise;
    #[wasm_bindgen(method)]
    fn read(
        this: &Client,
        pixels: &ImageData,
        guidance: &Uint8Array,
        atlas: Option<AtlasId>,
        signal: &AbortSignal,
    ) -> Promise;
    #[wasm_bindgen(method)]
    fn see(
        this: &Client,
        pixels: &ImageData,
        believed: &Uint8Array,
        is_first: bool,
        atlas: Option<AtlasId>,
        signal: &AbortSignal,
    ) -> Promise;
}

pub struct Reader {
    /// It takes a callback for progress, and promises a `Client`.
    start: Function,
    on_progress: JsValue,
    started: RefCell<Option<Promise>>,
}

impl Reader {
    pub fn new(start: Function, sender: Sender) -> Self {
        let report = move |percent| sender.act(PhotoAction::Loaded(percent));
        let on_progress = Closure::<dyn Fn(u8)>::new(report).into_js_value();
        Self { start, on_progress, started: RefCell::default() }
    }

    /// Starts loading the reader, if that has not begun.
    pub fn prepare(&self) -> Promise {
        let start = || {
            let started = self.start.call1(&JsValue::NULL, &self.on_progress).unwrap_throw();
            // The first request reports a failure.
            let promise = Promise::from(started);
            let watched = promise.clone();
            spawn_local(async { _ = dom::settled(Ok(watched)).await });
            promise
        };
        self.started.borrow_mut().get_or_insert_with(start).clone()
    }

    pub async fn decode(&self, file: &File) -> Result<ImageData, PhotoFailure> {
        let decoded = self.ask(|client, signal| client.decode(file, signal)).await?;
        decoded
            .dyn_into()
            .map_err(|name| name.as_string().unwrap_or_default().parse().unwrap_throw())
    }

    pub async fn read(
        &self,
        pixels: &ImageData,
        ReadRequest { corners, read_as, .. }: ReadRequest,
        known: Option<Layout>,
    ) -> Result<Sighting, PhotoFailure> {
        let atlas = known.as_ref().and_then(|layout| layout.atlases().next());
        let guidance = encode(&(corners, read_as, known));
        let sighting =
            self.ask(|client, signal| client.read(pixels, &guidance, atlas, signal)).await?;
        Ok(without_atlas(sighting))
    }

    pub async fn see(
        &self,
        frame: &ImageData,
        believed: Option<&Layout>,
        marked: Option<Corners>,
        is_first: bool,
    ) -> Result<FrameReport, PhotoFailure> {
        let atlas = believed.and_then(|layout| layout.atlases().next());
        let believed = encode(&(believed, marked));
        let report = self
            .ask(|client, signal| client.see(frame, &believed, is_first, atlas, signal))
            .await?;
        Ok(without_atlas(report))
    }

    async fn ask(
        &self,
        send: impl FnOnce(&Client, &AbortSignal) -> Promise,
    ) -> Result<JsValue, PhotoFailure> {
        let Ok(client) = dom::settled(Ok(self.prepare())).await else {
            // The next call fetches the script again, since the network may be back by then.
            self.started.take();
            return Err(PhotoFailure::NoReader);
        };
        let answer = worker::request(|signal| send(client.unchecked_ref(), signal));
        answer.await.map_err(|_| PhotoFailure::NoReader)
    }
}

/// Takes from an answer the atlas of faces that may follow what was found.
fn without_atlas<T: DeserializeOwned>(answer: JsValue) -> T {
    let (found, atlas): (T, Option<(AtlasId, u32, Vec<u8>)>) = decode(answer).unwrap_throw();
    if let Some((id, width, rgba)) = atlas {
        faces::add_atlas(id, width, &rgba);
    }
    found
}
