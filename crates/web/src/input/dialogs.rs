//! What happens in the dialogs, besides clicks on their buttons.

use std::rc::Rc;

use unjam_app::{DialogAction, MineAction, NewPuzzlesAction, PackAction, PasteAction};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, KeyboardEvent};

use crate::browser::text::TextModule;
use crate::browser::{backup, files};
use crate::dom;
use crate::elements::Elements;
use crate::message::Sender;

pub fn listen(elements: &Elements, sender: &Sender, text: &Rc<TextModule>) {
    for dialog in dom::all("dialog") {
        let sender = sender.clone();
        // The browser closes one by itself for Escape, and for Back on Android.
        dom::listen(&dialog, "close", move |_: Event| {
            if dom::all("dialog[open]").next().is_none() {
                sender.act(DialogAction::Close);
            }
        });
    }

    let (input, to_page) = (elements.backup_file.clone(), sender.clone());
    dom::listen(&elements.backup_file, "change", move |_: Event| {
        if let Some(file) = files::take(&input) {
            backup::restore(&file, to_page.clone());
        }
    });

    let (slider, to_page) = (elements.card_slider.clone(), sender.clone());
    dom::listen(&elements.card_slider, "input", move |_: Event| {
        to_page
            .act(NewPuzzlesAction::Pack(PackAction::SetCards(slider.value_as_number() as usize)));
    });

    let (field, to_page) = (elements.name_text.clone(), sender.clone());
    dom::listen(&elements.name_text, "input", move |_: Event| {
        to_page.act(MineAction::Name(field.value()))
    });
    let to_page = sender.clone();
    dom::listen(&elements.name_text, "keydown", move |event: KeyboardEvent| {
        // An input method uses Enter to choose its characters.
        if event.key() == "Enter" && !event.is_composing() {
            event.prevent_default();
            to_page.act(MineAction::StopNaming);
        }
    });

    let (field, reader, to_page) = (elements.paste_text.clone(), text.clone(), sender.clone());
    dom::listen(&elements.paste_text, "input", move |_: Event| {
        let (field, reader, to_page) = (field.clone(), reader.clone(), to_page.clone());
        spawn_local(async move {
            reader.load().await;
            to_page.act(PasteAction::Type(field.value(), reader.read_pasted(&field.value())));
        });
    });

    let (input, reader, to_page) = (elements.text_file.clone(), text.clone(), sender.clone());
    dom::listen(&elements.text_file, "change", move |_: Event| {
        let Some(file) = files::take(&input) else { return };
        let (reader, to_page) = (reader.clone(), to_page.clone());
        spawn_local(async move {
            reader.load().await;
            let opened = reader.read_file(files::bytes_of(file).await).await;
            to_page.act(PasteAction::OpenFile(opened));
        });
    });
}
