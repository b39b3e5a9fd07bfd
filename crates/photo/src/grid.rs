//! Finds the six-by-six grid within an outline, and settles it onto the cars.

use std::ops::RangeInclusive;

use crate::cells::rim;
use crate::outline::Outline;
use crate::picture::{Picture, Tint};
use crate::texture::{SAMPLES, Texture};
use crate::{Quad, SIDE, smaller};

/// How wide the rim may be, in samples.
const RIM: RangeInclusive<usize> = 3..=12;
/// Below this score there is no board.
const LEAST_SCORE: f32 = 0.17;

const FINALISTS: usize = 12;

/// The grids that could be a board, likeliest first.
pub fn ranked(picture: &Picture, outlines: &[Outline]) -> Vec<Quad> {
    let graded = outlines.iter().map(|outline| {
        let [across, down] =
            Texture::within(picture, &outline.quad).profiles().map(|profile| rhythm(&profile));
        let grid = outline.quad.part([across.start, down.start, across.end, down.end]);
        let strength = (across.strength.max(0.0) * down.strength.max(0.0)).sqrt();
        // Part of a board can beat in time too, but it is far from square.
        let [top, right, bottom, left] = grid.sides();
        let (wide, tall) = (top + bottom, left + right);
        let squareness = (wide.min(tall) / wide.max(tall) / 0.8).min(1.0);
        (squareness * strength * outline.support * rim(picture, &grid).1, grid)
    });
    let mut graded: Vec<_> = graded.collect();
    graded.sort_by(|a, b| b.0.total_cmp(&a.0));
    graded.truncate(graded.partition_point(|(score, _)| *score > LEAST_SCORE).min(FINALISTS));
    // Of two grids with a like rhythm, the true one cuts through fewer cars.
    for (score, grid) in &mut graded {
        *score -= 2.0 * settle(picture, grid).1;
    }
    graded.sort_by(|a, b| b.0.total_cmp(&a.0));
    graded.into_iter().map(|(_, grid)| grid).collect()
}

struct Rhythm {
    /// Where the grid starts and ends, as parts of the outline.
    start: f32,
    end: f32,
    strength: f32,
}

/// The six cells whose boundaries have the most change, and whose middles the least.
fn rhythm(profile: &[f32; SAMPLES]) -> Rhythm {
    let mut best = Rhythm { start: 0.0, end: 1.0, strength: f32::MIN };
    for start in RIM {
        for end in RIM.map(|width| SAMPLES - width) {
            let pitch = (end - start) as f32 / SIDE as f32;
            // Only the inner boundaries count: at the outer ones the rim would drown the rest.
            let beat = |boundary: usize| {
                let middle = start as f32 + boundary as f32 * pitch;
                let around =
                    (middle - pitch / 2.0 + 0.5) as usize..(middle + pitch / 2.0 + 0.5) as usize;
                let mean = profile[around.clone()].iter().sum::<f32>() / around.len() as f32;
                let part = |at: usize| {
                    (profile[at] - mean) * wave((at as f32 + 0.5 - start as f32) / pitch)
                };
                let beat = around.map(part).sum::<f32>() / (pitch * (mean + 2.0));
                // Levelled, so that one strong line can't pass for five.
                beat / (beat.abs() + 0.3)
            };
            let strength = (1..SIDE).map(beat).sum::<f32>() / (SIDE - 1) as f32;
            if strength > best.strength {
                let [start, end] = [start, end].map(|at| at as f32 / SAMPLES as f32);
                best = Rhythm { start, end, strength };
            }
        }
    }
    best
}

/// 1 at whole numbers and -1 half way between. Cheaper than a cosine.
fn wave(phase: f32) -> f32 {
    (phase.fract() - 0.5).abs() * 4.0 - 1.0
}

/// The grid that the handles most likely mean: people also put them on the outside of the rim.
pub fn meant_by(picture: &Picture, handles: &Quad) -> Quad {
    const USUAL_RIM: f32 = 0.065;
    let within = handles.part([USUAL_RIM, USUAL_RIM, 1.0 - USUAL_RIM, 1.0 - USUAL_RIM]);
    let [(as_given, mixed), (inner, less_mixed)] = [handles, &within].map(|it| settle(picture, it));
    if less_mixed < 0.9 * mixed { inner } else { as_given }
}

/// Moves each side a little, until each cell is as nearly one colour as it can be. Cars stand
/// above the floor, so from an angle they are not where the floor's grid says. Also gives
/// how mixed the cells still are.
fn settle(picture: &Picture, grid: &Quad) -> (Quad, f32) {
    const STEP: f32 = 0.12 / SIDE as f32;
    const MOST_STEPS: i32 = 5;
    let floor = Tint::from(rim(picture, grid).0);
    let moved = |steps: [i32; 4]| {
        grid.part(std::array::from_fn(|side| (side / 2) as f32 + steps[side] as f32 * STEP))
    };
    let cost = |steps: [i32; 4]| {
        let strain: i32 = steps.iter().map(|step| step * step).sum();
        mixture(picture, &moved(steps), floor) + 0.0002 * strain as f32
    };
    let mut best = ([0; 4], cost([0; 4]));
    loop {
        let before = best.0;
        for sides in
            [[1, 0, 1, 0], [0, 1, 0, 1], [1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]]
        {
            for sign in [-2, -1, 1, 2] {
                let steps = std::array::from_fn(|side| best.0[side] + sign * sides[side]);
                let tried = steps
                    .iter()
                    .all(|step: &i32| step.abs() <= MOST_STEPS)
                    .then(|| (steps, cost(steps)));
                best = tried.filter(|tried| tried.1 < best.1).unwrap_or(best);
            }
        }
        if best.0 == before {
            return (moved(best.0), best.1);
        }
    }
}

/// How far the cells are from each being one colour, and the rim from being the floor's.
fn mixture(picture: &Picture, grid: &Quad, floor: Tint) -> f32 {
    const PLACES: [f32; 4] = [0.14, 0.38, 0.62, 0.86];
    const CAP: f32 = 0.3;
    let map = grid.perspective();
    let tint = |x: f32, y: f32| Tint::from(picture.at(map(x / SIDE as f32, y / SIDE as f32)));
    let mut total = 0.0;
    for cell in 0..SIDE * SIDE {
        let (x, y) = ((cell % SIDE) as f32, (cell / SIDE) as f32);
        let tints: [Tint; 16] =
            std::array::from_fn(|at| tint(x + PLACES[at % 4], y + PLACES[at / 4]));
        let middle = Tint::mean(&[tints[5], tints[6], tints[9], tints[10]]);
        total += tints.iter().map(|it| smaller(it.distance(middle), CAP)).sum::<f32>();
    }
    for step in 0..SIDE * 4 {
        let (along, far) = ((step as f32 + 0.5) / 4.0, SIDE as f32 + PLACES[0]);
        let outside =
            [tint(along, -PLACES[0]), tint(along, far), tint(-PLACES[0], along), tint(far, along)];
        total += outside.iter().map(|it| smaller(it.distance(floor), CAP)).sum::<f32>();
    }
    total / (SIDE * SIDE * 16) as f32
}
