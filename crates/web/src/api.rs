//! What JavaScript calls: to start the page, to solve a text, and to report on a picture.

use std::cell::OnceCell;
use std::rc::Rc;

use unjam_app::{App, Language, PhotoAction};
use wasm_bindgen::prelude::*;

use crate::browser::locales::fetch_words;
use crate::browser::text::{TextModule, TextSolver};
use crate::browser::{history, storage};
use crate::elements::Elements;
use crate::message::Sender;
use crate::{dom, input, runtime};

#[wasm_bindgen]
pub struct Page {
    sender: Sender,
    text: Rc<TextModule>,
    solver: OnceCell<TextSolver>,
}

#[wasm_bindgen]
impl Page {
    /// It fails if the words cannot be fetched.
    pub async fn start(text: TextModule) -> Result<Self, JsError> {
        console_error_panic_hook::set_once();
        let browser_language =
            Language::from_tag(&dom::window().navigator().language().unwrap_or_default());
        let words = fetch_words(storage::language().unwrap_or(browser_language)).await;
        let app = App::new(browser_language, words.ok_or(JsError::new("The words are missing."))?);
        if history::needs_text_reader() {
            text.load().await;
        }
        let text = Rc::new(text);
        let elements = Rc::new(Elements::find());
        let sender = runtime::start(app, elements.clone(), text.clone());
        input::listen(&elements, &sender, &text);
        Ok(Self { sender, text, solver: OnceCell::new() })
    }

    pub async fn solve(&self, text: JsValue, options: JsValue) -> Result<JsValue, JsValue> {
        self.text.solve(&self.solver, &text, &options).await
    }

    #[wasm_bindgen(js_name = reportPhoto)]
    pub fn report_photo(&self, report: JsValue) -> Result<(), serde_wasm_bindgen::Error> {
        self.sender.act(PhotoAction::Report(serde_wasm_bindgen::from_value(report)?));
        Ok(())
    }
}
