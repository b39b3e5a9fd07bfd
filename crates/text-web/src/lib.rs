//! People's text, both ways, for `www/app/text.js`.

mod unversioned;
mod verdict;
mod wording;

use postcard::to_allocvec;
use unjam_app::{Transcript, link};
use unjam_text as text;
use wasm_bindgen::prelude::*;

use crate::verdict::Verdict;

pub fn transcript_of_text(text: &str) -> Transcript {
    Verdict::of(text, &text::Settings::default()).transcript()
}

/// Reads a link that has no version.
pub fn transcript_of_link(fragment: &str) -> Transcript {
    unversioned::read(fragment).transcript()
}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen(js_name = readText)]
pub fn read_text(text: &str) -> Result<Vec<u8>, JsError> {
    Ok(to_allocvec(&transcript_of_text(text))?)
}

#[wasm_bindgen(js_name = readLink)]
pub fn read_link(fragment: &str) -> Result<Vec<u8>, JsError> {
    Ok(to_allocvec(&transcript_of_link(fragment))?)
}

/// The board of one of the page's own links, as text.
#[wasm_bindgen]
pub fn write(fragment: &str) -> Option<String> {
    Some(text::write(&link::layout(fragment)?).text())
}
