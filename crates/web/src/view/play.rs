//! Draws a game's score and the path.

use unjam_app::{PathStop, Score};

use crate::attributes::add_button;
use crate::dom::Changes;
use crate::elements::Elements;

const STARS: &str = r##"<svg viewBox="0 0 72 24" aria-hidden="true"><use href="#i-star"/><use href="#i-star" x="24"/><use href="#i-star" x="48"/></svg>"##;

pub fn draw_score(elements: &Elements, score: Option<&Score>) {
    let earned = score.filter(|score| score.is_final).map(|score| score.stars.to_string());
    elements.award.set_if("data-stars", earned.as_deref());
    let Some(score) = score else { return };
    let stars = score.stars.to_string();
    elements.award.set("data-lit", &stars).set("aria-label", &score.stars_label);
    elements.puzzle_number.text(&score.number).set("aria-label", &score.heading);
    elements.score.set("data-lit", &stars).set("aria-label", &score.moves_label);
    elements.moves.text(&score.moves.to_string());
    elements.best.text(&score.best.map(|best| format!("/ {best}")).unwrap_or_default());
}

pub fn fill_path(elements: &Elements, stops: &[PathStop]) {
    let path = elements.path.emptied();
    for stop in stops {
        let button = add_button(path, stop.button);
        button.set_inner_html(&format!("<b>{}</b>{STARS}", stop.number));
        button
            .set("aria-label", &stop.label)
            .set_if("aria-current", stop.is_next.then_some("step"));
        button.set_if("data-lit", stop.stars.map(|stars| stars.to_string()).as_deref());
    }
}
