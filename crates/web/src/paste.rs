//! The paste box and the file picker, which show a board as it was read before it is used.

use js_sys::Uint8Array;
use unjam_app::wording::{self, label};
use unjam_app::{Import, Language, Scene};
use unjam_core::text::LIMIT;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, File, HtmlInputElement, HtmlTextAreaElement, TextDecoder};

use crate::board_view::BoardView;
use crate::dom::{self, Changes, by_id};
use crate::{page, sheets};

fn field() -> HtmlTextAreaElement {
    by_id("paste-text").unchecked_into()
}

pub fn listen() {
    dom::listen(&field(), "input", |_: Event| _ = page::with(|page| preview(page.app.language())));
    dom::listen(&by_id("text-file"), "change", |_: Event| {
        if let Some(file) = take_file() {
            spawn_local(open(file));
        }
    });
}

/// Empties the input, so that choosing the same file again is a change.
fn take_file() -> Option<File> {
    let input: HtmlInputElement = by_id("text-file").unchecked_into();
    let file = input.files()?.get(0);
    input.set_value("");
    file
}

pub fn show(language: Language) {
    preview(language);
    sheets::show("paste");
    field().take_focus();
}

pub fn import() -> Import {
    Import::pasted(&field().value())
}

fn preview(language: Language) {
    let is_blank = field().value().is_empty();
    let Import { layout, problem } = import();
    let problem = problem.filter(|_| !is_blank);
    by_id("use-text").flag("disabled", layout.is_none());
    by_id("paste-message")
        .text(&problem.as_ref().map(|it| wording::problem(it, language)).unwrap_or_default());
    let mut picture = BoardView::new(by_id("paste-board"), false);
    if let Some(layout) = layout {
        let faulty_cells = problem.map(|problem| problem.cells()).unwrap_or_default();
        picture.draw(Scene { faulty_cells, ..Scene::of(&layout, language) }, false);
    }
}

async fn open(file: File) {
    let text = read(file).await;
    page::with(|page| {
        let language = page.app.language();
        field().set_value(text.as_deref().unwrap_or_default());
        preview(language);
        if text.as_ref().is_none_or(String::is_empty) {
            let key = if text.is_none() { "file-unreadable" } else { "file-empty" };
            by_id("paste-message").text(label(key, language));
        }
    });
}

/// UTF-16 by its byte-order mark, else UTF-8, else GBK. Of a long file, just enough to be too long.
async fn read(file: File) -> Option<String> {
    let start = file.slice_with_i32_and_i32(0, 2 * LIMIT as i32 + 4).ok()?;
    let bytes =
        Uint8Array::new(&dom::settled(Ok(start.array_buffer().into())).await.ok()?).to_vec();
    let encoding = match bytes[..] {
        [0xff, 0xfe, ..] => "utf-16le",
        [0xfe, 0xff, ..] => "utf-16be",
        _ if str::from_utf8(&bytes).is_ok() => "utf-8",
        _ => "gbk",
    };
    TextDecoder::new_with_label(encoding).ok()?.decode_with_u8_array(&bytes).ok()
}
