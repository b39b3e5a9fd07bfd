//! What one piece, or the floor, has been seen to look like.

use super::view::{HUES, LIGHTS, Look};

pub const BINS: usize = LIGHTS * HUES * HUES;
/// Two sights of one spot differ by about this much. Brightness varies most, under a hand's shadow.
const NOISE: Look = Look::new(0.15, 0.022, 0.022, 0.035);
/// A seam or a stroke is never sampled twice at just the same place.
const NOISE_OF_DETAIL: f32 = 0.3;
/// A spot this many variances from its mean is not like it at all.
const UNLIKE: f32 = 10.0;
/// A new sight counts for at least this share.
const TEXEL_RATE: f32 = 0.12;
const PALETTE_RATE: f32 = 0.15;
/// So many sights make the first palette, which keeps this share for good.
const FIRST_SIGHTS: f32 = 3.0;
const KEPT: f32 = 0.5;
const LEAST_WEIGHT: f32 = 0.6;
/// Fewer samples than this give no first idea of a piece.
const FEWEST_SAMPLES: usize = 16;

/// A pixel that shows this texel. Its colour falls in this bin of a palette.
#[derive(Clone, Copy)]
pub struct Sample {
    pub texel: usize,
    pub look: Look,
    pub bin: u16,
}

/// One spot of a piece's top, or of an empty cell.
#[derive(Clone, Copy, Default)]
pub struct Texel {
    pub mean: Look,
    variance: Look,
    precision: Look,
    /// A spot that varies would match anything, so its match counts for less.
    weight: f32,
    sights: f32,
}

#[derive(Clone)]
pub struct Appearance {
    pub texels: Vec<Texel>,
    /// The share of its pixels that have each colour. Unlike the texels, this holds from any side.
    pub palette: Vec<f32>,
    palette_sights: f32,
    /// The first sights were from above, where nothing hid the piece, and are never forgotten.
    first_palette: Vec<f32>,
}

impl Texel {
    pub fn is_known(&self) -> bool {
        self.sights > 0.0
    }

    /// From 0 for unlike to 1 for the same.
    pub fn likeness(&self, look: Look) -> f32 {
        let error = look - self.mean;
        self.weight * (1.0 - error.component_mul(&error).dot(&self.precision)).max(0.0)
    }

    fn learn(&mut self, look: Look) {
        self.sights += 1.0;
        let (rate, before) = (self.sights.recip().max(TEXEL_RATE), look - self.mean);
        self.mean += before * rate;
        self.variance += (before.component_mul(&(look - self.mean)) - self.variance) * rate;
        let mut noise = NOISE;
        noise.w += NOISE_OF_DETAIL * self.mean.w.abs();
        let least = noise.component_mul(&noise);
        let variance = least + self.variance;
        self.precision = variance.map(|it| (UNLIKE * it).recip());
        self.weight =
            least.component_div(&variance).product().sqrt().sqrt().sqrt().max(LEAST_WEIGHT);
    }
}

impl Appearance {
    pub fn new(texels: usize) -> Self {
        Self {
            texels: vec![Texel::default(); texels],
            palette: vec![0.0; BINS],
            palette_sights: 0.0,
            first_palette: Vec::new(),
        }
    }

    pub fn is_known(&self) -> bool {
        self.palette_sights > 0.0
    }

    pub fn learn(&mut self, samples: &[Sample]) {
        if samples.len() < if self.is_known() { 1 } else { FEWEST_SAMPLES } {
            return;
        }
        self.palette_sights += 1.0;
        let rate = self.palette_sights.recip().max(PALETTE_RATE);
        if self.palette_sights == FIRST_SIGHTS + 1.0 {
            self.first_palette.clone_from(&self.palette);
        }
        self.palette.iter_mut().for_each(|share| *share *= 1.0 - rate);
        let kept = if self.first_palette.is_empty() { 0.0 } else { KEPT };
        for (share, first) in self.palette.iter_mut().zip(&self.first_palette) {
            *share += rate * kept * first;
        }
        let share = rate * (1.0 - kept) / samples.len() as f32;
        for &Sample { texel, look, bin } in samples {
            self.texels[texel].learn(look);
            // Part goes to the neighbouring bins, since a colour may lie at its bin's edge.
            let corner = usize::from(bin) - HUES * HUES - HUES - 1;
            for (light, of_light) in [0.25, 0.5, 0.25].into_iter().enumerate() {
                for (hue, of_hue) in [0.2, 0.6, 0.2].into_iter().enumerate() {
                    let row = &mut self.palette[corner + (light * HUES + hue) * HUES..][..3];
                    for (bin, part) in row.iter_mut().zip([0.2, 0.6, 0.2]) {
                        *bin += share * of_light * of_hue * part;
                    }
                }
            }
        }
    }
}
