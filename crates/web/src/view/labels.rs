//! Writes what changes only with the language or the toy.

use unjam_app::{Captioned, Command, Message, Words, general_names, languages, msg, swatches};
use web_sys::Element;

use crate::attributes::add_button;
use crate::dom::{self, Changes};
use crate::elements::Elements;

pub fn write(elements: &Elements, words: &Words) {
    if let Some(html) = dom::document().document_element() {
        html.set("lang", words.language().code);
    }
    dom::document().set_title(&words.say(msg!("title")));
    for name in dom::all("meta[name=apple-mobile-web-app-title]") {
        name.set("content", &words.say(msg!("app-name")));
    }
    let named = |element: &Element, attribute| {
        words.say_any(element.get_attribute(attribute).map(Message::named))
    };
    for element in dom::all("[data-text]") {
        element.text(&named(&element, "data-text"));
    }
    for element in dom::all("[data-label]") {
        element.set("aria-label", &named(&element, "data-label"));
    }
    elements.paste_text.set("placeholder", &words.say(msg!("paste-here")));

    for (palette, command) in
        [(&elements.swatches, Command::Paint), (&elements.box_swatches, Command::PaintVehicle)]
    {
        palette.emptied();
        for Captioned { button, caption, item: colour } in swatches(command, words) {
            add_button(palette, button)
                .set("data-paint", colour.name())
                .set("aria-label", &caption);
        }
    }

    let names = elements.names.emptied();
    for Captioned { button, caption, .. } in general_names(words) {
        add_button(names, button).text(&caption);
    }
}

pub fn list_languages(elements: &Elements) {
    for Captioned { button, caption, item: language } in languages() {
        add_button(&elements.languages, button).set("lang", language.code).text(&caption);
    }
}
