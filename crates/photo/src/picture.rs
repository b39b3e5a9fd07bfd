//! The working picture, and a colour space in which shading matters less than paint.

use crate::{Point, larger, quantile, smaller};

/// Red, green and blue, with 1 for the brightest parts of the picture.
pub type Rgb = [f32; 3];

pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Rgb>,
}

impl Picture {
    /// Averages blocks of `scale` pixels a side, and evens out the exposure.
    pub fn reduced(rgba: &[u8], full_width: usize, full_height: usize, scale: f32) -> Self {
        let reduced = |at: usize| ((at as f32 + 0.5) / scale) as usize;
        let (width, height) = (reduced(full_width - 1) + 1, reduced(full_height - 1) + 1);
        let columns: Vec<usize> = (0..full_width).map(reduced).collect();
        let mut sums = vec![[0u32; 4]; width * height];
        for (y, row) in rgba.chunks_exact(full_width * 4).enumerate() {
            let sums = &mut sums[reduced(y) * width..][..width];
            for (pixel, &x) in row.chunks_exact(4).zip(&columns) {
                let [r, g, b, count] = sums[x];
                sums[x] = [
                    r + u32::from(pixel[0]),
                    g + u32::from(pixel[1]),
                    b + u32::from(pixel[2]),
                    count + 1,
                ];
            }
        }
        let mean =
            |[r, g, b, count]: [u32; 4]| [r, g, b].map(|sum| sum as f32 / count.max(1) as f32);
        let mut pixels: Vec<Rgb> = sums.into_iter().map(mean).collect();
        let mut levels: Vec<f32> = pixels.iter().step_by(7).map(|&it| brightness(it)).collect();
        let white = quantile(&mut levels, 0.98).max(32.0);
        pixels.iter_mut().flatten().for_each(|channel| *channel /= white);
        Self { width, height, pixels }
    }

    /// The pixel under a point, or the nearest on the border.
    pub fn at(&self, Point { x, y }: Point) -> Rgb {
        self.pixels
            [(y as usize).min(self.height - 1) * self.width + (x as usize).min(self.width - 1)]
    }

    /// Blended from the four nearest pixels.
    #[inline]
    pub fn smooth_at(&self, Point { x, y }: Point) -> Rgb {
        let between = |at: f32, count: usize| {
            let at = smaller(larger(at - 0.5, 0.0), (count - 1) as f32);
            let first = at as usize;
            (first, (first + 1).min(count - 1), at - first as f32)
        };
        let (left, right, across) = between(x, self.width);
        let (top, bottom, down) = between(y, self.height);
        let blend = |a: Rgb, b: Rgb, part: f32| -> Rgb {
            std::array::from_fn(|it| a[it] + (b[it] - a[it]) * part)
        };
        let row = |y: usize| {
            blend(self.pixels[y * self.width + left], self.pixels[y * self.width + right], across)
        };
        blend(row(top), row(bottom), down)
    }
}

pub fn brightness([r, g, b]: Rgb) -> f32 {
    larger(larger(r, g), b)
}

/// Two measures of hue and saturation, and a compressed lightness.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tint(pub [f32; 3]);

impl From<Rgb> for Tint {
    fn from(rgb @ [r, g, b]: Rgb) -> Self {
        // The offset keeps the noise of dark pixels from looking like colour.
        let level = brightness(rgb) + 0.15;
        Self([(r - g) / level, ((r + g) / 2.0 - b) / level * 1.15, level.sqrt()])
    }
}

impl Tint {
    pub fn distance(self, other: Self) -> f32 {
        (0..3).map(|axis| (self.0[axis] - other.0[axis]).powi(2)).sum::<f32>().sqrt()
    }

    pub fn mean(tints: &[Self]) -> Self {
        Self(std::array::from_fn(|axis| {
            tints.iter().map(|it| it.0[axis]).sum::<f32>() / tints.len() as f32
        }))
    }
}

/// The median of each channel.
pub fn typical(colours: impl Iterator<Item = Rgb> + Clone) -> Rgb {
    std::array::from_fn(|channel| {
        crate::median(&mut colours.clone().map(|it| it[channel]).collect::<Vec<_>>())
    })
}

/// The commonest colour. A median would blend a car's paint with its windows.
pub fn dominant(colours: &[Rgb]) -> Rgb {
    let tints: Vec<Tint> = colours.iter().map(|&colour| colour.into()).collect();
    let like =
        |tint: Tint| colours.iter().zip(&tints).filter(move |(_, it)| it.distance(tint) < 0.2);
    let commonest = tints.iter().max_by_key(|&&tint| like(tint).count());
    typical(like(commonest.copied().unwrap_or_default()).map(|(&colour, _)| colour))
}
