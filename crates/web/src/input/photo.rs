//! The ways that a picture arrives, and the handles and the board in its dialog.

use std::cell::Cell;
use std::rc::Rc;

use unjam_app::PhotoAction;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{
    ClipboardEvent, DataTransfer, DragEvent, Element, Event, File, KeyboardEvent, PointerEvent,
    ResizeObserver,
};

use super::keyboard::arrow_of;
use super::locate::{locate, pixel_of};
use crate::browser::{camera_app, faces, files};
use crate::dom;
use crate::elements::Elements;
use crate::message::{Message, Sender, Source};

/// An arrow key moves a handle this many pixels.
const KEY_STEP: f32 = 3.0;

pub fn listen(elements: &Elements, sender: &Sender) {
    listen_for_pictures(elements, sender);
    for (corner, handle) in dom::all("#viewer button").enumerate() {
        listen_to_handle(handle, corner, sender);
    }
    // Left alone, a quick drag starts a fling, which swallows the next tap.
    dom::listen(&elements.viewer, "touchstart", |event: Event| event.prevent_default());

    let (viewer, to_page) = (elements.viewer.clone(), sender.clone());
    let report_size = move || {
        let size = [viewer.client_width(), viewer.client_height()];
        to_page.act(PhotoAction::Resize(size.map(|side| side as f32)));
    };
    let report_size = Closure::<dyn Fn()>::new(report_size).into_js_value();
    ResizeObserver::new(report_size.unchecked_ref()).unwrap_throw().observe(&elements.viewer);

    let (board, to_page) = (elements.photo_board.clone(), sender.clone());
    dom::listen(&elements.photo_board, "click", move |event: Event| {
        if let Some(point) = locate(&board, &event) {
            to_page.act(PhotoAction::Tap(point));
        }
    });
}

fn listen_for_pictures(elements: &Elements, sender: &Sender) {
    let (chooser, to_page) = (elements.own_file.clone(), sender.clone());
    dom::listen(&elements.own_file, "change", move |_: Event| {
        files::take(&chooser)
            .into_iter()
            .for_each(|file| spawn_local(faces::play_with(file, to_page.clone())));
    });

    let sender = sender.clone();
    let take = move |file: Option<File>| {
        _ = file.map(|file| sender.send(Message::Picture(Source::File(file))))
    };
    for input in [&elements.photo_file, &elements.camera_file] {
        let (chooser, take) = (input.clone(), take.clone());
        dom::listen(input, "change", move |_: Event| take(files::take(&chooser)));
    }
    for kind in ["change", "cancel"] {
        dom::listen(&elements.camera_file, kind, |_: Event| camera_app::note_return());
    }
    dom::listen(&dom::document(), "visibilitychange", |_: Event| {
        if !dom::document().hidden() {
            camera_app::note_return();
        }
    });
    let first_file = |data: Option<DataTransfer>| data?.files()?.get(0);
    let take_pasted = take.clone();
    dom::listen(&dom::window(), "paste", move |event: ClipboardEvent| {
        // Cells copied from a spreadsheet come with a picture of themselves.
        if dom::around(&event, "textarea").is_none() {
            take_pasted(first_file(event.clipboard_data()));
        }
    });
    for kind in ["dragover", "drop"] {
        let take = take.clone();
        dom::listen(&dom::window(), kind, move |event: DragEvent| {
            if event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0)) {
                event.prevent_default();
                take(first_file(event.data_transfer()).filter(|_| kind == "drop"));
            }
        });
    }
}

fn listen_to_handle(handle: Element, corner: usize, sender: &Sender) {
    let last = Rc::new(Cell::new([0.0; 2]));
    let (pressed, start) = (handle.clone(), last.clone());
    dom::listen(&handle, "pointerdown", move |event: PointerEvent| {
        let _ = pressed.set_pointer_capture(event.pointer_id());
        start.set(pixel_of(&event).unwrap_or_default());
    });
    let (dragged, to_page) = (handle.clone(), sender.clone());
    dom::listen(&handle, "pointermove", move |event: PointerEvent| {
        if dragged.has_pointer_capture(event.pointer_id())
            && let Some([x, y]) = pixel_of(&event)
        {
            let [last_x, last_y] = last.replace([x, y]);
            to_page.act(PhotoAction::Drag(corner, [x - last_x, y - last_y]));
        }
    });
    let to_page = sender.clone();
    dom::listen(&handle, "keydown", move |event: KeyboardEvent| {
        if let Some((down, across)) = arrow_of(&event).map(|direction| direction.delta()) {
            event.prevent_default();
            to_page.act(PhotoAction::Drag(corner, [across, down].map(|by| by as f32 * KEY_STEP)));
        }
    });
    for kind in ["lostpointercapture", "keyup"] {
        let to_page = sender.clone();
        dom::listen(&handle, kind, move |_: Event| to_page.act(PhotoAction::Release));
    }
}
