//! Where the camera is, and so where things that stand on the board show in its picture.

use serde::{Deserialize, Serialize};

use super::perspective::{Corners, Perspective};
use crate::model::{Cell, Direction, Rect, Region, Size};

/// The focal length of a phone's main lens, as a share of the picture's longer side.
const FOCAL_LENGTH: f32 = 0.76;
/// Corners that put the camera lower than this many cells are not those of a real view.
const LOWEST_EYE: f32 = 4.0;
/// A vehicle's body has this share of its height, and its cabin narrows from there up.
const BODY: f32 = 0.48;

/// Places are in cells from the grid's first corner, and heights in cells above the grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub plane: Perspective,
    /// The camera's place and its height.
    pub eye: [f32; 3],
}

type Vector = [f32; 3];

fn cross([a, b, c]: Vector, [x, y, z]: Vector) -> Vector {
    [b * z - c * y, c * x - a * z, a * y - b * x]
}

fn dot(first: Vector, second: Vector) -> f32 {
    first.iter().zip(second).map(|(own, other)| own * other).sum()
}

/// The angle between each two of the rays.
fn angles(rays: [Vector; 4]) -> [f32; 6] {
    [(0, 1), (1, 2), (2, 3), (3, 0), (0, 2), (1, 3)].map(|(first, second)| {
        let normal = cross(rays[first], rays[second]);
        dot(normal, normal).sqrt().atan2(dot(rays[first], rays[second]))
    })
}

/// Moves the eye, by Gauss-Newton steps, until it sees these angles between the corners. That uses
/// the cells' being square, so an error in one corner moves it far less than it moves the guess.
fn refined(mut eye: Vector, seen: [f32; 6], board: Size) -> Vector {
    let (cols, rows) = (board.cols as f32, board.rows as f32);
    let from = |[x, y, height]: Vector| {
        angles(
            [[-x, -y], [cols - x, -y], [cols - x, rows - y], [-x, rows - y]]
                .map(|[x, y]| [x, y, height]),
        )
    };
    for _ in 0..6 {
        let here = from(eye);
        let nudged = [0, 1, 2].map(|axis| {
            from(std::array::from_fn(|it| eye[it] + if it == axis { 0.05 } else { 0.0 }))
        });
        let slope = |axis: usize, angle: usize| (nudged[axis][angle] - here[angle]) / 0.05;
        let [a, b, c]: [Vector; 3] = [0, 1, 2].map(|row| {
            [0, 1, 2].map(|col| {
                (0..6).map(|it| slope(row, it) * slope(col, it)).sum::<f32>()
                    + if row == col { 2e-5 } else { 0.0 }
            })
        });
        let wanted =
            [0, 1, 2].map(|axis| (0..6).map(|it| slope(axis, it) * (seen[it] - here[it])).sum());
        for (along, cofactors) in eye.iter_mut().zip([cross(b, c), cross(c, a), cross(a, b)]) {
            *along += (dot(cofactors, wanted) / dot(a, cross(b, c))).clamp(-2.0, 2.0);
        }
    }
    eye
}

impl Pose {
    pub fn new(corners: Corners, board: Size, [width, height]: [f32; 2]) -> Self {
        let plane = Perspective::of_board(corners, board);
        let (focal, [x, y, depth]) = (FOCAL_LENGTH * width.max(height), plane.0);
        // With the lens taken out, the columns are the board's axes and its origin as the camera has them.
        let [across, down, origin] = [0, 1, 2].map(|column| {
            let centred =
                |row: Vector, side: f32| (row[column] - side / 2.0 * depth[column]) / focal;
            [centred(x, width), centred(y, height), depth[column]]
        });
        let normal = cross(across, down);
        let area = dot(normal, normal);
        let guess = [
            -dot(cross(origin, down), normal) / area,
            -dot(cross(across, origin), normal) / area,
            (dot(origin, normal) / area.powf(0.75)).max(LOWEST_EYE),
        ];
        let rays =
            corners.map(|[x, y]| [(x - width / 2.0) / focal, (y - height / 2.0) / focal, 1.0]);
        let [x, y, height] = refined(guess, angles(rays), board);
        Self { plane, eye: [x, y, height.max(LOWEST_EYE)] }
    }

    /// The place on the grid that a point at this height hides from the camera.
    pub fn behind(&self, [x, y]: [f32; 2], height: f32) -> [f32; 2] {
        let [eye_x, eye_y, eye_height] = self.eye;
        let stretch = eye_height / (eye_height - height);
        [eye_x + (x - eye_x) * stretch, eye_y + (y - eye_y) * stretch]
    }

    pub fn in_picture(&self, place: [f32; 2], height: f32) -> [f32; 2] {
        self.plane.of(self.behind(place, height))
    }

    /// How far from overhead the camera sees the board's middle, in degrees.
    pub fn tilt(&self, board: Size) -> f32 {
        let [x, y, height] = self.eye;
        (x - board.cols as f32 / 2.0).hypot(y - board.rows as f32 / 2.0).atan2(height).to_degrees()
    }
}

/// How a piece stands on the real toy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stance {
    /// It is 0 for a flat piece, whose top is level with the grid's corners.
    pub height: f32,
    /// It has been left this far from its place.
    pub slack: [f32; 2],
}

impl Stance {
    /// The left, top, right and bottom of a vehicle at this share of its height. A car's roof is
    /// short, and a truck's is nearly as long as the truck.
    pub fn section(&self, rect: Rect, share: f32) -> [f32; 4] {
        let cabin = ((share - BODY) / (1.0 - BODY)).max(0.0);
        let side = 0.08 + 0.15 * cabin;
        let end = if rect.length() == 2 && share > BODY {
            0.5 + 0.22 * cabin
        } else {
            0.06 + 0.14 * cabin
        };
        let [x, y] = if rect.is_horizontal() { [end, side] } else { [side, end] };
        let (left, top) = (rect.col as f32 + self.slack[0], rect.row as f32 + self.slack[1]);
        [left + x, top + y, left + rect.width as f32 - x, top + rect.height as f32 - y]
    }

    /// The middle of the piece's top, or of an L's elbow, in cells and with no slack.
    pub fn middle(region: Region) -> [f32; 2] {
        let neighbours = |cell: &Cell| {
            Direction::ALL.iter().filter(|&&way| region.contains(cell.step(way))).count()
        };
        let elbow = region.cells().max_by_key(neighbours).filter(|_| !region.is_rectangle());
        let Rect { row, col, height, width } = elbow.map_or(region.rect, Cell::rect);
        [col as f32 + width as f32 / 2.0, row as f32 + height as f32 / 2.0]
    }

    /// Where a place on the piece's top shows in the picture.
    pub fn in_picture(&self, [x, y]: [f32; 2], pose: &Pose) -> [f32; 2] {
        pose.in_picture([x + self.slack[0], y + self.slack[1]], self.height)
    }

    pub fn top(&self, region: Region, pose: &Pose) -> [f32; 2] {
        self.in_picture(Self::middle(region), pose)
    }

    /// The corners of a vehicle's foot, body and roof in the picture. Its outline is their hull.
    pub fn corners(&self, rect: Rect, pose: &Pose) -> Vec<[f32; 2]> {
        let at_level = |share: f32| {
            let [left, top, right, bottom] = self.section(rect, share);
            [[left, top], [right, top], [right, bottom], [left, bottom]]
                .map(|place| pose.in_picture(place, share * self.height))
        };
        [0.0, BODY, 1.0].into_iter().flat_map(at_level).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_corners_give_back_the_camera_and_where_a_roof_shows() {
        // The camera is 13 cells from the middle of a 6 by 6 board, beyond its last row.
        for degrees in [0.0f32, 30.0, 60.0] {
            let (sin, cos) = degrees.to_radians().sin_cos();
            let seen = |[x, y, height]: Vector| {
                let (x, y) = (x - 3.0, y - 3.0);
                let scale = FOCAL_LENGTH * 640.0 / (13.0 - y * sin - height * cos);
                [240.0 + x * scale, 320.0 + (y * cos - height * sin) * scale]
            };
            let corners =
                [[0.0, 0.0], [6.0, 0.0], [6.0, 6.0], [0.0, 6.0]].map(|[x, y]| seen([x, y, 0.0]));
            let pose = Pose::new(corners, Size::new(6, 6), [480.0, 640.0]);
            assert!((pose.tilt(Size::new(6, 6)) - degrees).abs() < 0.1, "{degrees}");
            let ([x, y], [true_x, true_y]) =
                (pose.in_picture([1.0, 2.0], 1.4), seen([1.0, 2.0, 1.4]));
            assert!((x - true_x).hypot(y - true_y) < 0.1, "{degrees}");
        }
    }
}
