//! Four corners, and the perspective that takes a square to them.

use crate::SIDE;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn distance(self, other: Self) -> f32 {
        ((self.x - other.x).powi(2) + (self.y - other.y).powi(2)).sqrt()
    }
}

/// Clockwise from the top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad(pub [Point; 4]);

impl Quad {
    pub(crate) fn scaled(self, factor: f32) -> Self {
        Self(self.0.map(|Point { x, y }| Point { x: x * factor, y: y * factor }))
    }

    pub(crate) fn sides(&self) -> [f32; 4] {
        std::array::from_fn(|side| self.0[side].distance(self.0[(side + 1) % 4]))
    }

    /// Positive where the way round turns clockwise.
    fn turn_at(&self, corner: usize) -> f32 {
        let [a, b, c] = [3, 0, 1].map(|offset| self.0[(corner + offset) % 4]);
        (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x)
    }

    pub(crate) fn is_convex(&self) -> bool {
        (0..4).all(|corner| self.turn_at(corner) > 0.0)
    }

    /// The same corners in the usual order, with the first side the one that runs most to the right.
    pub(crate) fn upright(mut self) -> Self {
        if self.turn_at(0) < 0.0 {
            self.0.reverse();
        }
        let rightness = |side: usize| {
            let [a, b, c, d] = [0, 1, 2, 3].map(|offset| self.0[(side + offset) % 4]);
            (b.x - a.x + c.x - d.x) / (a.distance(b) + c.distance(d))
        };
        let first = (0..4).max_by(|&a, &b| rightness(a).total_cmp(&rightness(b))).unwrap_or(0);
        self.0.rotate_left(first);
        self
    }

    /// The map from the unit square.
    pub fn perspective(&self) -> impl Fn(f32, f32) -> Point + use<> {
        let [a, b, c, d] = self.0;
        let (skew_x, skew_y) = (a.x - b.x + c.x - d.x, a.y - b.y + c.y - d.y);
        let determinant = (b.x - c.x) * (d.y - c.y) - (d.x - c.x) * (b.y - c.y);
        let g = (skew_x * (d.y - c.y) - (d.x - c.x) * skew_y) / determinant;
        let h = ((b.x - c.x) * skew_y - skew_x * (b.y - c.y)) / determinant;
        let across = Point { x: b.x * (g + 1.0) - a.x, y: b.y * (g + 1.0) - a.y };
        let down = Point { x: d.x * (h + 1.0) - a.x, y: d.y * (h + 1.0) - a.y };
        move |u, v| {
            let scale = 1.0 / (g * u + h * v + 1.0);
            Point {
                x: (across.x * u + down.x * v + a.x) * scale,
                y: (across.y * u + down.y * v + a.y) * scale,
            }
        }
    }

    /// The two ends of each line between and around the cells.
    pub fn grid_lines(&self) -> impl Iterator<Item = [Point; 2]> + use<> {
        let map = self.perspective();
        let lines = if self.is_convex() { 0..SIDE + 1 } else { 0..0 };
        lines
            .map(|line| line as f32 / SIDE as f32)
            .flat_map(move |at| [[map(at, 0.0), map(at, 1.0)], [map(0.0, at), map(1.0, at)]])
    }

    /// The part between these left, top, right and bottom edges of the unit square.
    pub(crate) fn part(&self, [left, top, right, bottom]: [f32; 4]) -> Self {
        let map = self.perspective();
        Self([map(left, top), map(right, top), map(right, bottom), map(left, bottom)])
    }
}
