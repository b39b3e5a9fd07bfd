//! What the user could change so that the camera sees better.

use unjam_core::{Advice, Size};

use crate::evidence::middle_of;
use crate::picture::Picture;
use crate::quad::{Point, Quad};

/// A frame is dim if nine tenths of it are darker than this, out of 255.
const DIM: f32 = 60.0;
/// A grid is far if it spans less than this share of the frame's shorter side. Asking for more
/// would bring a small toy nearer than some phones can focus.
const FAR: f32 = 0.28;
/// A corner this near the edge, as a share of the frame's shorter side, may lie beyond it.
const EDGE: f32 = 0.02;
const LIGHT_SAMPLES: Size = Size::new(10, 10);

pub fn for_frame(frame: &Picture, board: Option<(Quad, Size)>) -> Option<Advice> {
    if is_dim(frame) {
        return Some(Advice::MoreLight);
    }
    let (grid, size) = board?;
    if touches_edge(&grid, frame) {
        Some(Advice::WholeBoard)
    } else if grid.area().sqrt() < FAR * frame.size().min() {
        Some(Advice::Closer)
    } else {
        grid.is_steep(size).then_some(Advice::Flatter)
    }
}

/// The network squeezes a grid that is cut off into the frame, so its corners end up at the edge.
pub fn touches_edge(grid: &Quad, frame: &Picture) -> bool {
    let room = |corner: &Point| corner.min().min((frame.size() - corner).min());
    grid.0.iter().any(|corner| room(corner) < EDGE * frame.size().min())
}

fn is_dim(frame: &Picture) -> bool {
    let level = frame.level(1.0);
    let lit = LIGHT_SAMPLES.bounds().cells().filter(|&cell| {
        level.sample(middle_of(cell, LIGHT_SAMPLES).component_mul(&frame.size())).max() > DIM
    });
    10 * (lit.count() as i32) < LIGHT_SAMPLES.area()
}
