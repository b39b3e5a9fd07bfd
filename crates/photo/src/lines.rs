//! The longest straight lines among the edges, by a Hough transform.

use std::f32::consts::PI;

use crate::edges::Edges;
use crate::{Point, larger};

const ANGLES: usize = 240;
/// An edge votes for lines within this many steps of its own direction.
const SPREAD: usize = 6;
const MOST_LINES: usize = 64;

pub struct Line {
    /// It holds the points whose dot product with `normal` is `offset`.
    pub normal: [f32; 2],
    pub offset: f32,
    /// The running total of edge weight along it, a pixel at a time.
    support: Vec<f32>,
}

impl Line {
    fn new(normal: [f32; 2], offset: f32, edges: &Edges) -> Self {
        let reach = edges.diagonal();
        let mut total = 0.0;
        let support = (0..2 * reach).map(|step| {
            let along = step as f32 - reach as f32;
            let weight = |aside: f32| {
                let [x, y] = normal.map(|part| part * (offset + aside));
                let edge = edges.at(x - normal[1] * along, y + normal[0] * along);
                let agreement = edge.normal[0] * normal[0] + edge.normal[1] * normal[1];
                if agreement.abs() > 0.96 { edge.weight } else { 0.0 }
            };
            total += larger(weight(0.0), larger(weight(-1.0), weight(1.0)));
            total
        });
        Self { normal, offset, support: support.collect() }
    }

    /// The sine of the angle between the two.
    pub fn sine(&self, other: &Self) -> f32 {
        self.normal[0] * other.normal[1] - self.normal[1] * other.normal[0]
    }

    pub fn crossing(&self, other: &Self) -> Point {
        let sine = self.sine(other);
        Point {
            x: (self.offset * other.normal[1] - other.offset * self.normal[1]) / sine,
            y: (other.offset * self.normal[0] - self.offset * other.normal[0]) / sine,
        }
    }

    /// The total of edge weight from the line's start up to a point on it.
    pub fn support_until(&self, point: Point) -> f32 {
        let along = self.normal[0] * point.y - self.normal[1] * point.x;
        let step = (along + (self.support.len() / 2) as f32) as usize;
        self.support[step.min(self.support.len() - 1)]
    }
}

pub fn find(edges: &Edges) -> Vec<Line> {
    let reach = edges.diagonal();
    let normals: Vec<[f32; 2]> = (0..ANGLES)
        .map(|angle| angle as f32 * PI / ANGLES as f32)
        .map(|it| [it.cos(), it.sin()])
        .collect();
    let bin = |angle: usize, [x, y]: [f32; 2]| {
        angle * 2 * reach + (normals[angle][0] * x + normals[angle][1] * y + reach as f32) as usize
    };
    let voters: Vec<([f32; 2], usize, f32)> = (edges.pixels.iter().enumerate())
        .filter(|(_, edge)| edge.weight > 0.0)
        .map(|(at, edge)| {
            let place = [at % edges.width, at / edges.width].map(|it| it as f32 + 0.5);
            let angle = edge.normal[1].atan2(edge.normal[0]) / PI * ANGLES as f32;
            (place, (angle + 2.0 * ANGLES as f32 + 0.5) as usize, edge.weight)
        })
        .collect();
    let mut votes = vec![0.0f32; ANGLES * 2 * reach + 1];
    let vote = |votes: &mut [f32], &(place, angle, weight): &([f32; 2], usize, f32), sign: f32| {
        for angle in angle - SPREAD..=angle + SPREAD {
            let bin = bin(angle % ANGLES, place);
            votes[bin] += sign * weight;
            votes[bin + 1] += sign * weight;
        }
    };
    voters.iter().for_each(|voter| vote(&mut votes, voter, 1.0));

    let least = edges.width.min(edges.height) as f32 / 20.0;
    let mut peaks: Vec<usize> = (0..votes.len() - 1).filter(|&bin| votes[bin] > least).collect();
    let (mut voters, mut lines) = (voters, Vec::new());
    while lines.len() < MOST_LINES {
        peaks.retain(|&bin| votes[bin] > least);
        let Some(&peak) = peaks.iter().max_by(|&&a, &&b| votes[a].total_cmp(&votes[b])) else {
            break;
        };
        let (angle, offset) = (peak / (2 * reach), (peak % (2 * reach)) as f32 - reach as f32);
        let [cos, sin] = normals[angle];
        // A line's edges take back their votes, so that they don't also elect its near copies.
        voters.retain(|voter @ &([x, y], own_angle, _)| {
            let apart = (own_angle + ANGLES - angle) % ANGLES;
            let is_on_line =
                (cos * x + sin * y - offset).abs() < 1.6 && apart.min(ANGLES - apart) <= 2 * SPREAD;
            if is_on_line {
                vote(&mut votes, voter, -1.0);
            }
            !is_on_line
        });
        lines.push(Line::new(normals[angle], offset, edges));
    }
    lines
}
