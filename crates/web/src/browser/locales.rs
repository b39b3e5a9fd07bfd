//! Fetches a language's words.

use unjam_app::{Language, Words};
use wasm_bindgen::prelude::*;

use crate::dom;

#[wasm_bindgen(raw_module = "./phone.js")]
extern "C" {
    #[wasm_bindgen(js_name = fetchText)]
    fn fetch_text(path: &str) -> js_sys::Promise;
}

pub async fn fetch_words(language: Language) -> Option<Words> {
    let source = dom::settled(Ok(fetch_text(&format!("locales/{}.ftl", language.code)))).await;
    Words::parse(language, source.ok()?.as_string()?)
}
