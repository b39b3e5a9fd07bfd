//! The work behind `window.unjam.solve`, and the decoding of files. Few visits need either, and their
//! searches and character tables would more than double the text reader's download.

mod solving;

use unjam_text as text;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// Gives nothing for a file that is not text.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> Option<String> {
    Some(text::decode(bytes).into_owned()).filter(|decoded| !text::is_binary(decoded))
}
