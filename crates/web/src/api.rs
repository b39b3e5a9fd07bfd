//! What JavaScript calls to start the page.

use std::rc::Rc;

use unjam_app::{Language, stored_language};
use wasm_bindgen::prelude::*;

use crate::browser::history;
use crate::browser::locales::fetch_words;
use crate::browser::storage::LocalStore;
use crate::browser::text::TextModule;
use crate::elements::Elements;
use crate::{dom, input, runtime};

#[wasm_bindgen]
pub struct Page;

#[wasm_bindgen]
impl Page {
    /// It fails if the words cannot be fetched.
    pub async fn start(text: TextModule, start_reader: js_sys::Function) -> Result<(), JsError> {
        console_error_panic_hook::set_once();
        let browser_language =
            Language::from_tag(&dom::window().navigator().language().unwrap_or_default());
        let words =
            fetch_words(stored_language(&LocalStore::open()).unwrap_or(browser_language)).await;
        let words = words.ok_or(JsError::new("The words are missing."))?;
        if history::needs_text_reader() {
            text.load().await;
        }
        let text = Rc::new(text);
        let elements = Rc::new(Elements::find());
        let sender =
            runtime::start(browser_language, words, elements.clone(), text.clone(), start_reader);
        input::listen(&elements, &sender, &text);
        Ok(())
    }
}
