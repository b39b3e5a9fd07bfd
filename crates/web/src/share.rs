//! Hands out a link or a text: by the share sheet, else the clipboard, else a field to copy from.
//! Plain http has only the last.

use unjam_app::{Action, Notice};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlTextAreaElement;

use crate::page::{self, Page};
use crate::{dom, sheets};

pub fn link(url: String) {
    let navigator = dom::window().navigator();
    let shared = dom::call(&navigator, "share", &[dom::object(&[("url", JsValue::from(&url))])]);
    if shared.is_err() {
        return copy(url, Notice::LinkCopied);
    }
    spawn_local(async move {
        let is_refused = |error: JsValue| dom::get(&error, "name") != "AbortError";
        if dom::settled(shared).await.is_err_and(is_refused) {
            copy(url, Notice::LinkCopied);
        }
    });
}

pub fn text(text: String) {
    copy(text, Notice::TextCopied);
}

fn field() -> HtmlTextAreaElement {
    dom::by_id("copy-text").unchecked_into()
}

fn copy(text: String, done: Notice) {
    let clipboard = dom::get(&dom::window().navigator(), "clipboard");
    // Safari allows this only within the tap itself.
    let written = dom::call(&clipboard, "writeText", &[JsValue::from(&text)]);
    spawn_local(async move {
        if dom::settled(written).await.is_ok() {
            return page::act(Action::Tell(done));
        }
        field().set_value(&text);
        sheets::show("copy");
        field().select();
    });
}

pub fn copy_selection(page: &mut Page) {
    field().select();
    if dom::call(&dom::document(), "execCommand", &["copy".into()]).is_ok_and(|it| it.is_truthy()) {
        sheets::close_all();
        page.act(Action::Tell(Notice::TextCopied));
    }
}
