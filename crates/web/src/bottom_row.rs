//! A touch on the bottom row acts as the finger lifts. A click would come later, and not at all
//! while a child's finger rests on the screen.

use web_sys::{Element, Event, PointerEvent};

use crate::page::{self, Page};
use crate::pointer::ECHO;
use crate::{commands, dom};

/// The two taps of a double tap are within this many pixels of each other.
const SAME_SPOT: i32 = 20;

#[derive(Default)]
pub struct BottomRow {
    last: Option<Touch>,
}

#[derive(Clone, Copy)]
struct Touch {
    time: f64,
    x: i32,
    y: i32,
    is_on_solve: bool,
}

impl BottomRow {
    pub fn was_just_touched(&self) -> bool {
        self.last.is_some_and(|last| dom::now() - last.time < ECHO)
    }
}

pub fn listen() {
    for row in dom::all("#page > .actions") {
        dom::listen(&row, "touchend", |event: Event| event.prevent_default());
        dom::listen(&row, "pointerup", |event| _ = page::with(|page| release(page, &event)));
    }
}

fn release(page: &mut Page, event: &PointerEvent) -> Option<()> {
    let (x, y) = (event.client_x(), event.client_y());
    let is_under_finger = |button: &Element| {
        let area = button.get_bounding_client_rect();
        (area.left()..=area.right()).contains(&x.into())
            && (area.top()..=area.bottom()).contains(&y.into())
    };
    let button = dom::around(event, "button:enabled")
        .filter(|button| event.pointer_type() != "mouse" && is_under_finger(button))?;
    let touch = Touch { time: dom::now(), x, y, is_on_solve: button.id() == "solve" };
    // Next appears where Solve was, so a double tap would skip the first step.
    let is_bounce = page.bottom_row.last.replace(touch).is_some_and(|last| {
        let distance = (last.x - x).abs().max((last.y - y).abs());
        last.is_on_solve && touch.time - last.time < ECHO && distance < SAME_SPOT
    });
    (!is_bounce || button.id() != "next").then(|| commands::press(page, &button))
}
