//! Draws a piece's face. The page keeps each atlas as an image of one cell's size, named by its id.

use unjam_core::{Cell, Face, Piece, Region};

use super::shapes::{CELL, Spot};

/// The face is drawn around the origin. It is a little enlarged, which hides the photo's seams.
pub fn face_markup(Face { atlas, grid, cut, turns, .. }: Face, shape: Region) -> String {
    let (Spot { x, y }, angle) = (Spot::centre_of(cut), 90 * i32::from(turns));
    let picture = |clip: &str| {
        format!(
            r##"<g transform="rotate({angle})" {clip}><use href="#atlas-{atlas}" transform="scale(1.05) translate(-{x} -{y}) scale({} {})"/></g>"##,
            grid.cols, grid.rows
        )
    };
    // The artwork has a rounded clip for each shape up to 2 by 2. Any other is put together from cells.
    if shape.is_rectangle() && cut.length() <= 2 {
        return picture(&format!(r#"clip-path="url(#face-{}x{})""#, cut.height, cut.width));
    }
    let (middle, whole) = (Spot::centre_of(shape.rect), picture(""));
    let part = |cell: Cell| {
        let own = Spot::centre_of(cell.rect());
        let (x, y) = (own.x - middle.x, own.y - middle.y);
        format!(
            r#"<g transform="translate({x} {y})" clip-path="url(#face-cell)"><g transform="translate({} {})">{whole}</g></g>"#,
            -x, -y
        )
    };
    shape.cells().map(part).collect()
}

/// A piece's face by itself, to stand beside words. With no face it is empty.
pub fn face_icon(piece: Option<&Piece>) -> String {
    let Some((piece, Some(face))) = piece.map(|it| (it, it.face)) else { return String::new() };
    let (markup, side) = (face_markup(face, piece.region()), face.cut.length() * CELL);
    format!(
        r#"<svg class="face" viewBox="-{0} -{0} {side} {side}" aria-hidden="true">{markup}</svg>"#,
        side / 2
    )
}
