//! Draws the editor's tray.

use unjam_app::TrayButton;
use unjam_core::Colour;
use web_sys::Element;

use crate::dom::{self, Changes};

/// A button that stays keeps the focus, and a finger that is on its way down.
pub fn draw(tools: &Element, tray: &[TrayButton], former: &[TrayButton]) {
    let looks = |it: &TrayButton| (it.picture.clone(), it.name.clone());
    if !tray.iter().map(looks).eq(former.iter().map(looks)) {
        tools.emptied();
        for (index, TrayButton { picture, caption, name, .. }) in tray.iter().enumerate() {
            let button = tools.add("button");
            button
                .set("data-tool", &index.to_string())
                .set("aria-label", name)
                .append_markup(picture);
            if !caption.is_empty() {
                button.add("span").text(caption);
            }
        }
    }
    for (button, item) in dom::all("[data-tool]").zip(tray) {
        let colour = if item.is_taken { None } else { item.colour.map(Colour::name) };
        button
            .set_if("data-tray-colour", colour)
            .flag("disabled", item.is_taken)
            .pressed(item.is_armed);
    }
}
