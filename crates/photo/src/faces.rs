//! Cuts the pieces' faces from a picture, as one small atlas.

use std::hash::{DefaultHasher, Hash, Hasher};

use unjam_core::{AtlasId, Face, Layout, Toy};

use crate::picture::{Picture, Pixels};
use crate::quad::Quad;
use crate::rectified::Rectified;

const PIXELS_A_CELL: usize = 128;

/// Gives the pieces their faces, if they are to have them. Tall cars hide each other, and number
/// tiles are plainer as we draw them. The atlas shows the grid and nothing around it.
pub fn cut_faces(
    picture: &Picture,
    window: &Quad,
    layout: &mut Layout,
) -> Option<(AtlasId, Pixels)> {
    if layout.toy() != Toy::Klotski && !layout.has_faces() {
        return None;
    }
    let (size, scale) = (layout.size, PIXELS_A_CELL as f32);
    let grid = Rectified::with_points(picture, window, size, scale);
    let [width, height] = [size.cols, size.rows].map(|cells| cells as usize * PIXELS_A_CELL);
    let pixel = |number: usize| {
        let colour = grid
            .at(((number % width) as f32 + 0.5) / scale, ((number / width) as f32 + 0.5) / scale);
        [colour.x as u8, colour.y as u8, colour.z as u8, u8::MAX]
    };
    let rgba: Vec<u8> = (0..width * height).flat_map(pixel).collect();

    let mut hasher = DefaultHasher::new();
    rgba.hash(&mut hasher);
    let atlas = hasher.finish() as AtlasId;
    for piece in &mut layout.pieces {
        piece.face =
            Some(Face { atlas, ..piece.face.unwrap_or(Face::new(atlas, size, piece.rect)) });
    }
    Some((atlas, Pixels { rgba, width, height }))
}
