//! Measures each piece's colour. The network says roughly what it is, even where a taller piece stands
//! in front, and the pixels of about that colour say exactly.

use unjam_core::{Colour, Direction, Kind, Layout, Rect};

use crate::evidence::{Evidence, mean};
use crate::picture::{Picture, Rgb};
use crate::quad::{Point, Quad};
use crate::{light, palette};

const SAMPLES_A_CELL: i32 = 10;
/// Colours this far apart, out of 255, are different ones.
const DIFFERENT: f32 = 45.0;
/// How far off the network's colour can be.
const ROUGH_ERROR: f32 = 110.0;
/// A tile with less than this share in one colour has a picture on it, and no colour to name.
const PLAIN_SHARE: f32 = 0.6;
/// A piece with less than this share in its colour could be of any colour.
const LEAST_SHARE: f32 = 0.1;
/// A grey with less than this share may be only the edge between black and white.
const LEAST_SHARE_OF_GREY: f32 = 0.25;
const LEAST_SHARE_FROM_ASIDE: f32 = 0.25;

struct Seen {
    rect: Rect,
    rough: Rgb,
    exact: Rgb,
    /// A second opinion, since the network takes a black car with a white roof for a grey one.
    commonest: Rgb,
    /// The share of the piece's cells that is about its exact colour.
    share: f32,
}

/// How ill each name suits each piece, in the form of `Reading::colour_costs`.
pub fn costs(
    layout: &Layout,
    evidence: &Evidence,
    picture: &Picture,
    window: &Quad,
    is_steep: bool,
) -> Vec<Vec<u8>> {
    let mut costs = vec![Vec::new(); layout.pieces.len()];
    let movable: Vec<usize> =
        (0..layout.pieces.len()).filter(|&index| !layout.pieces[index].is_wall()).collect();
    let seen: Vec<Seen> = movable
        .iter()
        .map(|&index| see(layout.pieces[index].rect, evidence, picture, window))
        .collect();
    let are_tiles = layout.indices_of(Kind::Big).next().is_some();
    if are_tiles && mean(seen.iter().map(|seen| seen.share)) < PLAIN_SHARE {
        return costs;
    }
    let others = movable.iter().zip(&seen).filter(|(index, _)| layout.target() != Some(**index));
    if are_one_colour(&others.map(|(_, seen)| seen.exact).collect::<Vec<_>>()) {
        return costs;
    }
    // The network allows for the lamp. Its errors on single pieces mostly cancel over the board.
    let total = |part: fn(&Seen) -> Rgb| seen.iter().map(part).sum::<Rgb>().add_scalar(100.0);
    let by_network = total(|seen| seen.rough).component_div(&total(|seen| seen.exact));
    let gain = light::gain(by_network, &samples(layout.size.bounds(), evidence, picture, window));
    for (index, piece) in movable.into_iter().zip(&seen) {
        let is_edge = is_grey(piece.exact) && piece.share < LEAST_SHARE_OF_GREY;
        let is_unclear = if is_edge { is_grey(piece.commonest) } else { piece.share < LEAST_SHARE };
        costs[index] = if is_unclear || is_steep && may_be_hidden(piece, &seen) {
            vec![0; Colour::ALL.len()]
        } else {
            let [exact, commonest] =
                [if is_edge { piece.commonest } else { piece.exact }, piece.commonest]
                    .map(|colour| palette::costs(colour.component_mul(&gain)));
            exact.into_iter().zip(commonest).map(|(first, second)| first.min(second)).collect()
        };
    }
    costs
}

fn is_grey(colour: Rgb) -> bool {
    colour.max() - colour.min() < DIFFERENT / 2.0
}

/// From aside, a truck covers the cells of the car behind it with its own colour.
fn may_be_hidden(piece: &Seen, seen: &[Seen]) -> bool {
    let covers = |other: &Seen| {
        other.rect.length() > piece.rect.length()
            && Direction::ALL.iter().any(|&way| other.rect.step(way).overlaps(piece.rect))
            && are_alike(&other.exact, &piece.exact)
    };
    piece.share < LEAST_SHARE_FROM_ASIDE || seen.iter().any(covers)
}

fn samples(rect: Rect, evidence: &Evidence, picture: &Picture, window: &Quad) -> Vec<Rgb> {
    let (board, perspective) = (evidence.size, window.perspective());
    let level = picture.level((window.area() / board.area() as f32).sqrt() / SAMPLES_A_CELL as f32);
    let along = |first: i32, sample: i32, cells: i32| {
        (first as f32 + (sample as f32 + 0.5) / SAMPLES_A_CELL as f32) / cells as f32
    };
    let spots = Rect::new(0, 0, rect.height * SAMPLES_A_CELL, rect.width * SAMPLES_A_CELL).cells();
    let points = spots.map(|spot| {
        Point::new(along(rect.col, spot.col, board.cols), along(rect.row, spot.row, board.rows))
    });
    points.map(|point| level.sample(perspective.of(point))).collect()
}

fn see(rect: Rect, evidence: &Evidence, picture: &Picture, window: &Quad) -> Seen {
    let (samples, rough) = (samples(rect, evidence, picture, window), evidence.paint(rect));
    let exact = mode_near(rough, &samples);
    let commonest = commonest(rough, &samples, (rect.width * SAMPLES_A_CELL) as usize)
        .map_or(exact, |colour| mode_near(colour, &samples));
    let alike = samples.iter().filter(|&sample| (sample - exact).norm() < DIFFERENT).count();
    Seen { rect, rough, exact, commonest, share: alike as f32 / samples.len() as f32 }
}

/// The colour that covers the most, with less weight the further it is from the network's.
fn commonest(rough: Rgb, samples: &[Rgb], row_length: usize) -> Option<Rgb> {
    // An edge between black and white looks grey, so only a colour that fills a patch may win.
    let fills_a_patch = |&index: &usize| {
        [1, row_length]
            .iter()
            .all(|step| (samples[index + step] - samples[index]).norm() < DIFFERENT)
    };
    let with_support = |colour: Rgb| {
        let density: f32 = samples.iter().map(|sample| likeness(sample, &colour, DIFFERENT)).sum();
        (colour, density * likeness(&colour, &rough, ROUGH_ERROR))
    };
    let indices = (0..samples.len() - row_length).step_by(3).filter(fills_a_patch);
    let supported = indices.map(|index| with_support(samples[index]));
    supported.max_by(|first, second| first.1.total_cmp(&second.1)).map(|(colour, _)| colour)
}

fn likeness(first: &Rgb, second: &Rgb, scale: f32) -> f32 {
    (-(first - second).norm_squared() / scale.powi(2)).exp()
}

/// Finds the nearest peak among the samples, by mean shift.
fn mode_near(start: Rgb, samples: &[Rgb]) -> Rgb {
    (0..4).fold(start, |colour, _| {
        let weight = |sample: &Rgb| likeness(sample, &colour, DIFFERENT) + 1e-9;
        samples.iter().map(|sample| sample * weight(sample)).sum::<Rgb>()
            / samples.iter().map(weight).sum::<f32>()
    })
}

/// Light and shade change a colour's brightness far more than its tint.
fn are_alike(first: &Rgb, second: &Rgb) -> bool {
    let brighter = first.norm().max(second.norm());
    let tint_gap = (first.normalize() - second.normalize()).norm() * brighter;
    tint_gap < DIFFERENT * 0.7 && (first.norm() - second.norm()).abs() < 0.3 * brighter + 20.0
}

fn are_one_colour(colours: &[Rgb]) -> bool {
    let most_alike = colours
        .iter()
        .map(|one| colours.iter().filter(|other| are_alike(one, other)).count())
        .max();
    colours.len() > 1 && most_alike.is_some_and(|alike| alike * 100 >= colours.len() * 85)
}
