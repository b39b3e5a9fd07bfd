//! Fits the floor of a car toy, and its vehicles' heights, to a frame.

use unjam_core::{Layout, Pose, Rect, Size, Stance};

use super::looks::{is_tall, usual_height};
use super::silhouettes::Silhouettes;
use crate::picture::Picture;
use crate::quad::{Point, Quad};

/// Beyond so many degrees from overhead, one vehicle may hide another.
pub const ASIDE: f32 = 24.0;
/// Beyond so many, the network puts the grid part of the way up the vehicles.
const RAISED: f32 = 30.0;
/// Beyond so many, it misplaces the corners and may overlook a car, so cars are neither read nor learned.
pub const STEEPEST: f32 = 45.0;
/// Each is a stature, and by how many cells the grid is lowered for it.
const STANDS: [(f32, f32); 5] = [(1.0, 0.0), (1.0, 0.2), (1.0, 0.4), (0.55, 0.0), (0.15, 0.0)];
/// A vehicle that has been overlooked favours lower heights, so the usual ones start so many cells ahead.
const HEAD_START: f32 = 1.2;

/// How a toy stands in a frame.
#[derive(Clone, Copy)]
pub struct Stand {
    pub grid: Quad,
    /// Its vehicles have this share of their usual heights.
    pub stature: f32,
}

impl Stand {
    pub fn of(frame: &Picture, grid: Quad, layout: &Layout) -> Self {
        if !is_tall(layout) {
            return Self { grid, stature: 0.0 };
        }
        Self::fitted(
            frame,
            grid,
            layout.size,
            &Vec::from_iter(layout.pieces.iter().map(|it| it.rect)),
        )
    }

    /// A grid that is too high makes the vehicles seem lower, so it is tried lower too.
    pub fn fitted(frame: &Picture, grid: Quad, board: Size, pieces: &[Rect]) -> Self {
        let pose = Pose::new(grid.into(), board, frame.size().into());
        let tilt = grid.tilt(board.rows, board.cols);
        let sides = Point::new(board.cols as f32, board.rows as f32);
        let lowered = |by: f32| {
            Quad::UNIT
                .map(|corner| pose.in_picture(corner.component_mul(&sides).into(), -by).into())
        };
        let score =
            |grid, stature| Silhouettes::new(frame, grid, board, pieces, stature).score(pieces);
        let stands = STANDS.into_iter().filter(|&(_, by)| by == 0.0 || tilt > RAISED);
        let merits = stands.map(|(stature, by)| {
            (lowered(by), stature, score(lowered(by), stature) + HEAD_START * stature)
        });
        let (grid, stature, _) = merits
            .max_by(|(.., first), (.., second)| first.total_cmp(second))
            .expect("some need no lowering");
        Self { grid, stature }
    }

    /// How each piece stands, before its own height has been learned.
    pub fn stances(self, layout: &Layout) -> Vec<Stance> {
        let stance = |rect: Rect| Stance {
            height: self.stature * usual_height(rect.size().area()),
            slack: [0.0; 2],
        };
        layout.pieces.iter().map(|piece| stance(piece.rect)).collect()
    }
}
