//! A picture at several sizes, so that any part of it can be sampled without losing thin lines.

use nalgebra::Vector3;

use crate::quad::Point;

/// Red, green and blue, from 0 to 255.
pub type Rgb = Vector3<f32>;

/// What lies beyond a picture's edge, as in training.
const OUTSIDE: [u8; 3] = [128; 3];
/// The networks were trained on levels whose longer side has at least so many pixels.
const SMALLEST_TRAINED: usize = 200;
const SMALLEST_LEVEL: usize = 40;

/// Rows of red, green, blue and alpha bytes.
pub struct Pixels {
    pub rgba: Vec<u8>,
    pub width: usize,
    pub height: usize,
}

/// Each level is half the size of the one before.
pub struct Picture(Vec<Level>);

pub struct Level {
    pixels: Vec<[u8; 3]>,
    width: usize,
    height: usize,
    /// Its pixels to one of the whole picture's.
    scale: f32,
}

impl Picture {
    /// `None` if the bytes don't make a picture. What is transparent is taken to lie on white.
    pub fn new(Pixels { rgba, width, height }: &Pixels) -> Option<Self> {
        if rgba.is_empty() || width.checked_mul(*height)?.checked_mul(4)? != rgba.len() {
            return None;
        }
        let on_white = |&[red, green, blue, alpha]: &[u8; 4]| {
            [red, green, blue]
                .map(|value| 255 - (u16::from(255 - value) * u16::from(alpha) / 255) as u8)
        };
        let pixels = rgba.as_chunks().0.iter().map(on_white).collect();
        let whole = Level { pixels, width: *width, height: *height, scale: 1.0 };
        Some(Self(std::iter::successors(Some(whole), Level::halved).collect()))
    }

    pub fn size(&self) -> Point {
        Point::new(self.0[0].width as f32, self.0[0].height as f32)
    }

    /// The sharpest level that samples this many pixels apart would not skip over.
    pub(crate) fn level(&self, spacing: f32) -> &Level {
        self.level_down_to(SMALLEST_TRAINED, spacing)
    }

    /// The same, for sampling the whole grid at a few points a cell.
    pub(crate) fn coarse_level(&self, spacing: f32) -> &Level {
        self.level_down_to(SMALLEST_LEVEL, spacing)
    }

    fn level_down_to(&self, smallest: usize, spacing: f32) -> &Level {
        let is_sharp_enough = |level: &&Level| spacing * level.scale <= 1.6;
        let is_smallest = |level: &&Level| level.width.max(level.height) / 2 < smallest;
        self.0
            .iter()
            .find(|it| is_sharp_enough(it) || is_smallest(it))
            .unwrap_or(&self.0[self.0.len() - 1])
    }
}

impl Level {
    fn halved(&self) -> Option<Self> {
        let (width, height) = (self.width / 2, self.height / 2);
        if width.max(height) < SMALLEST_LEVEL || width.min(height) == 0 {
            return None;
        }
        let mean = |number: usize| {
            let first = number / width * 2 * self.width + number % width * 2;
            let four = [first, first + 1, first + self.width, first + self.width + 1];
            let total = |channel: usize| {
                four.iter().map(|&at| u16::from(self.pixels[at][channel])).sum::<u16>()
            };
            [0, 1, 2].map(|channel| ((total(channel) + 2) / 4) as u8)
        };
        Some(Self {
            pixels: (0..width * height).map(mean).collect(),
            width,
            height,
            scale: self.scale / 2.0,
        })
    }

    pub fn sample(&self, point: Point) -> Rgb {
        // One more than the place, so that cutting off the fraction rounds down even at the edge.
        let (x, y) = (point.x * self.scale + 0.5, point.y * self.scale + 0.5);
        if !(x > 0.0 && y > 0.0 && x < self.width as f32 + 1.0 && y < self.height as f32 + 1.0) {
            return Vector3::from(OUTSIDE).cast();
        }
        let (right, lower) = (x as usize, y as usize);
        let (left, upper) = (right.wrapping_sub(1), lower.wrapping_sub(1));
        let pixel = |col: usize, row: usize| {
            let is_inside = col < self.width && row < self.height;
            if is_inside { self.pixels[row * self.width + col] } else { OUTSIDE }
        };
        let four =
            [pixel(left, upper), pixel(right, upper), pixel(left, lower), pixel(right, lower)];
        let between = |from: f32, to: f32, share: f32| from + (to - from) * share;
        let channel = |channel: usize| {
            let value = |corner: usize| f32::from(four[corner][channel]);
            let (across, down) = (x - right as f32, y - lower as f32);
            between(between(value(0), value(1), across), between(value(2), value(3), across), down)
        };
        Rgb::new(channel(0), channel(1), channel(2))
    }
}
