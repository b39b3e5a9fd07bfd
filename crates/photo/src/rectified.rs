//! A grid in a picture, as if seen from straight above.

use unjam_core::{Cell, Perspective, Size};

use crate::picture::{Level, Picture, Rgb};
use crate::quad::{Point, Quad};

/// A cell is sampled at about this many points a side, unless more are asked for.
const POINTS_A_CELL: f32 = 40.0;

pub struct Rectified<'a> {
    level: &'a Level,
    perspective: Perspective,
}

impl<'a> Rectified<'a> {
    pub fn new(picture: &'a Picture, window: &Quad, size: Size) -> Self {
        Self::with_points(picture, window, size, POINTS_A_CELL)
    }

    pub fn with_points(
        picture: &'a Picture,
        window: &Quad,
        size: Size,
        points_a_cell: f32,
    ) -> Self {
        let cell = (window.area().abs() / size.area() as f32).sqrt();
        Self {
            level: picture.level(cell / points_a_cell),
            perspective: Perspective::of_board((*window).into(), size),
        }
    }

    /// The place is in cells, from the grid's top-left corner.
    pub fn at(&self, x: f32, y: f32) -> Rgb {
        self.level.sample(self.perspective.of(Point::new(x, y)))
    }

    /// Colours from all over a cell, but clear of its edges.
    pub fn inside(&self, cell: Cell) -> impl Iterator<Item = Rgb> {
        let share = |step: i32| 0.15 + 0.1 * step as f32;
        let points = Size::new(8, 8).bounds().cells();
        points.map(move |point| {
            self.at(cell.col as f32 + share(point.col), cell.row as f32 + share(point.row))
        })
    }
}
