//! A finger on the live picture.

use unjam_app::{CameraAction, Pixel};
use web_sys::{Element, Event, PointerEvent};

use super::locate::pixel_of;
use crate::dom;
use crate::message::Sender;

pub fn listen(marks: &Element, sender: &Sender) {
    let on = |kind, action: fn(Pixel) -> CameraAction| {
        let (touched, sender) = (marks.clone(), sender.clone());
        dom::listen(marks, kind, move |event: PointerEvent| {
            if event.type_() == "pointerdown" && event.is_primary() {
                let _ = touched.set_pointer_capture(event.pointer_id());
            }
            if touched.has_pointer_capture(event.pointer_id())
                && let Some(point) = in_frame(&touched, &event)
            {
                sender.act(action(point));
            }
        });
    };
    on("pointerdown", CameraAction::Press);
    on("pointermove", CameraAction::Drag);
    on("pointerup", CameraAction::Lift);
    // Left alone, a quick drag starts a fling, which swallows the next tap.
    dom::listen(marks, "touchstart", |event: Event| event.prevent_default());
}

/// The frame covers the element, and what does not fit is cut off equally at both ends.
fn in_frame(marks: &Element, event: &Event) -> Option<Pixel> {
    let view_box = marks.get_attribute("viewBox")?;
    let mut numbers = view_box.split(' ').skip(2).map(|it| it.parse::<u16>().ok().map(f32::from));
    let (width, height) = (numbers.next()??, numbers.next()??);
    let (area, [x, y]) = (marks.get_bounding_client_rect(), pixel_of(event)?);
    let scale = (area.width() as f32 / width).max(area.height() as f32 / height);
    let middle = [area.left() + area.right(), area.top() + area.bottom()].map(|it| it as f32 / 2.0);
    Some([width / 2.0 + (x - middle[0]) / scale, height / 2.0 + (y - middle[1]) / scale])
}
