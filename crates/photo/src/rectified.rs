//! A grid in a picture, as if seen from straight above.

use unjam_core::{Cell, Perspective, Size};

use crate::evidence::mean;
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
        Self::of_level(picture.level(cell_in(window, size) / points_a_cell), window, size)
    }

    /// Its seams are as wide as its points, however few those are.
    pub fn blurred(picture: &'a Picture, window: &Quad, size: Size, points_a_cell: f32) -> Self {
        Self::of_level(picture.coarse_level(cell_in(window, size) / points_a_cell), window, size)
    }

    fn of_level(level: &'a Level, window: &Quad, size: Size) -> Self {
        Self { level, perspective: Perspective::of_board((*window).into(), size) }
    }

    /// The place is in cells, from the grid's top-left corner.
    pub fn at(&self, x: f32, y: f32) -> Rgb {
        self.level.sample(self.perspective.of(Point::new(x, y)))
    }

    /// How far a cell's colours lie from their mean.
    pub fn detail(&self, cell: Cell) -> f32 {
        let colours: Vec<Rgb> = self.inside(cell).collect();
        let middle = colours.iter().sum::<Rgb>() / colours.len() as f32;
        mean(colours.iter().map(|colour| (colour - middle).norm()))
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

/// The pixels a side of a middling cell.
fn cell_in(window: &Quad, size: Size) -> f32 {
    (window.area().abs() / size.area() as f32).sqrt()
}
