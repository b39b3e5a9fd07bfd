//! The services that a browser may lack. web-sys declares them as always there, or not at all.

use js_sys::{Object, Promise};
use wasm_bindgen::prelude::*;
use web_sys::{Clipboard, ShareData, SpeechSynthesis, StorageManager};

use crate::dom;

#[wasm_bindgen]
extern "C" {
    pub type Window;
    #[wasm_bindgen(method, getter = speechSynthesis)]
    pub fn speech_synthesis(this: &Window) -> Option<SpeechSynthesis>;

    pub type Navigator;
    #[wasm_bindgen(method, getter)]
    pub fn clipboard(this: &Navigator) -> Option<Clipboard>;
    #[wasm_bindgen(method, getter)]
    pub fn storage(this: &Navigator) -> Option<StorageManager>;
    #[wasm_bindgen(method, getter = wakeLock)]
    pub fn wake_lock(this: &Navigator) -> Option<WakeLock>;
    #[wasm_bindgen(method, getter = mediaDevices)]
    pub fn media_devices(this: &Navigator) -> Option<Object>;
    #[wasm_bindgen(method, getter = serviceWorker)]
    pub fn service_worker(this: &Navigator) -> Option<Object>;
    /// Whether the page was opened from the home screen. Only iOS says.
    #[wasm_bindgen(method, getter)]
    pub fn standalone(this: &Navigator) -> Option<bool>;
    /// Gives an error at once where there is no share sheet.
    #[wasm_bindgen(method, catch)]
    pub fn share(this: &Navigator, data: &ShareData) -> Result<Promise, JsValue>;

    pub type WakeLock;
    #[wasm_bindgen(method, catch)]
    pub fn request(this: &WakeLock, kind: &str) -> Result<Promise, JsValue>;

    pub type WakeLockSentinel;
    #[wasm_bindgen(method, getter)]
    pub fn released(this: &WakeLockSentinel) -> bool;
    #[wasm_bindgen(method, catch)]
    pub fn release(this: &WakeLockSentinel) -> Result<(), JsValue>;
}

pub fn window() -> Window {
    dom::window().unchecked_into()
}

pub fn navigator() -> Navigator {
    dom::window().navigator().unchecked_into()
}
