//! The attributes by which the page's elements say what they are, both ways.

use unjam_app::Button;
use unjam_core::{Cell, Size};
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

pub fn set_shape(element: &Element, Size { rows, cols }: Size) {
    element.set("data-tool", &format!("{rows}x{cols}"));
}

/// Gives the shape of a piece in the tray.
pub fn shape_of(element: &Element) -> Option<Size> {
    let name = element.get_attribute("data-tool")?;
    let (rows, cols) = name.split_once('x')?;
    Some(Size::new(rows.parse().ok()?, cols.parse().ok()?))
}

pub fn cell_of(element: &Element) -> Option<Cell> {
    let name = element.get_attribute("data-cell")?;
    let (row, col) = name.split_once(',')?;
    Some(Cell::new(row.parse().ok()?, col.parse().ok()?))
}
