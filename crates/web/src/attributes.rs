//! The attributes by which the page's elements say what they are, both ways.

use unjam_app::Button;
use unjam_core::Cell;
use web_sys::Element;

use crate::dom::Changes;

pub fn add_button(parent: &Element, Button { command, value }: Button) -> Element {
    parent
        .add("button")
        .set("data-do", command.into())
        .set("data-value", &value.to_string())
        .clone()
}

pub fn button_of(element: &Element) -> Option<Button> {
    Button::parse(
        &element.get_attribute("data-do")?,
        element.get_attribute("data-value").as_deref(),
    )
}

/// Gives the index of an item of the tray.
pub fn tray_item_of(element: &Element) -> Option<usize> {
    element.get_attribute("data-tool")?.parse().ok()
}

pub fn cell_of(element: &Element) -> Option<Cell> {
    let name = element.get_attribute("data-cell")?;
    let (row, col) = name.split_once(',')?;
    Some(Cell::new(row.parse().ok()?, col.parse().ok()?))
}
