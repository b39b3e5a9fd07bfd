//! The network, and what one look through a window says. `training/recipe/window.py` and
//! `outputs.py` are the other side of these numbers.

use std::ops::Range;

use rten::{Model, ModelOptions, op_registry};
use rten_tensor::prelude::*;
use rten_tensor::{NdTensor, Tensor};
use unjam_core::{Cell, Size, Toy};

use crate::picture::{Picture, Rgb};
use crate::quad::{Point, Quad};

const WEIGHTS: &[u8] = include_bytes!("../network/network.onnx");

/// The pixels a side that go in, and the points a side that come out.
const VIEW: usize = 128;
pub const MAP: usize = 16;
/// How far the view runs past the window.
const MARGIN: f32 = 1.0 / 6.0;
pub const VIEW_TO_WINDOW: f32 = 1.0 + 2.0 * MARGIN;
const MID_GREY: f32 = 128.0;
const GREY_SCALE: f32 = 64.0;
const OFFSET_SCALE: f32 = 10.0;

// The channels of each point of the output map.
const INSIDE: usize = 0;
const OFFSET: usize = 1;
const TARGET: usize = 3;
const EXIT: usize = 4;
const PAINT: usize = 5;
const ROLE: usize = 8;
const HAND: usize = ROLE + ROLES;

/// After the empty cell, each cell of each of these is a role.
pub const SHAPES: [Size; 6] = [
    Size::new(1, 2),
    Size::new(2, 1),
    Size::new(1, 3),
    Size::new(3, 1),
    Size::new(1, 1),
    Size::new(2, 2),
];
pub const ROLES: usize = 16;
pub const EMPTY: usize = 0;

// The channels of the summary.
const TOYS: Range<usize> = 0..4;
const NO_TOY: usize = 0;
const ROWS: Range<usize> = 4..12;
const COLUMNS: Range<usize> = 12..20;
const SHORTEST_SIDE: i32 = 2;

pub fn role(shape: Size, part: Cell) -> usize {
    let earlier: i32 =
        SHAPES.iter().take_while(|&&other| other != shape).map(|other| other.area()).sum();
    1 + earlier as usize + shape.index(part)
}

/// Takes a point from a share of the view to the window's unit square.
pub fn in_window(in_view: Point) -> Point {
    (in_view * VIEW_TO_WINDOW).add_scalar(-MARGIN)
}

pub fn model(weights: &'static [u8]) -> Model {
    let operators = op_registry!(
        Add,
        Cast,
        Conv,
        DequantizeLinear,
        GlobalAveragePool,
        MatMul,
        Mul,
        Relu,
        Reshape,
        Resize,
        Softmax,
        Split,
        Transpose
    );
    ModelOptions::with_ops(operators).load_static_slice(weights).expect("a test loads the weights")
}

pub struct Network(Model);

impl Network {
    pub fn load() -> Self {
        Self(model(WEIGHTS))
    }

    pub fn look(&self, picture: &Picture, window: &Quad) -> Look {
        let (input, outputs) = (self.0.input_ids()[0], self.0.output_ids());
        let results = self.0.run_n(
            vec![(input, view(picture, window).into())],
            [outputs[0], outputs[1]],
            None,
        );
        let [map, summary] = results.expect("every view has the same shape").map(|result| {
            Tensor::<f32>::try_from(result).expect("the network gives numbers").to_vec()
        });
        Look { map, summary }
    }
}

/// Each pixel is the mean of four samples.
fn view(picture: &Picture, window: &Quad) -> NdTensor<f32, 4> {
    let samples = 2 * VIEW;
    let level = picture.level(window.area().abs().sqrt() * VIEW_TO_WINDOW / samples as f32);
    let perspective = window.perspective();
    let mut planes = vec![-MID_GREY / GREY_SCALE; 3 * VIEW * VIEW];
    for row in 0..samples {
        for col in 0..samples {
            let in_view = Point::new(col as f32 + 0.5, row as f32 + 0.5) / samples as f32;
            let colour = level.sample(perspective.of(in_window(in_view)));
            for channel in 0..3 {
                planes[(channel * VIEW + row / 2) * VIEW + col / 2] +=
                    colour[channel] / (4.0 * GREY_SCALE);
            }
        }
    }
    NdTensor::from_data([1, 3, VIEW, VIEW], planes)
}

/// Points are in the window's unit square, and beliefs are log odds or log probabilities.
pub struct Look {
    map: Vec<f32>,
    summary: Vec<f32>,
}

impl Look {
    pub fn points() -> impl Iterator<Item = Point> {
        let middle =
            |number: usize| Point::new((number % MAP) as f32 + 0.5, (number / MAP) as f32 + 0.5);
        (0..MAP * MAP).map(move |number| in_window(middle(number) / MAP as f32))
    }

    fn at(&self, channel: usize, point: Point) -> f32 {
        let on_map = (point.add_scalar(MARGIN) / VIEW_TO_WINDOW * MAP as f32).add_scalar(-0.5);
        let on_map = on_map.map(|along| along.clamp(0.0, MAP as f32 - 1.001));
        let (first, share) =
            ((channel * MAP + on_map.y as usize) * MAP + on_map.x as usize, on_map.map(f32::fract));
        let row = |start: usize| self.map[start] * (1.0 - share.x) + self.map[start + 1] * share.x;
        row(first) * (1.0 - share.y) + row(first + MAP) * share.y
    }

    pub fn is_on_grid(&self, point: Point) -> f32 {
        self.at(INSIDE, point)
    }

    /// Where the point is in the grid's own unit square.
    pub fn place_on_grid(&self, point: Point) -> Point {
        point + Point::from_fn(|axis, _| self.at(OFFSET + axis, point)) / OFFSET_SCALE
    }

    pub fn is_hand(&self, point: Point) -> f32 {
        self.at(HAND, point)
    }

    pub fn is_target(&self, point: Point) -> f32 {
        self.at(TARGET, point)
    }

    pub fn is_exit(&self, point: Point) -> f32 {
        self.at(EXIT, point)
    }

    pub fn paint(&self, point: Point) -> Rgb {
        Rgb::from_fn(|channel, _| {
            (self.at(PAINT + channel, point) * GREY_SCALE + MID_GREY).clamp(0.0, 255.0)
        })
    }

    pub fn roles(&self, point: Point) -> [f32; ROLES] {
        let scores: [f32; ROLES] = std::array::from_fn(|role| self.at(ROLE + role, point));
        let total = log_sum(&scores);
        scores.map(|score| score - total)
    }

    pub fn is_no_toy(&self) -> f32 {
        self.choice(TOYS, NO_TOY)
    }

    pub fn is_board(&self, toy: Toy, size: Size) -> f32 {
        let class = match toy {
            Toy::Cars => 1,
            Toy::Klotski => 2,
            Toy::Tiles => 3,
            Toy::Swap | Toy::Blocks => return f32::NEG_INFINITY,
        };
        let side = |cells: i32| (cells - SHORTEST_SIDE) as usize;
        self.choice(TOYS, class)
            + self.choice(ROWS, side(size.rows))
            + self.choice(COLUMNS, side(size.cols))
    }

    fn choice(&self, channels: Range<usize>, chosen: usize) -> f32 {
        let scores = &self.summary[channels];
        scores[chosen] - log_sum(scores)
    }
}

pub fn log_sum(scores: &[f32]) -> f32 {
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    highest + scores.iter().map(|score| (score - highest).exp()).sum::<f32>().ln()
}

pub fn probability(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::Pixels;

    #[test]
    fn a_look_gives_what_the_python_network_gave() {
        let recorded: serde_json::Value =
            serde_json::from_str(include_str!("../network/look.json")).unwrap();
        let numbers =
            |name: &str| serde_json::from_value::<Vec<f32>>(recorded[name].clone()).unwrap();
        let corners: [[f32; 2]; 4] = serde_json::from_value(recorded["window"].clone()).unwrap();
        let image =
            image::load_from_memory(include_bytes!("../network/look.png")).unwrap().into_rgba8();
        let (width, height) = (image.width() as usize, image.height() as usize);
        let picture = Picture::new(&Pixels { rgba: image.into_raw(), width, height }).unwrap();

        let look = Network::load().look(&picture, &Quad(corners.map(Point::from)));
        let own: Vec<f32> = look.map.iter().step_by(7).chain(&look.summary).copied().collect();
        let expected = [numbers("every_seventh_of_places"), numbers("summary")].concat();
        assert_eq!(own.len(), expected.len());
        // OpenCV rounds the view to whole bytes, twice.
        let gaps: Vec<f32> =
            own.iter().zip(&expected).map(|(own, expected)| (own - expected).abs()).collect();
        let (worst, mean) = (
            gaps.iter().copied().fold(0.0, f32::max),
            gaps.iter().sum::<f32>() / gaps.len() as f32,
        );
        assert!(worst < 0.3 && mean < 0.03, "worst {worst}, mean {mean}");
        assert!(expected.iter().any(|value| value.abs() > 5.0));
    }
}
