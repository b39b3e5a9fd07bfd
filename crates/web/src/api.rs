//! What JavaScript calls: to start the page, to solve a text, and to report on a picture.

use std::cell::OnceCell;
use std::rc::Rc;

use unjam_app::SheetAction;
use wasm_bindgen::prelude::*;

use crate::browser::history;
use crate::browser::text::{TextModule, TextSolver};
use crate::elements::Elements;
use crate::message::Sender;
use crate::{input, runtime};

#[wasm_bindgen]
pub struct Page {
    sender: Sender,
    text: Rc<TextModule>,
    solver: OnceCell<TextSolver>,
}

#[wasm_bindgen]
impl Page {
    pub async fn start(text: TextModule) -> Self {
        console_error_panic_hook::set_once();
        if history::needs_text_reader() {
            text.load().await;
        }
        let text = Rc::new(text);
        let elements = Rc::new(Elements::find());
        let sender = runtime::start(elements.clone(), text.clone());
        input::listen(&elements, &sender, &text);
        Self { sender, text, solver: OnceCell::new() }
    }

    pub async fn solve(&self, text: JsValue, options: JsValue) -> Result<JsValue, JsValue> {
        self.text.solve(&self.solver, &text, &options).await
    }

    #[wasm_bindgen(js_name = reportPhoto)]
    pub fn report_photo(&self, report: JsValue) -> Result<(), serde_wasm_bindgen::Error> {
        self.sender.act(SheetAction::Photo(serde_wasm_bindgen::from_value(report)?));
        Ok(())
    }
}
