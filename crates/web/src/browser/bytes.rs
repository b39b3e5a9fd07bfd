//! Values pass between the WebAssembly modules as `postcard` bytes.

use js_sys::Uint8Array;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

pub fn encode(value: &impl Serialize) -> Uint8Array {
    postcard::to_allocvec(value).unwrap_throw()[..].into()
}

/// `None` for anything but the bytes of such a value.
pub fn decode<T: DeserializeOwned>(bytes: JsValue) -> Option<T> {
    postcard::from_bytes(&bytes.dyn_into::<Uint8Array>().ok()?.to_vec()).ok()
}
