//! Finds the corners of the grid: roughly from a look at the whole picture, then look by look.

use rten_imageproc::{PointF, RetrievalMode, convex_hull, find_contours, min_area_rect};
use rten_tensor::NdTensor;
use rten_tensor::prelude::*;

use crate::evidence::{Inference, Symmetry};
use crate::look::{Look, Network, VIEW_TO_WINDOW, in_window, probability};
use crate::picture::Picture;
use crate::quad::{Point, Quad, fitting};

/// The pixels a side of the mask in which patches are traced.
const MASK: usize = 64;
/// A smaller patch, as a share of the mask, is too small to read.
const SMALLEST_PATCH: f32 = 0.012;
const MOST_LOOKS: usize = 5;
/// A window that moves less than this share of its size has settled.
const AT_REST: f32 = 0.018;
const FEWEST_POINTS: usize = 12;

/// The window whose view just holds this share of a picture, about its middle.
pub fn central(picture: &Picture, share: f32) -> Quad {
    let side = picture.size().max() * share / VIEW_TO_WINDOW;
    Quad::around(picture.size() / 2.0, Point::repeat(side))
}

/// Rough corners for the patches that look like a grid through a window, the likeliest first.
pub fn patches(network: &Network, picture: &Picture, frame: &Quad) -> Vec<Quad> {
    let look = network.look(picture, frame);
    let in_mask = |x: f32, y: f32| in_window(Point::new(x + 0.5, y + 0.5) / MASK as f32);
    let belief = NdTensor::from_fn([MASK, MASK], |[y, x]| {
        probability(look.is_on_grid(in_mask(x as f32, y as f32)))
    });
    let strongest = belief.iter().copied().fold(0.0, f32::max);
    let hulls_above = |share: f32| {
        let contours = find_contours(
            belief.map(|&belief| belief > share * strongest).view(),
            RetrievalMode::External,
        );
        let hull = |contour: &[rten_imageproc::Point]| {
            let points: Vec<PointF> = contour.iter().map(|point| point.to_f32()).collect();
            convex_hull(&points)
        };
        contours.iter().map(hull).collect::<Vec<_>>()
    };
    let as_points = |points: &[PointF]| {
        points.iter().map(|point| in_mask(point.x, point.y)).collect::<Vec<_>>()
    };
    let largest_first = |mut quads: Vec<Quad>| {
        quads.retain(|quad| quad.area() > SMALLEST_PATCH * VIEW_TO_WINDOW.powi(2));
        quads.sort_by(|first, second| second.area().total_cmp(&first.area()));
        quads
    };

    // A patch's own outline follows the perspective. A box round its faint edge misses no corner.
    let outlines = largest_first(
        hulls_above(0.5).iter().filter_map(|hull| widest_quad(&as_points(hull))).collect(),
    );
    let boxed = |hull: &Vec<PointF>| clockwise(as_points(&min_area_rect(hull)?.corners()));
    let boxes = largest_first(hulls_above(0.2).iter().filter_map(boxed).collect());
    let perspective = frame.perspective();
    let starts = [outlines.first(), boxes.first(), outlines.get(1)].into_iter().flatten();
    starts.map(|quad| quad.map(|corner| perspective.of(corner))).collect()
}

fn clockwise(mut corners: Vec<Point>) -> Option<Quad> {
    let middle = corners.iter().sum::<Point>() / corners.len() as f32;
    let angle = |corner: &Point| (corner.y - middle.y).atan2(corner.x - middle.x);
    corners.sort_by(|first, second| angle(first).total_cmp(&angle(second)));
    Some(Quad(corners.try_into().ok()?))
}

/// The largest that four points of a hull make, a little enlarged since the network rounds corners.
fn widest_quad(hull: &[Point]) -> Option<Quad> {
    let around = |from: Point, to: Point| {
        let aside = |point: &&Point| (to - from).perp(&(*point - from));
        let left = hull.iter().min_by(|first, second| aside(first).total_cmp(&aside(second)))?;
        let right = hull.iter().max_by(|first, second| aside(first).total_cmp(&aside(second)))?;
        Some(Quad([from, *left, to, *right]))
    };
    let diagonals = hull.iter().flat_map(|&from| hull.iter().map(move |&to| (from, to)));
    let quads = diagonals.filter_map(|(from, to)| around(from, to));
    let widest = quads.max_by(|first, second| first.area().total_cmp(&second.area()))?;
    Some(widest.map(|corner| corner + (corner - widest.middle()) * 0.06))
}

/// Moves a window onto the grid that it roughly holds.
pub fn settled(network: &Network, picture: &Picture, mut window: Quad) -> Quad {
    for number in 0..MOST_LOOKS {
        let inference = Inference::run(network, picture, &window, Symmetry::numbered(number));
        let Some(better) = corrected(&window, std::slice::from_ref(&inference)) else { break };
        let moved = better.distance(&window);
        window = better;
        if moved < AT_REST {
            break;
        }
    }
    window
}

/// Where the inferences through a window put the grid.
fn corrected(window: &Quad, inferences: &[Inference]) -> Option<Quad> {
    let perspective = window.perspective();
    Some(grid_in_window(inferences)?.map(|corner| perspective.of(corner))).filter(Quad::is_sound)
}

/// Where the inferences put the grid in their window's unit square.
pub fn grid_in_window(inferences: &[Inference]) -> Option<Quad> {
    let pairs = inferences.iter().flat_map(|Inference { look, symmetry, .. }| {
        let belief = |point| look.is_on_grid(point).min(-look.is_hand(point));
        let mut points: Vec<(Point, f32)> =
            Look::points().map(|point| (point, belief(point))).collect();
        points.sort_by(|(_, first), (_, second)| second.total_cmp(first));
        let on_grid = points.iter().filter(|(_, belief)| *belief > 0.0).count();
        points.truncate(on_grid.max(FEWEST_POINTS));
        points.into_iter().map(|(point, _)| {
            (symmetry.to_window(look.place_on_grid(point)), symmetry.to_window(point))
        })
    });
    let fit = fitting(pairs)?;
    Some(Quad::UNIT.map(|corner| fit.of(corner).map(|along| along.clamp(-0.5, 1.5))))
}
