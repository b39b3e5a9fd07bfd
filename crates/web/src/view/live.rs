//! Draws the marks over the live picture.

use unjam_app::LiveView;

use super::paths::{line, number, polygons};
use crate::dom::Changes;
use crate::elements::Elements;

pub fn draw(elements: &Elements, view: &LiveView) {
    let [width, height] = view.size.map(number);
    elements.live_marks.set("viewBox", &format!("0 0 {width} {height}"));
    elements.live_step.class_if("faded", !view.is_sure);
    elements.live_grid.set("d", &polygons(view.grid.as_slice()));
    elements.live_piece.set("d", &polygons(&view.pieces));
    elements.live_destination.set("d", &polygons(view.destination.as_slice()));
    elements.live_shaft.set("d", &line(&view.shaft));
    elements.live_head.set("d", &line(&view.head));
    elements.live_advice.text(&view.advice);
}
