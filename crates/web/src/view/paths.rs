//! Writes points of a picture as SVG paths.

use unjam_app::Pixel;

pub fn number(value: f32) -> String {
    format!("{value:.4}")
}

pub fn line(points: &[Pixel]) -> String {
    let points: Vec<String> = points.iter().map(|point| point.map(number).join(" ")).collect();
    if points.is_empty() { String::new() } else { format!("M{}", points.join("L")) }
}

pub fn polygons(all: &[impl AsRef<[Pixel]>]) -> String {
    all.iter().map(|corners| line(corners.as_ref()) + "Z").collect()
}
