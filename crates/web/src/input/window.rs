//! What the browser itself reports.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, EventTarget};

use crate::browser::text::TextModule;
use crate::browser::{history, speech};
use crate::dom;
use crate::message::{Message, Sender};
use crate::view::WIDE;

pub fn listen(sender: &Sender, text: &Rc<TextModule>) {
    let report = |target: &EventTarget, kind, message: fn() -> Message| {
        let sender = sender.clone();
        dom::listen(target, kind, move |_: Event| _ = sender.send(message()));
    };
    let (to_page, text) = (sender.clone(), text.clone());
    dom::listen(&dom::window(), "popstate", move |_: Event| {
        if !history::needs_text_reader() {
            to_page.send(Message::Navigated);
            return;
        }
        let (to_page, text) = (to_page.clone(), text.clone());
        spawn_local(async move {
            text.load().await;
            to_page.send(Message::Navigated);
        });
    });
    report(&dom::window(), "storage", || Message::Refresh);
    report(&dom::document(), "visibilitychange", || Message::Refresh);
    if let Ok(Some(wide)) = dom::window().match_media(WIDE) {
        report(&wide, "change", || Message::Refresh);
    }
    // Some browsers find their voices late.
    if let Some(synthesis) = speech::synthesis() {
        report(&synthesis, "voiceschanged", || Message::Refresh);
    }
}
