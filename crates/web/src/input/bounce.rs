//! The second tap of a double tap must not press what the first has put under the finger. Quick taps
//! on one control, such as Next, all count.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent, UiEvent};

use crate::dom;

/// A double tap's second touch comes within this many milliseconds and pixels of its first lift.
const SOON: f64 = 400.0;
const NEAR: i32 = 26;
/// A finger is never this exact.
const EXACT: i32 = 2;

#[derive(Clone, Copy)]
struct Lift {
    time: f64,
    x: i32,
    y: i32,
}

#[derive(Default)]
pub struct Bounce {
    pressed: RefCell<String>,
    lift: Cell<Option<Lift>>,
    is_bounce: Cell<bool>,
}

impl Bounce {
    /// Whether the latest press is one to pass over.
    pub fn is_bounce(&self) -> bool {
        self.is_bounce.get()
    }

    fn press(&self, event: &PointerEvent) {
        let repeats = |lift: Lift| {
            let distance = (lift.x - event.client_x()).abs().max((lift.y - event.client_y()).abs());
            let is_aimed = distance > EXACT && is_on_middle(event);
            // An event's own time is when the finger moved, however busy the page was then.
            event.time_stamp() - lift.time < SOON && distance < NEAR && !is_aimed
        };
        let control = control_under(event);
        let is_another = *self.pressed.borrow() != control;
        self.is_bounce.set(is_another && self.lift.take().is_some_and(repeats));
        // A whole run of quick taps on Next must not go on into what the finish puts in its place.
        if !self.is_bounce() {
            self.pressed.replace(control);
        }
    }
}

pub fn listen() -> Rc<Bounce> {
    let bounce = Rc::new(Bounce::default());
    let own = bounce.clone();
    dom::listen_first("pointerdown", move |event: PointerEvent| own.press(&event));
    let own = bounce.clone();
    dom::listen_first("pointerup", move |event: PointerEvent| {
        own.lift.set(Some(Lift {
            time: event.time_stamp(),
            x: event.client_x(),
            y: event.client_y(),
        }));
    });
    let own = bounce.clone();
    dom::listen_first("click", move |event: Event| {
        if own.is_bounce() && is_from_pointer(&event) {
            event.stop_propagation();
        }
    });
    bounce
}

/// Voice control and scripts press the very middle of the button that they mean.
fn is_on_middle(event: &PointerEvent) -> bool {
    dom::around(event, "button").is_some_and(|button| {
        let area = button.get_bounding_client_rect();
        let across = (area.left() + area.width() / 2.0) as i32 - event.client_x();
        let down = (area.top() + area.height() / 2.0) as i32 - event.client_y();
        across.abs().max(down.abs()) < EXACT
    })
}

/// Not from a key or a screen reader.
pub fn is_from_pointer(click: &Event) -> bool {
    click.unchecked_ref::<UiEvent>().detail() != 0
}

/// A button whose words have changed is another button.
fn control_under(event: &Event) -> String {
    let Some(element) = dom::around(event, "button, #stage, #photo-board, dialog") else {
        return String::new();
    };
    let names =
        ["id", "data-do", "data-value", "data-tool"].map(|name| element.get_attribute(name));
    let words =
        element.matches("button").unwrap_or_default().then(|| element.text_content()).flatten();
    names.into_iter().chain([words]).flatten().collect()
}
