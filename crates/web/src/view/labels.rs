//! Writes what changes only with the language or the toy.

use unjam_app::{Board, Captioned, Command, Label, Language, general_names, languages, swatches};
use web_sys::Element;

use crate::art::tray;
use crate::attributes::{add_button, set_tool};
use crate::dom::{self, Changes};
use crate::elements::Elements;

pub fn write(elements: &Elements, language: Language) {
    if let Some(html) = dom::document().document_element() {
        html.set("lang", language.code());
    }
    dom::document().set_title(language.label(Label::Title));
    let words = |element: &Element, attribute| {
        let label = element.get_attribute(attribute).and_then(|name| name.parse().ok());
        label.map_or("", |label| language.label(label))
    };
    for element in dom::all("[data-text]") {
        element.text(words(&element, "data-text"));
    }
    for element in dom::all("[data-label]") {
        element.set("aria-label", words(&element, "data-label"));
    }
    elements.paste_text.set("placeholder", language.label(Label::PasteHere));

    for (palette, command) in
        [(&elements.swatches, Command::Paint), (&elements.box_swatches, Command::PaintVehicle)]
    {
        palette.emptied();
        for Captioned { button, caption, item: colour } in swatches(command, language) {
            add_button(palette, button).set("data-paint", colour.name()).set("aria-label", caption);
        }
    }

    let names = elements.names.emptied();
    for Captioned { button, caption, .. } in general_names(language) {
        add_button(names, button).text(caption);
    }
}

pub fn list_languages(elements: &Elements) {
    for Captioned { button, caption, item: language } in languages() {
        add_button(&elements.languages, button).set("lang", language.code()).text(caption);
    }
}

pub fn fill_tray(elements: &Elements, board: &Board, language: Language) {
    let tools = elements.tools.emptied();
    for item in board.draft.tray() {
        let button = tools.add("button");
        set_tool(&button, item.tool);
        button
            .set_if("aria-label", item.description.map(|description| language.label(description)));
        button
            .set("data-paint", item.paint)
            .set_inner_html(&tray::icon(board.layout.toy(), item.tool));
        button.add("span").text(language.label(item.caption));
    }
}
