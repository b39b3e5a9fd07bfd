//! Fetches a language's words.

use unjam_app::{Language, Words};
use wasm_bindgen::prelude::*;

use crate::dom;

#[wasm_bindgen(raw_module = "./download.js")]
extern "C" {
    #[wasm_bindgen(js_name = fetchWords)]
    fn fetch_source(code: &str) -> js_sys::Promise;
    #[wasm_bindgen(js_name = noteLanguage)]
    fn note_language(code: &str);
}

pub async fn fetch_words(language: Language) -> Option<Words> {
    let source = dom::settled(Ok(fetch_source(language.code))).await;
    let words = Words::parse(language, source.ok()?.as_string()?)?;
    note_language(language.code);
    Some(words)
}
