//! Keeps a stream open while the app wants the camera, and shows the tracker one frame at a time.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::{Array, Promise};
use unjam_app::{
    App, CameraAction, CameraControls, CameraFailure, Frame, Lens, better_lens, next_lens,
    usable_lenses,
};
use unjam_core::{Corners, Finding, Layout};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{DomException, Element, ImageData, MediaDeviceInfo};

use super::reader::Reader;
use super::{optional, storage};
use crate::dom;
use crate::message::{Message, Sender, Source};

const LENS_KEY: &str = "unjam.lens";

/// These are milliseconds. With no new frame for this long, the last one is looked at again.
const FRAME_WAIT: u32 = 250;
/// A stream that has given no frame for this long is opened again. A phone can stop one unannounced.
const STALLED: u32 = 3000;
/// After so many such streams in a row, the camera is given up.
const MOST_STALLS: u32 = 3;

#[wasm_bindgen(raw_module = "./camera.js")]
extern "C" {
    #[derive(Clone)]
    type Stream;
    #[wasm_bindgen(static_method_of = Stream)]
    fn open(video: &Element, lens: Option<&str>) -> Promise;
    #[wasm_bindgen(method)]
    fn show(this: &Stream);
    #[wasm_bindgen(method)]
    fn play(this: &Stream);
    #[wasm_bindgen(method)]
    fn stop(this: &Stream);
    #[wasm_bindgen(method, getter)]
    fn lens(this: &Stream) -> String;
    #[wasm_bindgen(method, getter = isLive)]
    fn is_live(this: &Stream) -> bool;
    #[wasm_bindgen(method, getter = hasTorch)]
    fn has_torch(this: &Stream) -> bool;
    #[wasm_bindgen(method, js_name = setTorch)]
    fn set_torch(this: &Stream, is_on: bool);
    #[wasm_bindgen(method, getter = facingMode)]
    fn facing_mode(this: &Stream) -> String;
    #[wasm_bindgen(method)]
    fn lenses(this: &Stream) -> Promise;
    #[wasm_bindgen(method, js_name = nextFrame)]
    fn next_frame(this: &Stream, milliseconds: u32) -> Promise;
    #[wasm_bindgen(method, catch)]
    fn grab(this: &Stream) -> Result<Option<ImageData>, JsValue>;

    #[wasm_bindgen(js_name = isRecording)]
    fn is_recording() -> bool;
    fn record(
        frame: &ImageData,
        time: f64,
        believed: Option<String>,
        marked: Option<Vec<f32>>,
        finding: &str,
    );

    #[wasm_bindgen(js_name = facingModeOf)]
    fn facing_mode_of(lens: &MediaDeviceInfo) -> String;
}

/// Says why this browser can open no camera at all, if it cannot.
pub fn lack() -> Option<CameraFailure> {
    let is_secure = dom::window().is_secure_context();
    let failure = if is_secure { CameraFailure::Absent } else { CameraFailure::NoHttps };
    optional::navigator().media_devices().is_none().then_some(failure)
}

pub struct LiveCamera {
    video: Element,
    reader: Rc<Reader>,
    sender: Sender,
    watch: Option<Rc<Watch>>,
}

/// It lasts from the opening of the camera to its release.
#[derive(Default)]
struct Watch {
    is_over: Cell<bool>,
    stream: RefCell<Option<Stream>>,
    lenses: RefCell<Vec<Lens>>,
    believed: RefCell<Option<Layout>>,
    marked: Cell<Option<Corners>>,
    pause: Cell<u64>,
    is_torch_on: Cell<bool>,
    /// This is the time of the frame on the screen, until that frame has been looked at.
    shown_at: Cell<Option<u64>>,
    /// These belong to the stream that is open.
    frames: Cell<u32>,
    is_stalled: Cell<bool>,
}

impl LiveCamera {
    pub fn new(video: Element, reader: Rc<Reader>, sender: Sender) -> Self {
        Self { video, reader, sender, watch: None }
    }

    pub fn follow(&mut self, app: &App) {
        let Some(camera) = app.camera().filter(|_| !dom::document().hidden()) else {
            return self.release();
        };
        let watch = self.watch.clone().unwrap_or_else(|| self.start());
        watch.believed.replace(app.believed());
        watch.marked.set(camera.marked_corners());
        watch.pause.set(camera.pause());
        if watch.is_torch_on.replace(camera.is_torch_on()) != camera.is_torch_on()
            && let Some(stream) = &*watch.stream.borrow()
        {
            stream.set_torch(camera.is_torch_on());
        }
    }

    pub fn switch_lens(&mut self) {
        let Some(watch) = self.watch.clone() else { return };
        let open = watch.stream.borrow().as_ref().map(Stream::lens).unwrap_or_default();
        if let Some(lens) = next_lens(&watch.lenses.borrow(), &open) {
            storage::set_note(LENS_KEY, Some(&lens.id));
        }
        self.release();
        self.start();
    }

    fn release(&mut self) {
        if let Some(watch) = self.watch.take() {
            watch.is_over.set(true);
            watch.stop_stream();
        }
    }

    fn start(&mut self) -> Rc<Watch> {
        let watch = self.watch.insert(Rc::default()).clone();
        let (video, reader, sender) =
            (self.video.clone(), self.reader.clone(), self.sender.clone());
        let running = watch.clone();
        spawn_local(async move {
            if let Err(failure) = running.run(&video, &reader, &sender).await
                && !running.is_over.get()
            {
                sender.act(CameraAction::Failed(failure));
            }
        });
        watch
    }
}

impl Watch {
    async fn run(
        self: &Rc<Self>,
        video: &Element,
        reader: &Reader,
        sender: &Sender,
    ) -> Result<(), CameraFailure> {
        lack().map_or(Ok(()), Err)?;
        let mut stalls = 0;
        while stalls < MOST_STALLS {
            let Some(stream) = self.open_best(video).await? else { return Ok(()) };
            let has_other_lens = self.lenses.borrow().len() > 1;
            let controls = CameraControls { has_torch: stream.has_torch(), has_other_lens };
            _ = reader.prepare();
            sender.act(CameraAction::Opened(controls));
            self.frames.set(0);
            self.is_stalled.set(false);
            spawn_local(self.clone().report_frames(stream.clone(), sender.clone()));
            self.look(&stream, reader, sender).await?;
            stalls = if self.frames.get() > 1 { 1 } else { stalls + 1 };
        }
        Err(CameraFailure::Stopped)
    }

    /// Gives `None` if the camera was released meanwhile.
    async fn open_best(&self, video: &Element) -> Result<Option<Stream>, CameraFailure> {
        let Some(first) = self.open(video, None).await? else { return Ok(None) };
        let listed = dom::settled(Ok(first.lenses())).await.unwrap_or_default();
        let devices = listed.dyn_into::<Array>().unwrap_or_default().into_iter();
        let lens = |device: MediaDeviceInfo| Lens {
            id: device.device_id(),
            label: device.label(),
            facing_mode: facing_mode_of(&device),
        };
        let lenses = devices.map(JsCast::unchecked_into).map(lens).collect();
        let lenses = usable_lenses(lenses, &first.facing_mode());
        let better =
            better_lens(&lenses, &first.lens(), storage::note(LENS_KEY).as_deref()).cloned();
        self.lenses.replace(lenses);
        let Some(better) = better else { return Ok(Some(first).filter(|_| !self.is_over.get())) };
        match self.open(video, Some(&better.id)).await {
            Err(_) => self.open(video, None).await,
            opened => opened,
        }
    }

    async fn open(
        &self,
        video: &Element,
        lens: Option<&str>,
    ) -> Result<Option<Stream>, CameraFailure> {
        // Most phones can have only one lens open.
        self.stop_stream();
        if self.is_over.get() {
            return Ok(None);
        }
        let opened = dom::settled(Ok(Stream::open(video, lens))).await;
        let name = |error: JsValue| error.dyn_into::<DomException>().map(|error| error.name());
        let stream: Stream = opened
            .map_err(|error| CameraFailure::of_error(&name(error).unwrap_or_default()))?
            .unchecked_into();
        if self.is_over.get() {
            stream.stop();
            return Ok(None);
        }
        stream.show();
        self.stream.replace(Some(stream.clone()));
        Ok(Some(stream))
    }

    fn stop_stream(&self) {
        if let Some(stream) = self.stream.take() {
            stream.stop();
        }
    }

    /// Has the marks redrawn at each frame, until the stream stalls or is released.
    async fn report_frames(self: Rc<Self>, stream: Stream, sender: Sender) {
        let mut waited = 0;
        while waited < STALLED && !self.is_over.get() {
            stream.play();
            let came = dom::settled(Ok(stream.next_frame(FRAME_WAIT))).await;
            waited += FRAME_WAIT;
            if came.is_ok_and(|came| came.is_truthy()) && stream.is_live() {
                self.frames.update(|frames| frames + 1);
                waited = 0;
            }
            self.shown_at.set(Some(dom::now() as u64));
            sender.send(Message::Shown);
        }
        self.is_stalled.set(true);
    }

    async fn look(
        &self,
        stream: &Stream,
        reader: &Reader,
        sender: &Sender,
    ) -> Result<(), CameraFailure> {
        let mut is_first = true;
        while !self.is_stalled.get() {
            let Some((time, Ok(Some(pixels)))) = self.shown_at.take().map(|at| (at, stream.grab()))
            else {
                _ = dom::settled(Ok(stream.next_frame(FRAME_WAIT))).await;
                continue;
            };
            let (believed, marked) = (self.believed.borrow().clone(), self.marked.get());
            let size = [pixels.width() as f32, pixels.height() as f32];
            let report =
                reader.see(&pixels, believed.as_ref(), marked, std::mem::take(&mut is_first)).await;
            let report = report.map_err(|_| CameraFailure::NoReader)?;
            if self.is_over.get() {
                break;
            }
            if is_recording() {
                let link = believed.as_ref().map(unjam_app::link::write);
                let marked = marked.as_ref().map(|corners| corners.as_flattened().to_vec());
                record(&pixels, time as f64, link, marked, report.finding.name());
            }
            if report.finding == Finding::NeedsStill
                && believed.is_none()
                && let Ok(Some(still)) = stream.grab()
            {
                sender.send(Message::Picture(Source::Pixels(still)));
                break;
            }
            sender.send(Message::Seen(Box::new(Frame { believed, size, time, report })));
            dom::sleep(self.pause.get() as i32).await;
        }
        Ok(())
    }
}
