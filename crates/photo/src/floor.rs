//! Tells the empty cells of a flat toy from its pieces, where the network knows neither.

use unjam_core::{Cell, Direction, Region, Size};

use crate::evidence::mean;
use crate::picture::Rgb;
use crate::rectified::Rectified;

/// The frame is sampled this many cells outside the grid.
const FRAME: f32 = 0.22;
/// A floor of the frame's own stuff has its hue, and about this share of its light.
const SHADE: f32 = 0.8;
const HUE_WEIGHT: f32 = 25.0;
const LIGHT_WEIGHT: f32 = 4.0;
/// Its grain or ridges give it up to this much detail, and each unit more has a cost.
const GRAIN: f32 = 25.0;
const PATTERN_WEIGHT: f32 = 0.16;
/// A floor of other stuff costs this much, and more for each unit of its detail.
const OTHER_STUFF: f32 = 4.4;
const DETAIL_WEIGHT: f32 = 0.08;
/// The pieces around a floor shade its edges, which are sampled this far from a cell's middle.
const NEAR_EDGE: f32 = 0.32;
const SHADOW_WEIGHT: f32 = 20.0;
const MOST_SHADOW: f32 = 0.05;

pub struct Floors<'a> {
    board: &'a Rectified<'a>,
    frame: Rgb,
}

fn light(colour: Rgb) -> f32 {
    colour.sum().max(1.0)
}

fn hue_between(first: Rgb, second: Rgb) -> f32 {
    (first / light(first) - second / light(second)).norm()
}

impl<'a> Floors<'a> {
    pub fn new(board: &'a Rectified<'a>, size: Size) -> Self {
        let (cols, rows) = (size.cols as f32, size.rows as f32);
        let around = |step: i32| {
            let (x, y) = (step as f32 * cols / 10.0, step as f32 * rows / 10.0);
            [[x, -FRAME], [x, rows + FRAME], [-FRAME, y], [cols + FRAME, y]]
                .map(|[x, y]| board.at(x, y))
        };
        Self { board, frame: (1..10).flat_map(around).sum::<Rgb>() / 36.0 }
    }

    /// It is less than 3 for most floors that are like their frame, and about 5 for any other plain cell.
    pub fn cost(&self, region: Region) -> f32 {
        let hue = mean(self.colours(region).map(|own| hue_between(own, self.frame)));
        let shade = mean(self.colours(region).map(light)) / light(self.frame);
        let detail = mean(region.cells().map(|cell| self.board.detail(cell)));
        let as_frame = PATTERN_WEIGHT * (detail - GRAIN).max(0.0)
            + HUE_WEIGHT * hue
            + LIGHT_WEIGHT * (shade / SHADE).ln().abs();
        let as_other = OTHER_STUFF + DETAIL_WEIGHT * detail;
        as_frame.min(as_other) - SHADOW_WEIGHT * self.shadow(region).clamp(0.0, MOST_SHADOW)
    }

    pub fn hue_between(&self, first: Region, second: Region) -> f32 {
        hue_between(self.colours(first).sum(), self.colours(second).sum())
    }

    fn colours(&self, region: Region) -> impl Iterator<Item = Rgb> {
        region.cells().flat_map(|cell| self.board.inside(cell))
    }

    /// How much darker a region's edges are than the middles of their cells.
    fn shadow(&self, region: Region) -> f32 {
        let sides = region.cells().flat_map(|cell| Direction::ALL.map(|way| (cell, way)));
        let darkening = |(cell, way): (Cell, Direction)| {
            let (down, across) = (way.delta().0 as f32, way.delta().1 as f32);
            let log_light = |out: f32| {
                let (x, y) =
                    (cell.col as f32 + 0.5 + across * out, cell.row as f32 + 0.5 + down * out);
                let along =
                    [-0.2, 0.0, 0.2].map(|by| self.board.at(x + down * by, y + across * by));
                mean(along.into_iter().map(|colour| (light(colour) + 30.0).ln()))
            };
            log_light(0.0) - log_light(NEAR_EDGE)
        };
        mean(sides.filter(|&(cell, way)| !region.contains(cell.step(way))).map(darkening))
    }
}
