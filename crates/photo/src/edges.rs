//! Thin edges, each with its direction. A faint edge counts nearly as much as a strong one, since
//! a white board may lie on a white table.

use crate::picture::{Picture, Rgb};
use crate::quantile;

/// Changes in brightness, over two pixels, at which an edge starts to count and counts half.
const FAINTEST: f32 = 0.008;
const HALF_WEIGHT: f32 = 0.024;

#[derive(Clone, Copy, Default)]
pub struct Edge {
    /// From 0, for no edge, to 1.
    pub weight: f32,
    /// A unit vector across the edge.
    pub normal: [f32; 2],
}

pub struct Edges {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Edge>,
}

impl Edges {
    pub fn of(picture: &Picture) -> Self {
        let Picture { width, height, .. } = *picture;
        let smooth = blurred(&blurred(&picture.pixels, 1), width);
        let inner = || {
            (2..height.saturating_sub(2))
                .flat_map(|y| (2..width.saturating_sub(2)).map(move |x| y * width + x))
        };

        let mut slopes = vec![(0.0, [0.0; 2]); width * height];
        for at in inner() {
            let mut steepest = (0.0, [0.0; 2]);
            for channel in [0, 1, 2] {
                let across = smooth[at + 1][channel] - smooth[at - 1][channel];
                let down = smooth[at + width][channel] - smooth[at - width][channel];
                let square = across * across + down * down;
                if square > steepest.0 {
                    steepest = (square, [across, down]);
                }
            }
            slopes[at] = steepest;
        }

        let mut pixels = vec![Edge::default(); width * height];
        for at in inner().filter(|&at| slopes[at].0 > FAINTEST.powi(2)) {
            let (square, [across, down]) = slopes[at];
            let length = square.sqrt();
            let normal = [across / length, down / length];
            let [dx, dy] = normal.map(|part| (part * 2.6).clamp(-1.0, 1.0) as isize);
            let step = dy * width as isize + dx;
            if square >= slopes[at.wrapping_add_signed(step)].0
                && square > slopes[at.wrapping_add_signed(-step)].0
            {
                pixels[at] = Edge { weight: length / (length + HALF_WEIGHT), normal };
            }
        }
        Self { width, height, pixels }
    }

    /// Only the stronger edges, for a board on wood grain or a patterned rug.
    pub fn strongest(&self) -> Self {
        let mut weights: Vec<f32> = self.pixels.iter().step_by(5).map(|edge| edge.weight).collect();
        let least = quantile(&mut weights, 0.96);
        let kept = |edge: &Edge| if edge.weight >= least { *edge } else { Edge::default() };
        Self { pixels: self.pixels.iter().map(kept).collect(), ..*self }
    }

    /// No pixel is this far from the corner.
    pub fn diagonal(&self) -> usize {
        (self.width.pow(2) + self.height.pow(2)).isqrt() + 2
    }

    pub fn at(&self, x: f32, y: f32) -> Edge {
        let is_inside = x >= 0.0 && y >= 0.0 && x < self.width as f32 && y < self.height as f32;
        if is_inside { self.pixels[y as usize * self.width + x as usize] } else { Edge::default() }
    }
}

/// Blends each pixel with those `stride` before and after it.
fn blurred(pixels: &[Rgb], stride: usize) -> Vec<Rgb> {
    let mut result = pixels.to_vec();
    for at in stride..pixels.len().saturating_sub(stride) {
        let [before, here, after] = [pixels[at - stride], pixels[at], pixels[at + stride]];
        result[at] = std::array::from_fn(|it| 0.3 * (before[it] + after[it]) + 0.4 * here[it]);
    }
    result
}
