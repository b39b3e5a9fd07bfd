//! Four corners in a picture, and the perspective that they give.

use nalgebra::{Matrix2, SMatrix, SVector, Vector2};
use unjam_core::{Corners, Direction, Perspective, Rect, Size};

const STEEP_DEGREES: f32 = 33.0;

/// In a picture, the middle of the first pixel is at a half and a half.
pub type Point = Vector2<f32>;

/// Where the unit square's corners are, clockwise from its origin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad(pub [Point; 4]);

/// Finds the perspective that takes the first of each pair nearest to the second.
pub fn fitting(pairs: impl Iterator<Item = (Point, Point)>) -> Option<Perspective> {
    let mut normal = SMatrix::<f64, 8, 8>::zeros();
    let mut wanted = SVector::<f64, 8>::zeros();
    for (from, to) in pairs {
        let (from, to) = (from.cast::<f64>(), to.cast::<f64>());
        let across = [from.x, from.y, 1.0, 0.0, 0.0, 0.0, -from.x * to.x, -from.y * to.x];
        let down = [0.0, 0.0, 0.0, from.x, from.y, 1.0, -from.x * to.y, -from.y * to.y];
        for (terms, value) in [(SVector::from(across), to.x), (SVector::from(down), to.y)] {
            normal += terms * terms.transpose();
            wanted += terms * value;
        }
    }
    let entries = normal.lu().solve(&wanted)?.cast::<f32>().push(1.0);
    Some(Perspective([0, 3, 6].map(|first| entries.fixed_rows::<3>(first).into())))
}

impl From<Corners> for Quad {
    fn from(corners: Corners) -> Self {
        Self(corners.map(Point::from))
    }
}

impl From<Quad> for Corners {
    fn from(quad: Quad) -> Self {
        quad.0.map(Into::into)
    }
}

impl Quad {
    pub const UNIT: Self = Self([
        Point::new(0.0, 0.0),
        Point::new(1.0, 0.0),
        Point::new(1.0, 1.0),
        Point::new(0.0, 1.0),
    ]);

    pub fn around(middle: Point, size: Point) -> Self {
        Self::UNIT.map(|corner| middle + corner.add_scalar(-0.5).component_mul(&size))
    }

    pub fn map(self, change: impl FnMut(Point) -> Point) -> Self {
        Self(self.0.map(change))
    }

    /// It takes the unit square to the picture.
    pub fn perspective(&self) -> Perspective {
        Perspective::onto((*self).into())
    }

    pub fn middle(&self) -> Point {
        self.0.iter().sum::<Point>() / 4.0
    }

    /// Negative where the corners run anticlockwise.
    pub fn area(&self) -> f32 {
        (self.0[2] - self.0[0]).perp(&(self.0[3] - self.0[1])) / 2.0
    }

    /// Clockwise, convex, and large enough to hold anything.
    pub fn is_sound(&self) -> bool {
        let side = |from: usize| self.0[(from + 1) % 4] - self.0[from % 4];
        (0..4).all(|corner| side(corner).perp(&side(corner + 1)) > 100.0) && self.area().is_finite()
    }

    /// How far its furthest corner is from the other's, as a share of its size.
    pub fn distance(&self, other: &Self) -> f32 {
        let gaps = self.0.iter().zip(&other.0).map(|(own, others)| (own - others).norm());
        gaps.fold(0.0, f32::max) / self.area().abs().sqrt()
    }

    /// The same corners, for a board that has had a quarter turn clockwise.
    pub fn turned(mut self) -> Self {
        self.0.rotate_right(1);
        self
    }

    /// The same corners, numbered so that the rows run most nearly rightwards.
    pub fn upright(self) -> Self {
        let uprightness = |quad: &Self| {
            let (across, down) = quad.axes();
            across.normalize().x + down.normalize().y
        };
        let turns = std::iter::successors(Some(self), |quad| Some(quad.turned())).take(4);
        turns
            .max_by(|first, second| uprightness(first).total_cmp(&uprightness(second)))
            .unwrap_or(self)
    }

    /// The mean of its top and bottom sides, and of its left and right.
    fn axes(&self) -> (Point, Point) {
        let [first, second, third, fourth] = self.0;
        ((second - first + third - fourth) / 2.0, (fourth - first + third - second) / 2.0)
    }

    /// The corners of an area of a board that has these corners. The area may reach beyond it.
    pub fn of_area(&self, board: Size, area: Rect) -> Self {
        Perspective::of_board((*self).into(), board).outline(area, 0.0).into()
    }

    /// The same shape, shifted, scaled and turned to lie as nearly as it can on the other.
    pub fn laid_on(&self, other: &Self) -> Self {
        let (own_middle, middle) = (self.middle(), other.middle());
        let pairs =
            || self.0.iter().zip(&other.0).map(|(own, other)| (own - own_middle, other - middle));
        let spread: f32 = pairs().map(|(own, _)| own.norm_squared()).sum();
        let [cos, sin] = (pairs()
            .map(|(own, other)| Point::new(own.dot(&other), own.perp(&other)))
            .sum::<Point>()
            / spread)
            .into();
        self.map(|corner| middle + Matrix2::new(cos, -sin, sin, cos) * (corner - own_middle))
    }

    /// Moves each side and then each corner by so many cells, for as long as that raises the merit.
    pub fn climbed(mut self, board: Size, cells: f32, merit: impl Fn(Self) -> f32) -> (Self, f32) {
        let mut best = merit(self);
        for corners in [&[0, 1][..], &[1, 2], &[2, 3], &[3, 0], &[0], &[1], &[2], &[3]] {
            for (down, across) in Direction::ALL.map(Direction::delta) {
                let by =
                    Point::new(across as f32 / board.cols as f32, down as f32 / board.rows as f32)
                        * cells;
                for _ in 0..2 {
                    let (mut moved, perspective) = (self, self.perspective());
                    corners
                        .iter()
                        .for_each(|&it| moved.0[it] = perspective.of(Self::UNIT.0[it] + by));
                    let merit = if moved.is_sound() { merit(moved) } else { f32::MIN };
                    if merit <= best {
                        break;
                    }
                    (self, best) = (moved, merit);
                }
            }
        }
        (self, best)
    }

    /// Whether a board of this size could look like this from some side, and not only once turned.
    pub fn could_be(&self, board: Size) -> bool {
        self.tilt(board.rows, board.cols) < 72.0
    }

    /// Whether the camera was so far aside that one piece may hide another.
    pub fn is_steep(&self, board: Size) -> bool {
        self.tilt(board.rows, board.cols) > STEEP_DEGREES
    }

    /// How far the camera leant from straight above, in degrees, if the cells are square.
    pub fn tilt(&self, rows: i32, cols: i32) -> f32 {
        let (across, down) = self.axes();
        let (across, down) = (across / cols as f32, down / rows as f32);
        // A tilt squeezes a circle to an ellipse by its cosine.
        let (squares, area) =
            (across.norm_squared() + down.norm_squared(), across.perp(&down).abs());
        let longest_squared =
            (squares + (squares * squares - 4.0 * area * area).max(0.0).sqrt()) / 2.0;
        (area / longest_squared).min(1.0).acos().to_degrees()
    }
}
