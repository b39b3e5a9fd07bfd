//! Draws boards as small pictures to press.

use js_sys::Date;
use js_sys::Intl::{DateTimeFormatOptions, DayFormat, MonthFormat};
use unjam_app::{Language, Mark, MarkButton, Thumbnail};
use web_sys::Element;

use super::board::BoardView;
use crate::attributes::add_button;
use crate::dom::{self, Changes};

pub fn fill(list: &Element, thumbnails: &[Thumbnail], language: Language) {
    dom::keeping_focus(list, || {
        for thumbnail in thumbnails {
            if thumbnail.marks.is_empty() {
                add(list, thumbnail, language);
            } else {
                add_card(list, thumbnail, language);
            }
        }
    });
}

/// A card has a row to itself, with its marks beside it.
fn add_card(list: &Element, card: &Thumbnail, language: Language) {
    let row = list.add("div");
    row.set("class", "card-row").set("role", "group").set_if("aria-label", card.name.as_deref());
    add(&row, card, language);
    for MarkButton { button, mark, name, is_set } in &card.marks {
        let icon = match mark {
            Mark::Alone => "i-tick",
            Mark::WithHints => "i-hint",
            Mark::Shown | Mark::NotDone => "i-eye",
        };
        add_button(&row, *button)
            .set("aria-label", name)
            .pressed(*is_set)
            .flag("disabled", card.is_deleted)
            .append_markup(&format!(r##"<svg class="icon"><use href="#{icon}"/></svg>"##));
    }
}

fn add(list: &Element, thumbnail: &Thumbnail, language: Language) {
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
        let date = Date::new(&(time as f64).into()).to_locale_date_string(language.code, &style);
        button.add("small").text(&String::from(date));
    }
    if let Some(is_chosen) = thumbnail.is_chosen {
        button.pressed(is_chosen);
    }
}
