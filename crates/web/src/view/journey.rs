//! Fills the dialogs of a child's journey: the path, the garage and the players.

use unjam_app::shapes::Spot;
use unjam_app::{Bay, PathStop, Portrait, Stretch};
use web_sys::Element;

use super::play::{face, load_art, vehicle};
use crate::art::scenery::thing;
use crate::attributes::add_button;
use crate::dom::{Changes, keeping_focus};

const STARS: &str = r##"<svg viewBox="0 0 72 24" aria-hidden="true"><use href="#i-star"/><use href="#i-star" x="24"/><use href="#i-star" x="48"/></svg>"##;

/// A stretch is drawn on a sheet of this size, and its road leaves below where it came in.
const SHEET: Spot = Spot { x: 360, y: 470 };
const ROAD: &str = "M40-2V50a50 50 0 0 0 50 50H270a52 52 0 0 1 0 104H90a52 52 0 0 0 0 104H270a52 52 0 0 1 0 104H90a50 50 0 0 0-50 50V472";
const STOPS: [[i32; 2]; 10] = [
    [84, 100],
    [178, 100],
    [272, 100],
    [232, 204],
    [128, 204],
    [88, 308],
    [180, 308],
    [272, 308],
    [232, 412],
    [128, 412],
];
/// Each is the number of one of the scenery's things, its foot and its size in percent.
const THINGS: [[i32; 4]; 9] = [
    [1, 256, 70, 36],
    [2, 322, 72, 36],
    [3, 178, 176, 26],
    [2, 30, 178, 32],
    [1, 76, 176, 28],
    [3, 332, 276, 28],
    [1, 286, 280, 26],
    [2, 150, 384, 26],
    [0, 52, 402, 40],
];

pub fn fill_path(path: &Element, stretches: &[Stretch]) {
    path.emptied();
    for Stretch { scenery, name, stops } in stretches {
        load_art();
        let things = THINGS.map(|[number, x, y, size]| thing(scenery, number, Spot { x, y }, size));
        let road =
            ["verge", "road", "road-marks"].map(|it| format!(r#"<path class="{it}" d="{ROAD}"/>"#));
        let section = path.add("section");
        section.set("data-scenery", scenery).set_inner_html(&format!(
            r#"<svg class="scenery" viewBox="0 0 {} {}" aria-hidden="true">{}{}</svg>"#,
            SHEET.x,
            SHEET.y,
            road.concat(),
            things.concat()
        ));
        section.add("h3").text(name);
        for (stop, [x, y]) in stops.iter().zip(STOPS) {
            add_stop(&section, stop)
                .style("left", &format!("{}%", 100 * x / SHEET.x))
                .style("top", &format!("{}%", 100.0 * f64::from(y) / f64::from(SHEET.y)));
        }
    }
}

fn add_stop(section: &Element, stop: &PathStop) -> Element {
    let button = add_button(section, stop.button);
    button.set_inner_html(&format!("<b>{}</b>", stop.number));
    if let Some(stars) = stop.stars {
        button.set("data-lit", &stars.to_string()).append_markup(STARS);
    }
    if stop.prize.is_some() {
        button.append_markup(&vehicle(stop.prize, ""));
    }
    button
        .class_if("needs-more", stop.needs_more_pieces)
        .set("aria-label", &stop.label)
        .set_if("aria-current", stop.is_next.then_some("step"));
    button
}

pub fn fill_garage(garage: &Element, bays: &[Bay]) {
    load_art();
    garage.emptied();
    for bay in bays {
        let button = add_button(garage, bay.button);
        button.pressed(bay.is_driven).flag("disabled", !bay.is_earned);
        button.append_markup(&vehicle(bay.vehicle, bay.paint)).add("span").text(&bay.caption);
    }
}

pub fn fill_players(list: &Element, portraits: &[Portrait]) {
    keeping_focus(list, || {
        for Portrait { button, child, name, stars, is_chosen } in portraits {
            load_art();
            let button = add_button(list, *button);
            button.set("aria-label", name).pressed(*is_chosen).append_markup(&face(*child));
            button.add("small").set("aria-hidden", "true").text(&format!("★ {stars}"));
        }
    });
}
