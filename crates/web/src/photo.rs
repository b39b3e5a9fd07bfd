//! The layout beside a photo. `www/app/photo.js`, which is loaded on demand, shows the photo and
//! its handles, and reports here.

use unjam_app::wording::label;
use unjam_app::{Action, Draft, Notice};
use unjam_core::Toy;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::MouseEvent;

use crate::board_view::BoardView;
use crate::dom::{self, Changes, by_id};
use crate::page::{self, Page};
use crate::sheets;

pub fn listen() {
    dom::listen(&by_id("photo-board"), "click", |event: MouseEvent| {
        page::with(|page| {
            let (draft, view) = page.draft.as_mut()?;
            draft.tap(view.locate(event.client_x().into(), event.client_y().into())?);
            view.draw(draft.scene(page.app.language()), true);
            Some(())
        });
    });
}

/// Opens the sheet, if the car editor is showing.
#[wasm_bindgen(js_name = beginPhoto)]
pub fn begin() -> bool {
    let begin = |page: &mut Page| {
        let is_wanted = page.app.layout().toy == Toy::Cars && page.app.playing().is_none();
        if is_wanted {
            show_draft(page, None, "photo-reading");
            if !by_id("photo").has_attribute("open") {
                sheets::show("photo");
            }
        }
        is_wanted
    };
    page::with(begin).unwrap_or_default()
}

#[wasm_bindgen(js_name = showReading)]
pub fn show_reading(bytes: &[u8]) {
    page::with(|page| {
        let earlier = page.draft.take().map(|(draft, _)| draft);
        let draft = Draft::from_bytes(bytes).map(|new| new.or_corrected(earlier));
        let found =
            |draft: &Draft| if draft.has_doubts() { "photo-doubtful" } else { "photo-found" };
        let message = draft.as_ref().map_or("photo-no-board", found);
        show_draft(page, draft, message);
    });
}

#[wasm_bindgen(js_name = failPhoto)]
pub fn fail(reason: &str) {
    sheets::close_all();
    page::act(Action::Tell(match reason {
        "too-large" => Notice::ImageTooLarge,
        "not-an-image" => Notice::NotAnImage,
        _ => Notice::PhotoReaderMissing,
    }));
}

fn show_draft(page: &mut Page, draft: Option<Draft>, message: &str) {
    let language = page.app.language();
    let mut view = BoardView::new(by_id("photo-board"), false);
    draft.iter().for_each(|draft| view.draw(draft.scene(language), true));
    by_id("photo-board").flag("hidden", draft.is_none());
    by_id("photo-message").text(label(message, language));
    by_id("use-photo").flag("disabled", draft.is_none());
    page.draft = draft.map(|draft| (draft, view));
}
