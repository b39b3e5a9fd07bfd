//! Finds grids by their straight lines alone, for a toy in which the network sees none. The lines
//! come from a Hough transform, and a grid is two runs of evenly spaced ones that cross.

use std::f32::consts::PI;
use std::ops::RangeInclusive;

use unjam_core::Size;

use crate::picture::Picture;
use crate::quad::{Point, Quad};

/// The picture is looked at with so many points along its longer side.
const POINTS: f32 = 400.0;
/// Lines are tried in so many directions, and a point votes for so many to each side of its own.
const DIRECTIONS: usize = 180;
const SPREAD: usize = 2;
/// A slope of colour has no vote below the first, and a full one from the second.
const SLOPES: [f32; 2] = [4.0, 16.0];
const MOST_LINES: usize = 40;
/// Two lines are one if they are within so many points of each other, and about as steep.
const SAME_LINE: f32 = 7.0;
/// Neighbours in a run differ by less than this angle, in radians.
const PARALLEL: f32 = 0.14;
/// A cell spans at least so many points, and perspective makes the next this much wider or narrower.
const SMALLEST_CELL: f32 = 22.0;
const UNEVEN: f32 = 0.15;
const MOST_RUNS: usize = 24;

/// The points whose product with the normal is the distance. The origin is the picture's middle.
#[derive(Clone, Copy)]
struct Line {
    normal: Point,
    distance: f32,
    votes: f32,
}

struct Run {
    ends: [Line; 2],
    cells: i32,
    votes: f32,
}

/// Each grid has its upright corners, and so many rows and columns.
pub fn grids(picture: &Picture, sides: RangeInclusive<i32>) -> Vec<(Quad, Size)> {
    let (spacing, mut grids) = (picture.size().max() / POINTS, Vec::new());
    let runs = runs(&lines(picture, spacing), sides);
    for (rows, cols) in runs.iter().flat_map(|rows| runs.iter().map(move |cols| (rows, cols))) {
        let ([top, bottom], [left, right]) =
            (rows.ends_along(Point::y()), cols.ends_along(Point::x()));
        let corners = [(top, left), (top, right), (bottom, right), (bottom, left)];
        let grid =
            Quad(corners.map(|(row, col)| picture.size() / 2.0 + row.crossing(col) * spacing));
        let is_in_picture = |it: &Point| it.min() > 0.0 && (picture.size() - it).min() > 0.0;
        if grid.is_sound() && grid == grid.upright() && grid.0.iter().all(is_in_picture) {
            grids.push((grid, Size::new(rows.cells, cols.cells)));
        }
    }
    grids
}

/// The strongest first.
fn lines(picture: &Picture, spacing: f32) -> Vec<Line> {
    let (level, half) =
        (picture.level(spacing), (picture.size() / spacing / 2.0).map(|it| it as i32 - 2));
    let normals = Vec::from_iter((0..DIRECTIONS).map(|it| {
        let (sin, cos) = (it as f32 * PI / DIRECTIONS as f32).sin_cos();
        Point::new(cos, sin)
    }));
    let distances = 2 * POINTS as usize;
    let mut votes = vec![0.0; DIRECTIONS * distances];
    for (x, y) in (-half.y..half.y).flat_map(|y| (-half.x..half.x).map(move |x| (x, y))) {
        let point = Point::new(x as f32, y as f32);
        let at = |by: Point| level.sample(picture.size() / 2.0 + (point + by) * spacing);
        let [across, down] = [Point::x(), Point::y()].map(|way| at(way) - at(-way));
        let channel = (across.component_mul(&across) + down.component_mul(&down)).imax();
        let slope = Point::new(across[channel], down[channel]);
        let vote = ((slope.norm() - SLOPES[0]) / (SLOPES[1] - SLOPES[0])).min(1.0);
        if vote > 0.0 {
            let own = (slope.y.atan2(slope.x) / PI + 2.0) * DIRECTIONS as f32 + 0.5;
            for direction in
                (own as usize - SPREAD..=own as usize + SPREAD).map(|it| it % DIRECTIONS)
            {
                votes[direction * distances
                    + (normals[direction].dot(&point) + POINTS + 0.5) as usize] += vote;
            }
        }
    }
    let line = |(index, votes): (usize, f32)| Line {
        normal: normals[index / distances],
        distance: (index % distances) as f32 - POINTS,
        votes,
    };
    let mut all = Vec::from_iter(
        votes.into_iter().enumerate().filter(|&(_, it)| it > SMALLEST_CELL).map(line),
    );
    all.sort_by(|first, second| second.votes.total_cmp(&first.votes));
    let mut strongest: Vec<Line> = Vec::new();
    for line in all {
        let is_same = |other: &Line| other.gap_to(line).is_some_and(|gap| gap.abs() < SAME_LINE);
        if strongest.len() < MOST_LINES && !strongest.iter().any(is_same) {
            strongest.push(line);
        }
    }
    strongest
}

/// The runs with the most votes. The lines must have the strongest first.
fn runs(lines: &[Line], sides: RangeInclusive<i32>) -> Vec<Run> {
    let mut runs = Vec::new();
    for (&first, &second) in lines.iter().flat_map(|first| lines.iter().map(move |it| (first, it)))
    {
        let Some(mut gap) = first.gap_to(second).filter(|&gap| gap > SMALLEST_CELL) else {
            continue;
        };
        let (mut last, mut votes) = (second.facing(first), first.votes + second.votes);
        for cells in 2..=*sides.end() {
            let gap_if_next =
                |line: Line| last.gap_to(line).filter(|it| (it / gap - 1.0).abs() < UNEVEN);
            let Some((next, next_gap)) = lines.iter().find_map(|&it| Some((it, gap_if_next(it)?)))
            else {
                break;
            };
            (last, gap, votes) = (next.facing(last), next_gap, votes + next.votes);
            if sides.contains(&cells) {
                runs.push(Run { ends: [first, last], cells, votes });
            }
        }
    }
    runs.sort_by(|first, second| second.votes.total_cmp(&first.votes));
    runs.truncate(MOST_RUNS);
    runs
}

impl Line {
    /// The same line, with its normal on the other's side.
    fn facing(self, other: Self) -> Self {
        let sign = self.normal.dot(&other.normal).signum();
        Self { normal: self.normal * sign, distance: self.distance * sign, ..self }
    }

    /// How far along the normal the other lies, if the two are about parallel.
    fn gap_to(self, other: Self) -> Option<f32> {
        (self.normal.perp(&other.normal).abs() < PARALLEL)
            .then(|| other.facing(self).distance - self.distance)
    }

    fn crossing(self, other: Self) -> Point {
        let turned = |normal: Point| Point::new(normal.y, -normal.x);
        (turned(other.normal) * self.distance - turned(self.normal) * other.distance)
            / self.normal.perp(&other.normal)
    }
}

impl Run {
    fn ends_along(&self, way: Point) -> [Line; 2] {
        let [first, last] = self.ends;
        if first.normal.dot(&way) > 0.0 { [first, last] } else { [last, first] }
    }
}
