//! Fills the dialogs for new puzzles, and the paper that is printed.

use unjam_app::{BoxView, CardView, Chip, LevelsView, PackView};
use unjam_worker::QrCode;
use web_sys::Element;

use super::board::BoardView;
use crate::attributes::add_button;
use crate::dom::{self, Changes};
use crate::elements::Elements;

/// The dialog shows so many of the cards.
const PREVIEWS: usize = 6;
/// A QR code needs this many blank modules around it.
const QUIET_ZONE: i32 = 4;

pub fn fill_chips(row: &Element, chips: &[Chip]) {
    row.set_inner_html(&chips.iter().map(|chip| &*chip.picture).collect::<String>());
}

pub fn fill_levels(elements: &Elements, view: &LevelsView) {
    elements.level_message.text(&view.message).class_if("warning", view.is_warning);
    elements.start.text(&view.start);
    // The buttons stay if they can, so that the chosen one keeps the focus.
    if elements.sizes.text_content()
        != Some(view.sizes.iter().map(|(_, name, _)| &**name).collect())
    {
        elements.sizes.emptied();
        view.sizes
            .iter()
            .for_each(|(button, name, _)| _ = add_button(&elements.sizes, *button).text(name));
    }
    dom::all("#sizes button")
        .zip(&view.sizes)
        .for_each(|(button, &(.., is_chosen))| _ = button.pressed(is_chosen));
    fill_chips(&elements.box_glance, &view.chips);
}

pub fn fill_box(elements: &Elements, view: &BoxView) {
    let list = elements.vehicles.emptied();
    for chip in &view.chips {
        let button = add_button(list, chip.button);
        button.set("aria-label", &chip.name).pressed(chip.is_chosen).set_inner_html(&chip.picture);
        if chip.is_chosen {
            button.take_focus();
        }
    }
    elements.cars.text(&view.cars.to_string());
    elements.trucks.text(&view.trucks.to_string());
}

/// With no cards, printing gives the screen as it is.
pub fn fill_cards(elements: &Elements, cards: &[CardView]) {
    for body in dom::all("body") {
        body.class_if("has-cards", !cards.is_empty());
        body.class_if("has-solutions", cards.iter().any(|card| !card.steps.is_empty()));
    }
    let previews = elements.card_previews.emptied();
    let (fronts, solutions) = (elements.paper_cards.emptied(), elements.paper_solutions.emptied());
    for card in cards {
        let article = |page: &Element, note: &str| {
            let article = page.add("article");
            article.add("h3").text(&card.number.to_string()).add("span").text(note);
            article
        };
        if card.number <= PREVIEWS {
            BoardView::picture(&previews.add("svg"), Some(&card.scene));
        }
        let front = article(fronts, &card.level);
        BoardView::picture(&front.add("svg"), Some(&card.scene));
        let side = front.add("aside");
        side.add("p").text(&card.goal);
        if card.goal_picture.is_some() {
            BoardView::picture(&side.add("svg"), card.goal_picture.as_ref());
        }
        draw_code(&side.add("svg"), &card.code);
        side.add("small").text(&card.hint_advice);
        if card.steps.is_empty() {
            continue;
        }
        let list = article(solutions, &card.length).add("ol");
        for step in &card.steps {
            list.add("li").text(step);
        }
    }
}

pub fn draw_code(svg: &Element, QrCode { side, path }: &QrCode) {
    let whole = side + 2 * QUIET_ZONE;
    svg.set("viewBox", &format!("-{QUIET_ZONE} -{QUIET_ZONE} {whole} {whole}")).set("class", "qr");
    svg.emptied().add("path").set("d", path);
}

pub fn fill_pack(elements: &Elements, view: &PackView) {
    elements.card_count.text(&view.cards.to_string());
    elements.card_slider.set_value(&view.cards.to_string());
    elements.pack_warning.text(&view.warning);
}
