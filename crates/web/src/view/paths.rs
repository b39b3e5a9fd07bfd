//! Writes points of a picture as SVG paths.

use unjam_app::Pixel;
use unjam_core::Corners;

/// The browser writes it, since Rust's own way would add 20 kB to the download.
pub fn number(value: f32) -> String {
    js_sys::Number::from(value).to_fixed(4).map(String::from).unwrap_or_default()
}

pub fn line(points: &[Pixel]) -> String {
    let points: Vec<String> = points.iter().map(|point| point.map(number).join(" ")).collect();
    if points.is_empty() { String::new() } else { format!("M{}", points.join("L")) }
}

pub fn polygons(all: &[Corners]) -> String {
    all.iter().map(|corners| line(corners) + "Z").collect()
}
