//! One finger or mouse button at a time, on the board or from the tray. A move records a point, and
//! the next frame paints it.

use unjam_app::{Gesture, Point, Preview};
use web_sys::{Element, Event, PointerEvent};

use crate::commands;
use crate::dom::{self, Changes};
use crate::page::{self, Page};

/// The click that follows a release comes within this many milliseconds.
pub const ECHO: f64 = 400.0;

#[derive(Default)]
pub struct Pointer {
    held: Option<Held>,
    is_frame_due: bool,
    last_release: Option<f64>,
}

struct Held {
    id: i32,
    gesture: Gesture,
    /// A button on the board: a tap presses it, but a swipe that starts on it still draws.
    button: Option<Element>,
}

impl Pointer {
    pub fn was_just_used(&self) -> bool {
        self.last_release.is_some_and(|time| dom::now() - time < ECHO)
    }

    fn take(&mut self) -> Option<Held> {
        let held = self.held.take()?;
        self.last_release = Some(dom::now());
        dom::by_id("stage").class_if("pressed", false);
        Some(held)
    }

    fn holds(&self, event: &PointerEvent) -> bool {
        self.held.as_ref().is_some_and(|held| held.id == event.pointer_id())
    }
}

pub fn listen() {
    let document = dom::document();
    for area in dom::all("#stage, [data-tool]") {
        dom::listen(&area, "pointerdown", |event| _ = page::with(|page| press(page, &event)));
        // Left alone, a quick swipe starts a fling, which swallows the next tap.
        dom::listen(&area, "touchstart", |event: Event| event.prevent_default());
        dom::listen(&area, "contextmenu", |event: Event| event.prevent_default());
    }
    dom::listen(&document, "pointermove", |event| _ = page::with(|page| drag(page, &event)));
    dom::listen(&document, "pointerup", |event| _ = page::with(|page| release(page, &event)));
    for kind in ["pointercancel", "lostpointercapture"] {
        dom::listen(&document, kind, |event| _ = page::with(|page| cancel(page, &event)));
    }
}

/// Ends any gesture with nothing done.
pub fn let_go(page: &mut Page) {
    if page.pointer.take().is_some() {
        page.board.preview(&Preview::default(), false);
    }
}

fn locate(page: &Page, event: &PointerEvent) -> Option<Point> {
    let coordinate = |name| dom::get(event, name).as_f64();
    page.board.locate(coordinate("clientX")?, coordinate("clientY")?)
}

fn press(page: &mut Page, event: &PointerEvent) {
    // A new first finger means that the last one's release was lost.
    let is_second_finger = page.pointer.held.is_some() && !event.is_primary();
    let Some(point) = locate(page, event).filter(|_| event.button() == 0 && !is_second_finger)
    else {
        return;
    };
    let_go(page);
    let gesture = match dom::around(event, "[data-tool]").as_ref().and_then(commands::tool_of) {
        Some(tool) => Gesture::in_tray(tool, point),
        None => Gesture::on_board(&page.app, point),
    };
    let button = dom::around(event, "[data-do]");
    page.pointer.held = Some(Held { id: event.pointer_id(), gesture, button });
    let _ = dom::by_id("stage").set_pointer_capture(event.pointer_id());
}

fn drag(page: &mut Page, event: &PointerEvent) {
    let Some(point) = locate_held(page, event) else { return };
    if let Some(held) = &mut page.pointer.held {
        held.gesture.move_to(&page.app, point);
    }
    if !std::mem::replace(&mut page.pointer.is_frame_due, true) {
        dom::next_frame(|| _ = page::with(paint));
    }
}

fn locate_held(page: &Page, event: &PointerEvent) -> Option<Point> {
    page.pointer.holds(event).then(|| locate(page, event))?
}

fn paint(page: &mut Page) {
    page.pointer.is_frame_due = false;
    if let Some(Held { gesture, .. }) = &page.pointer.held {
        dom::by_id("stage").class_if("pressed", gesture.is_drag());
        page.board.preview(&gesture.preview(&page.app), page.app.playing().is_some());
    }
}

fn release(page: &mut Page, event: &PointerEvent) {
    let Some(point) = locate_held(page, event) else { return };
    let Some(Held { mut gesture, button, .. }) = page.pointer.take() else { return };
    gesture.move_to(&page.app, point);
    page.board.preview(&Preview::default(), false);
    if let Some(button) = button.filter(|_| !gesture.is_drag()) {
        commands::press(page, &button);
    } else if let Some(action) = gesture.release(&page.app) {
        page.act(action);
    }
}

fn cancel(page: &mut Page, event: &PointerEvent) {
    // A touch's own target loses its capture to the stage as the gesture starts.
    let is_handover = event.type_() == "lostpointercapture"
        && dom::by_id("stage").has_pointer_capture(event.pointer_id());
    if page.pointer.holds(event) && !is_handover {
        let_go(page);
    }
}
