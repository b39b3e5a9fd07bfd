//! Keeps the grid in place from frame to frame, by aligning each with an earlier one. This is
//! inverse compositional Lucas-Kanade alignment, with robust weights so that a hand counts for little.

use nalgebra::{Rotation2, SMatrix, SVector};

use super::view::blurred;
use crate::picture::Picture;
use crate::quad::{Point, Quad};

/// The points a side of the two patches. The coarse one says only where the grid has gone.
const COARSE: usize = 24;
const FINE: usize = 48;
/// The coarse patch is first tried up to this many points away.
const SEARCH: i32 = 4;
/// Where that finds little, the toy may have been turned by about so many degrees.
const TURNS: [f32; 4] = [-30.0, -15.0, 15.0, 30.0];
/// The coarse patch has found the grid once it is correlated this much.
const FOUND: f32 = 0.5;
/// A shift loses this share of its merit for each point of its length.
const SHIFT_COST: f32 = 0.03;
const MOST_STEPS: usize = 4;
/// A patch runs this far from the grid's middle, where the grid's edge is at 1.
const REACH: f32 = 1.14;
/// A difference in log brightness counts for no more than this.
const STARK: f32 = 0.12;
/// A part of the patch that differs this many times as much as most do is a hand, or has been moved.
const OUTLIER: f32 = 2.5;
/// A step of less than this share of a point ends a level.
const SETTLED: f32 = 0.06;
/// Patches that are correlated less than this do not show the same thing.
const LEAST_CORRELATION: f32 = 0.4;

/// How each of a perspective's eight numbers moves a point, or changes its brightness.
type Terms = SVector<f32, 8>;

pub struct Keyframe {
    grid: Quad,
    coarse: Patch,
    fine: Patch,
}

struct Patch {
    side: usize,
    values: Vec<f32>,
    slopes: Vec<Terms>,
}

pub struct Alignment {
    pub grid: Quad,
    pub correlation: f32,
}

fn place(index: usize, side: usize) -> Point {
    let along = |step: usize| REACH * ((2 * step + 1) as f32 / side as f32 - 1.0);
    Point::new(along(index % side), along(index / side))
}

/// The first four terms shift, grow and turn the grid, and the rest change its shape.
fn motions(point: Point) -> [Terms; 2] {
    let [x, y] = point.into();
    [[1.0, 0.0, x, -y, x, y, -x * x, -x * y], [0.0, 1.0, y, x, -y, x, -x * y, -y * y]]
        .map(Terms::from)
}

/// The log brightness less its broad part, which a shadow or the exposure would change.
fn detail(frame: &Picture, grid: &Quad, side: usize) -> Vec<f32> {
    let (level, perspective) =
        (frame.coarse_level(1.5 * grid.area().abs().sqrt() / side as f32), grid.perspective());
    let light = |index| {
        (level.sample(perspective.of(place(index, side).add_scalar(1.0) / 2.0)).sum() + 60.0).ln()
    };
    let values = Vec::from_iter((0..side * side).map(light));
    let broad = blurred(&values, side, side / 12 + 1);
    values.iter().zip(broad).map(|(value, broad)| value - broad).collect()
}

impl Keyframe {
    pub fn new(frame: &Picture, grid: &Quad) -> Self {
        Self {
            grid: *grid,
            coarse: Patch::new(frame, grid, COARSE),
            fine: Patch::new(frame, grid, FINE),
        }
    }

    /// Moves the corners from a guess to where the frame shows the keyframe's grid.
    pub fn align(&self, frame: &Picture, guess: Quad) -> Option<Alignment> {
        // Starting from the keyframe's shape, a frame that a hand has bent does not bend the next.
        let guess = self.grid.laid_on(&guess);
        let rough = |degrees: f32| {
            let (turn, perspective) = (Rotation2::new(degrees.to_radians()), guess.perspective());
            let turned = Quad::UNIT
                .map(|corner| perspective.of((turn * corner.add_scalar(-0.5)).add_scalar(0.5)));
            let (shift, perspective) =
                (self.coarse.best_shift(&detail(frame, &turned, COARSE)), turned.perspective());
            self.coarse.align(frame, Quad::UNIT.map(|corner| perspective.of(corner + shift)), 4)
        };
        let mut tried = Vec::from_iter(rough(0.0));
        if tried.iter().all(|it| it.correlation < FOUND) {
            tried.extend(TURNS.into_iter().filter_map(rough).filter(|it| it.correlation > FOUND));
        }
        let rough = tried
            .into_iter()
            .max_by(|first, second| first.correlation.total_cmp(&second.correlation))?;
        self.fine.align(frame, rough.grid, 8).filter(|it| it.correlation > LEAST_CORRELATION)
    }
}

impl Patch {
    fn new(frame: &Picture, grid: &Quad, side: usize) -> Self {
        let values = detail(frame, grid, side);
        let slope = |index: usize| {
            if [index % side, index / side].iter().any(|&at| at == 0 || at == side - 1) {
                return Terms::zeros();
            }
            let rise = |stride| {
                (values[index + stride] - values[index - stride]) * side as f32 / (4.0 * REACH)
            };
            let [across, down] = motions(place(index, side));
            across * rise(1) + down * rise(side)
        };
        Self { side, slopes: (0..side * side).map(slope).collect(), values }
    }

    /// As a share of the grid. A grid is like itself one cell along, so a longer shift must do better.
    fn best_shift(&self, seen: &[f32]) -> Point {
        let (side, [own, seen]) = (self.side as i32, [&self.values[..], seen].map(cut_off));
        let merit = |&(x, y): &(i32, i32)| {
            let row = |row: i32| {
                let (first, length) =
                    ((row * side + (-x).max(0)) as usize, (side - x.abs()) as usize);
                product(&own[first..][..length], &seen[(first as i32 + y * side + x) as usize..])
            };
            ((-y).max(0)..side - y.max(0)).map(row).sum::<f32>()
                * (1.0 - SHIFT_COST * (x as f32).hypot(y as f32))
        };
        let shifts = (-SEARCH..=SEARCH).flat_map(|y| (-SEARCH..=SEARCH).map(move |x| (x, y)));
        let best =
            shifts.map(|it| (it, merit(&it))).max_by(|first, second| first.1.total_cmp(&second.1));
        best.map_or(Point::zeros(), |((x, y), _)| {
            Point::new(x as f32, y as f32) * REACH / side as f32
        })
    }

    /// Only the first so many terms change.
    fn align(&self, frame: &Picture, mut grid: Quad, terms: usize) -> Option<Alignment> {
        let mut seen = Vec::new();
        for _ in 0..MOST_STEPS {
            seen = detail(frame, &grid, self.side);
            let (change, perspective) = (self.step_to(&seen, terms)?, grid.perspective());
            grid = Quad::UNIT.map(|corner| {
                let moved = motions(corner.add_scalar(-0.5) * 2.0).map(|it| it.dot(&change));
                perspective.of(corner - Point::from(moved) / 2.0)
            });
            if !grid.is_sound() {
                return None;
            }
            if change.amax() * (self.side as f32) < 2.0 * SETTLED {
                break;
            }
        }
        let [own, seen] = [&self.values[..], &seen].map(cut_off);
        let correlation =
            product(&own, &seen) / (product(&own, &own) * product(&seen, &seen)).sqrt().max(1e-6);
        Some(Alignment { grid, correlation })
    }

    fn step_to(&self, seen: &[f32], terms: usize) -> Option<Terms> {
        let errors = Vec::from_iter(seen.iter().zip(&self.values).map(|(seen, own)| seen - own));
        let around = |values: &[f32]| {
            blurred(&Vec::from_iter(values.iter().map(|it| it * it)), self.side, self.side / 16)
        };
        // Each part's error is set against its contrast, since a sharp edge errs much when it is a little off.
        let misfits = Vec::from_iter(
            around(&errors)
                .iter()
                .zip(around(&self.values))
                .map(|(error, own)| error / (own + 0.001)),
        );
        let usual =
            *misfits.clone().select_nth_unstable_by(misfits.len() / 3, f32::total_cmp).1 + 0.05;
        let (mut normal, mut wanted) = (SMatrix::<f32, 8, 8>::zeros(), Terms::zeros());
        for ((error, slope), misfit) in errors.iter().zip(&self.slopes).zip(misfits) {
            let weighted = slope / (1.0 + (misfit / (OUTLIER * usual)).powi(4));
            normal += weighted * slope.transpose();
            wanted += weighted * *error;
        }
        let scale = normal[(0, 0)] + normal[(1, 1)];
        // Any change but a shift is damped a little, and one that is not allowed is damped to nothing.
        (2..8)
            .for_each(|term| normal[(term, term)] += scale * if term < terms { 0.01 } else { 1e4 });
        normal.lu().solve(&wanted)
    }
}

/// So that a hand's outline does not outweigh faint seams.
fn cut_off(values: &[f32]) -> Vec<f32> {
    values.iter().map(|value| value.clamp(-STARK, STARK)).collect()
}

fn product(first: &[f32], second: &[f32]) -> f32 {
    first.iter().zip(second).map(|(own, other)| own * other).sum()
}
