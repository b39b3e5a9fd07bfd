//! From the window's pixels to a board's cells.

use unjam_app::{Pixel, Point};
use unjam_core::Size;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event};

use unjam_app::shapes::CELL;

#[wasm_bindgen]
extern "C" {
    /// A mouse event. web-sys's getters round its coordinates to whole pixels.
    type ExactEvent;
    #[wasm_bindgen(method, getter = clientX)]
    fn client_x(this: &ExactEvent) -> Option<f64>;
    #[wasm_bindgen(method, getter = clientY)]
    fn client_y(this: &ExactEvent) -> Option<f64>;
}

pub fn pixel_of(event: &Event) -> Option<Pixel> {
    let event: &ExactEvent = event.unchecked_ref();
    Some([event.client_x()? as f32, event.client_y()? as f32])
}

pub fn locate(board: &Element, event: &Event) -> Option<Point> {
    let floor = board.query_selector(".floor").ok()??;
    let number = |element: &Element, name| element.get_attribute(name)?.parse::<i32>().ok();
    let size = Size::new(number(&floor, "height")? / CELL, number(&floor, "width")? / CELL);
    let area = floor.get_bounding_client_rect();
    let scale = f64::from(size.bounds().length()) / area.width().max(area.height()).max(1.0);
    let [x, y] = pixel_of(event)?.map(f64::from);
    let seen =
        Point { x: ((x - area.left()) * scale) as f32, y: ((y - area.top()) * scale) as f32 };
    Some(seen.turned_back(size, number(board, "data-turns")? as u8))
}
