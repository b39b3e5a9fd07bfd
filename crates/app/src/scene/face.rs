//! Draws a piece's face. The page keeps each atlas as an image of one cell's size, named by its id.

use unjam_core::Face;

use super::shapes::{CELL, Spot};

/// The face is drawn around the origin. It is a little enlarged, which hides the photo's seams.
pub fn face_markup(Face { atlas, grid, cut, turns, .. }: Face) -> String {
    let (Spot { x, y }, angle) = (Spot::centre_of(cut), 90 * i32::from(turns));
    format!(
        r##"<g transform="rotate({angle})" clip-path="url(#face-{}x{})"><use href="#atlas-{atlas}" transform="scale(1.05) translate(-{x} -{y}) scale({} {})"/></g>"##,
        cut.height, cut.width, grid.cols, grid.rows
    )
}

/// A face by itself, to stand beside words. With no face it is empty.
pub fn face_icon(face: Option<Face>) -> String {
    let icon = |face: Face| {
        let (markup, side) = (face_markup(face), face.cut.length() * CELL);
        format!(
            r#"<svg class="face" viewBox="-{0} -{0} {side} {side}" aria-hidden="true">{markup}</svg>"#,
            side / 2
        )
    };
    face.map(icon).unwrap_or_default()
}
