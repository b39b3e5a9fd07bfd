//! Hands out a link or a text: by the share sheet, else the clipboard, else a field to copy from.
//! Plain http has only the last.

use std::rc::Rc;

use unjam_app::{DialogAction, Notice, NoticeAction};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlDocument, HtmlTextAreaElement, ShareData};

use super::optional;
use super::text::TextModule;
use crate::dom;
use crate::message::Sender;

pub fn link(url: String, sender: Sender) {
    let data = ShareData::new();
    data.set_url(&url);
    let shared = optional::navigator().share(&data);
    if shared.is_err() {
        return copy(url, Notice::LinkCopied, sender);
    }
    spawn_local(async move {
        if dom::settled(shared).await.is_err_and(|error| !is_cancelled(&error)) {
            copy(url, Notice::LinkCopied, sender);
        }
    });
}

fn is_cancelled(error: &JsValue) -> bool {
    error.dyn_ref().is_some_and(|error: &js_sys::Error| error.name() == "AbortError")
}

pub fn text(text: String, sender: Sender) {
    copy(text, Notice::TextCopied, sender);
}

/// The writer has mostly come since Share was opened, and the copy is then made within the tap.
pub fn board(fragment: String, writer: Rc<TextModule>, sender: Sender) {
    if let Some(written) = writer.write(&fragment) {
        return text(written, sender);
    }
    spawn_local(async move {
        writer.load().await;
        match writer.write(&fragment) {
            Some(written) => text(written, sender),
            None => sender.act(NoticeAction::Tell(Notice::NoTextReader)),
        }
    });
}

fn copy(text: String, done: Notice, sender: Sender) {
    // Safari allows this only within the tap itself.
    let written = optional::navigator().clipboard().map(|clipboard| clipboard.write_text(&text));
    spawn_local(async move {
        if let Some(written) = written
            && dom::settled(Ok(written)).await.is_ok()
        {
            sender.act(NoticeAction::Tell(done));
        } else {
            sender.act(DialogAction::CopyByHand(text));
        }
    });
}

pub fn selection(field: &HtmlTextAreaElement, sender: Sender) {
    field.select();
    if dom::document().unchecked_ref::<HtmlDocument>().exec_command("copy").unwrap_or(false) {
        sender.act(DialogAction::Close);
        sender.act(NoticeAction::Tell(Notice::TextCopied));
    }
}
