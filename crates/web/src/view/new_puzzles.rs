//! Fills the sheets for new puzzles, and the paper that is printed.

use unjam_app::{BoxView, CardView, Chip, LevelsView};
use web_sys::Element;

use super::board::BoardView;
use crate::attributes::add_button;
use crate::dom::{self, Changes};
use crate::elements::Elements;

/// A longer solution is set smaller, so that six fit on a page.
const SHORT_SOLUTION: usize = 44;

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
    }
    let previews = elements.card_previews.emptied();
    let (fronts, solutions) = (elements.paper_cards.emptied(), elements.paper_solutions.emptied());
    for card in cards {
        let article = |page: &Element, note: &str| {
            let article = page.add("article");
            article.add("h3").text(&card.number.to_string()).add("span").text(note);
            article
        };
        BoardView::picture(&previews.add("svg"), Some(&card.scene));
        BoardView::picture(&article(fronts, &card.level).add("svg"), Some(&card.scene));
        let list = article(solutions, &card.length).add("ol");
        list.class_if("long", card.steps.len() > SHORT_SOLUTION);
        for step in &card.steps {
            list.add("li").text(step);
        }
    }
}
