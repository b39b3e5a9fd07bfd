//! Draws the marks over the live picture.

use unjam_app::shapes::degrees;
use unjam_app::{LiveStep, LiveView};
use unjam_core::Direction;
use web_sys::Element;

use super::paths::{line, number, polygons};
use crate::dom::Changes;
use crate::elements::Elements;

pub fn draw(elements: &Elements, view: &LiveView, before: &LiveView) {
    let [width, height] = view.size.map(|side| side as u16);
    elements.live_marks.set("viewBox", &format!("0 0 {width} {height}"));
    elements.live_grid.set("d", &polygons(view.grid.or(view.handles).as_slice()));
    // A closed path of one point shows as a dot.
    let dots = Vec::from_iter(view.handles.into_iter().flatten().map(|corner| [corner]));
    elements.live_handles.set("d", &polygons(&dots));
    elements.live_read.set("d", &polygons(&view.read));
    elements.live_flagged.set("d", &polygons(&view.flagged));
    elements.live_questions.emptied();
    for [x, y] in &view.question_marks {
        elements.live_questions.add("text").set("x", &number(*x)).set("y", &number(*y)).text("?");
    }
    elements.live_advice.text(&view.advice);
    (elements.live.class_if("too-steep", view.wants_flatter_view))
        .class_if("found", view.grid.is_some())
        .class_if("marking", view.handles.is_some());
    draw_step(elements, view);
    if legs(view) != legs(before) {
        draw_legs(&elements.far_step, legs(view));
    }
}

fn draw_step(elements: &Elements, view: &LiveView) {
    let (pieces, [width, height]) = (polygons(&view.pieces), view.size.map(number));
    let around = format!("M0 0H{width}V{height}H0Z{pieces}");
    elements.live_dimming.set("d", if pieces.is_empty() { "" } else { &around });
    elements.live_piece.set("d", &pieces);
    elements.live_destination.set("d", &polygons(&view.destination));
    let LiveStep { label, shaft, head, legs } = &view.step.clone().unwrap_or_default();
    elements.live_shaft.set("d", &line(shaft));
    elements.live_head.set("d", &line(head));
    let step = elements.live_step.class_if("faded", !view.is_sure);
    if let (true, Some([x, y]), Some((way, _))) = (view.is_sure, shaft.first(), legs.first()) {
        step.set("data-mark", label)
            .set("data-at", &format!("{},{}", x.round() as i32, y.round() as i32));
        step.set("data-way", word_for(*way));
    } else {
        step.flag("data-mark", false).flag("data-at", false).flag("data-way", false);
    }
}

fn word_for(way: Direction) -> &'static str {
    match way {
        Direction::Up => "up",
        Direction::Right => "right",
        Direction::Down => "down",
        Direction::Left => "left",
    }
}

fn legs(view: &LiveView) -> &[(Direction, Option<usize>)] {
    view.step.as_ref().map_or(&[], |step| &step.legs)
}

/// The step as arrows and figures, which can be read from across the floor.
fn draw_legs(parent: &Element, legs: &[(Direction, Option<usize>)]) {
    parent.emptied().style("--legs", &legs.len().to_string());
    for &(way, cells) in legs {
        let (degrees, cells) = (degrees(way), cells.map_or(String::new(), |it| it.to_string()));
        parent.append_markup(&format!(
            r##"<svg viewBox="0 0 24 24"><use href="#i-go" transform="rotate({degrees} 12 12)"/></svg><b>{cells}</b>"##
        ));
    }
}
