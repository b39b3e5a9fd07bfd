//! What the user could change so that the camera sees better.

use unjam_core::{Advice, Size};

use super::lock::is_in_frame;
use crate::evidence::middle_of;
use crate::picture::Picture;
use crate::quad::Quad;

/// A frame is dim if nine tenths of it are darker than this, out of 255.
const DIM: f32 = 60.0;
/// A grid is far if it spans less than this share of the frame's shorter side. Asking for more
/// would bring a small toy nearer than some phones can focus.
const FAR: f32 = 0.28;
const LIGHT_SAMPLES: Size = Size::new(10, 10);

pub fn for_frame(frame: &Picture, board: Option<(Quad, Size)>) -> Option<Advice> {
    if is_dim(frame) {
        return Some(Advice::MoreLight);
    }
    let (grid, size) = board?;
    if !is_in_frame(&grid, frame) {
        Some(Advice::WholeBoard)
    } else if grid.area().sqrt() < FAR * frame.size().min() {
        Some(Advice::Closer)
    } else {
        grid.is_steep(size).then_some(Advice::Flatter)
    }
}

fn is_dim(frame: &Picture) -> bool {
    let level = frame.level(1.0);
    let lit = LIGHT_SAMPLES.bounds().cells().filter(|&cell| {
        level.sample(middle_of(cell, LIGHT_SAMPLES).component_mul(&frame.size())).max() > DIM
    });
    10 * (lit.count() as i32) < LIGHT_SAMPLES.area()
}
