//! Four lines that could be a square seen in perspective, with edges all along them.

use crate::edges::Edges;
use crate::lines::Line;
use crate::{Point, Quad};

const MOST_OUTLINES: usize = 50;
/// The sines of the widest angle between opposite sides, and the narrowest between adjacent ones.
const OPPOSITE: f32 = 0.5;
const ADJACENT: f32 = 0.75;

pub struct Outline {
    pub quad: Quad,
    /// The mean weight of edge along its sides.
    pub support: f32,
}

/// Where two lines cross, with each one's running support there.
type Corner = (Point, [f32; 2]);

pub fn candidates(lines: &[Line], edges: &Edges) -> Vec<Outline> {
    let (width, height) = (edges.width as f32, edges.height as f32);
    let (shortest, slack) = (width.min(height) / 6.0, width.min(height) / 10.0);
    let corner = |a: &Line, b: &Line| -> Option<Corner> {
        let point = (a.sine(b).abs() > ADJACENT).then(|| a.crossing(b))?;
        let is_in_view = (-slack..width + slack).contains(&point.x)
            && (-slack..height + slack).contains(&point.y);
        is_in_view.then(|| (point, [a.support_until(point), b.support_until(point)]))
    };
    let corners: Vec<Vec<_>> =
        lines.iter().map(|a| lines.iter().map(|b| corner(a, b)).collect()).collect();
    // A side runs along a line between two corners: its length, and the edge weight on it.
    let side = |from: Corner, to: Corner, which: usize| {
        (from.0.distance(to.0), (from.1[which] - to.1[which]).abs())
    };
    let is_sound = |&(length, weight): &(f32, f32)| length > shortest && weight > 0.2 * length;

    let mut found = Vec::new();
    for (a, b) in pairs(lines.len()).filter(|&(a, b)| lines[a].sine(&lines[b]).abs() < OPPOSITE) {
        let rung = |line: usize| {
            let ends = [corners[a][line]?, corners[b][line]?];
            Some(side(ends[0], ends[1], 1)).filter(is_sound).map(|side| (line, ends, side))
        };
        let rungs: Vec<_> = (a + 1..lines.len()).filter_map(rung).collect();
        for (one, other) in pairs(rungs.len()) {
            let [(c, near, first), (d, far, second)] = [rungs[one], rungs[other]];
            let sides = [first, second, side(near[0], far[0], 0), side(near[1], far[1], 0)];
            let (length, weight) =
                sides.iter().fold((0.0, 0.0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
            let is_squarish =
                sides.iter().all(|it| is_sound(it) && (0.17..0.34).contains(&(it.0 / length)));
            if is_squarish && lines[c].sine(&lines[d]).abs() < OPPOSITE {
                let quad = Quad([near[0].0, near[1].0, far[1].0, far[0].0]);
                found.push((weight - 0.35 * length, Outline { quad, support: weight / length }));
            }
        }
    }
    found.sort_by(|a, b| b.0.total_cmp(&a.0));

    let mut kept: Vec<Outline> = Vec::new();
    for (_, Outline { quad, support }) in found {
        let quad = quad.upright();
        let near = quad.sides()[0] / 16.0;
        let is_copy =
            |other: &Outline| (0..4).all(|it| other.quad.0[it].distance(quad.0[it]) < near);
        if quad.is_convex() && !kept.iter().any(is_copy) {
            kept.push(Outline { quad, support });
        }
        if kept.len() == MOST_OUTLINES {
            break;
        }
    }
    kept
}

fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(move |first| (first + 1..count).map(move |second| (first, second)))
}
