//! How a flat grid lies in a picture.

use crate::model::{Rect, Size};

/// A grid's corners, clockwise from its first cell. Each is an x and a y in the picture's pixels.
pub type Corners = [[f32; 2]; 4];

/// A projective map of the plane, as the rows of its matrix.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Perspective(pub [[f32; 3]; 3]);

impl Perspective {
    /// It takes the unit square to the corners.
    pub fn onto([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]: Corners) -> Self {
        let (skew_x, skew_y) = (x0 - x1 + x2 - x3, y0 - y1 + y2 - y3);
        let determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
        let lean = |part: f32| if determinant == 0.0 { 0.0 } else { part / determinant };
        let across = lean(skew_x * (y3 - y2) - (x3 - x2) * skew_y);
        let down = lean((x1 - x2) * skew_y - skew_x * (y1 - y2));
        Self([
            [x1 * (1.0 + across) - x0, x3 * (1.0 + down) - x0, x0],
            [y1 * (1.0 + across) - y0, y3 * (1.0 + down) - y0, y0],
            [across, down, 1.0],
        ])
    }

    /// It takes a place on a board, counted in cells, to the picture.
    pub fn of_board(corners: Corners, board: Size) -> Self {
        let in_cells = |[x, y, one]: [f32; 3]| [x / board.cols as f32, y / board.rows as f32, one];
        Self(Self::onto(corners).0.map(in_cells))
    }

    pub fn of<P: From<[f32; 2]> + Into<[f32; 2]>>(&self, point: P) -> P {
        let [x, y] = point.into();
        let [x, y, depth] = self.0.map(|[across, down, one]| across * x + down * y + one);
        [x / depth, y / depth].into()
    }

    /// Maps the corners of a piece, brought in by this share of a cell.
    pub fn outline(&self, rect: Rect, inset: f32) -> Corners {
        let (left, top) = (rect.col as f32 + inset, rect.row as f32 + inset);
        let right = (rect.col + rect.width) as f32 - inset;
        let bottom = (rect.row + rect.height) as f32 - inset;
        [[left, top], [right, top], [right, bottom], [left, bottom]].map(|corner| self.of(corner))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_boards_corners_and_middle_land_on_the_corners_and_the_diagonals() {
        let corners = [[20.0, 0.0], [80.0, 0.0], [100.0, 80.0], [0.0, 80.0]];
        let perspective = Perspective::of_board(corners, Size::new(5, 4));
        let points = [[0.0, 0.0], [4.0, 0.0], [4.0, 5.0], [0.0, 5.0], [2.0, 2.5]];
        let expected = corners.into_iter().chain([[50.0, 30.0]]);
        for (point, [x, y]) in points.into_iter().zip(expected) {
            let [seen_x, seen_y] = perspective.of(point);
            assert!((seen_x - x).hypot(seen_y - y) < 1e-3, "{point:?}");
        }
    }
}
