//! People's text, both ways, and the work behind `window.unjam.solve`, for `www/app/text.js`.

mod solving;

use serde_wasm_bindgen::{Error, to_value};
use unjam_app::link;
use unjam_text as text;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    text::decode(bytes).into_owned()
}

#[wasm_bindgen(js_name = readText)]
pub fn read_text(text: &str) -> Result<JsValue, Error> {
    to_value(&unjam_app::lenient::read_text(text))
}

#[wasm_bindgen(js_name = readLink)]
pub fn read_link(fragment: &str) -> Result<JsValue, Error> {
    to_value(&unjam_app::lenient::read_link(fragment))
}

/// The board of one of the page's own links, as text.
#[wasm_bindgen]
pub fn write(fragment: &str) -> Option<String> {
    Some(text::write(&link::layout(fragment)?).text())
}
