//! Four handles on the live picture, with which the user shows a grid that the camera cannot find.

use unjam_core::{Corners, Size};

use crate::photo::Pixel;

/// At first the board's longer side spans this share of the frame's shorter one.
const FIRST_SPAN: f32 = 0.5;

#[derive(Clone)]
pub struct Handles {
    pub corners: Corners,
    /// The finger holds this corner, and was last here.
    grip: Option<(usize, Pixel)>,
    has_been_dragged: bool,
}

impl Handles {
    pub fn new([width, height]: Pixel, board: Size) -> Self {
        let half_cell = FIRST_SPAN * width.min(height) / (2 * board.bounds().length()) as f32;
        let corner = |(right, down): (i32, i32)| {
            let [across, down] = [right * board.cols, down * board.rows].map(|it| it as f32);
            [width / 2.0 + across * half_cell, height / 2.0 + down * half_cell]
        };
        let corners = [(-1, -1), (1, -1), (1, 1), (-1, 1)].map(corner);
        Self { corners, grip: None, has_been_dragged: false }
    }

    /// Where the user has put them. The tracker is not troubled with a handle on its way.
    pub fn placed(&self) -> Option<Corners> {
        (self.has_been_dragged && self.grip.is_none()).then_some(self.corners)
    }

    /// A finger anywhere takes the nearest handle, so it need not hide the corner that it aims at.
    pub fn press(&mut self, point: Pixel) {
        let apart = |&corner: &usize| {
            let [x, y] = self.corners[corner];
            (x - point[0]).hypot(y - point[1]) as u32
        };
        self.grip = (0..4).min_by_key(apart).map(|corner| (corner, point));
    }

    pub fn drag(&mut self, point: Pixel, frame: Pixel) {
        let Some((corner, last)) = &mut self.grip else { return };
        for (axis, along) in self.corners[*corner].iter_mut().enumerate() {
            *along = (*along + point[axis] - last[axis]).clamp(0.0, frame[axis]);
        }
        (*last, self.has_been_dragged) = (point, true);
    }

    pub fn release(&mut self) {
        self.grip = None;
    }
}
