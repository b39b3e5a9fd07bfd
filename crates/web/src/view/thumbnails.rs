//! Draws boards as small pictures to press.

use js_sys::Date;
use js_sys::Intl::{DateTimeFormatOptions, DayFormat, MonthFormat};
use unjam_app::{Language, Thumbnail};
use web_sys::Element;

use super::board::BoardView;
use crate::attributes::add_button;
use crate::dom::{self, Changes};

/// The keyboard's focus stays at its place in the list.
pub fn fill(list: &Element, thumbnails: &[Thumbnail], language: Language) {
    let selector = format!("#{} button", list.id());
    let focused = dom::all(&selector).position(|it| Some(it) == dom::document().active_element());
    list.emptied();
    for thumbnail in thumbnails {
        let button = add_button(list, thumbnail.button);
        button.class_if("deleted", thumbnail.is_deleted);
        BoardView::picture(button.add("svg").set("aria-hidden", "true"), Some(&thumbnail.scene));
        if let Some(name) = &thumbnail.name {
            button.add("span").text(name);
        }
        if let Some(note) = &thumbnail.note {
            button.add("small").text(note);
        }
        if let Some(time) = thumbnail.time {
            let style = DateTimeFormatOptions::new();
            style.set_month(MonthFormat::Short);
            style.set_day(DayFormat::Numeric);
            let date =
                Date::new(&(time as f64).into()).to_locale_date_string(language.code, &style);
            button.add("small").text(&String::from(date));
        }
        if let Some(is_chosen) = thumbnail.is_chosen {
            button.pressed(is_chosen);
        }
    }
    if let Some(button) = focused.and_then(|place| dom::all(&selector).nth(place)) {
        button.take_focus();
    }
}
