//! Learns a toy's looks, and keeps them up to date as the light and the view change.

use std::ops::Range;

use unjam_core::Layout;

use super::appearance::Sample;
use super::comparison::{Comparison, Fit, Places};
use super::looks::{Looks, is_tall};
use super::sprite::dots;
use super::verdict::likeness_of;
use super::view::{View, median};
use crate::picture::Rgb;

/// A height is tried this much higher or lower, and changes if that explains so many more cells.
pub const HEIGHT_STEP: f32 = 0.1;
const HEIGHT_GAIN: f32 = 0.04;
const HEIGHTS: [f32; 2] = [0.1, 1.7];
/// The usual likenesses move this share of the way to the present ones.
const HABITUATION: f32 = 0.3;
/// One that is not being met sinks by this much a frame, so that a lasting change is accepted in the end.
const SINKING: f32 = 0.005;
/// The whole toy, or one piece, is unlike itself once its likeness is this far below the usual.
const UNLIKE_TOY: f32 = 0.16;
const UNLIKE_PIECE: f32 = 0.15;
/// A flat piece that has lost this much more than the rest have may be under a fingertip.
const TOUCHED: f32 = 0.13;
/// A likeness that changes by this much from one frame to the next was not changed by the light.
const ABRUPT: f32 = 0.2;
/// A vehicle is learned at first sight only if this share of it shows.
const WELL_SEEN: f32 = 0.3;
/// The light is judged from one dot in so many.
const LIGHT_STRIDE: usize = 11;

pub struct Learner {
    pub looks: Looks,
    /// It brings a frame's channels to the light in which the looks were learned.
    pub gain: Rgb,
    /// How like itself each piece was in the latest frame, at its believed place.
    latest: Vec<f32>,
    /// The same with the toy at rest, for each piece and for the whole.
    usual: Vec<f32>,
    usual_of_toy: f32,
}

impl Learner {
    /// The toy is taken to stand in this view as the layout does.
    pub fn new(view: &View, layout: &Layout, stature: f32) -> Self {
        let places = Vec::from_iter(layout.pieces.iter().map(|piece| Some(piece.rect.origin())));
        let samples_by = |looks: &Looks| {
            let comparison = Comparison::new(view, looks, layout);
            comparison.samples(&comparison.draw(&places))
        };
        let mut looks = Looks::blank(layout, stature);
        let mut samples = samples_by(&looks);
        if is_tall(layout) {
            // The little that shows of a vehicle behind a truck is mostly the truck's edge.
            for ((own, piece), &height) in
                samples.iter_mut().zip(&layout.pieces).zip(&looks.heights)
            {
                if (own.len() as f32) < WELL_SEEN * dots(view, piece.region(), height).len() as f32
                {
                    own.clear();
                }
            }
            // With a first idea of its colours, each vehicle can be told from what lies around it.
            let mut first = looks.clone().by_palettes();
            first.learn(&samples);
            samples = samples_by(&first);
        }
        looks.learn(&samples);
        let usual = vec![0.0; places.len()];
        Self { looks, gain: Rgb::repeat(1.0), latest: Vec::new(), usual, usual_of_toy: 0.0 }
    }

    /// The gain under which most of the pieces have the colours that were learned.
    pub fn gain_for(&self, view: &View, layout: &Layout) -> Rgb {
        let mut errors = Vec::new();
        for (index, piece) in layout.pieces.iter().enumerate().take(self.looks.floor()) {
            let texels = &self.looks.appearances[index].texels;
            for dot in
                dots(view, piece.region(), self.looks.heights[index]).iter().step_by(LIGHT_STRIDE)
            {
                let texel = texels.get(usize::from(dot.texel)).filter(|it| it.is_known());
                if let Some(texel) = texel.filter(|_| !view.is_hidden[dot.pixel as usize]) {
                    errors.push(texel.mean - view.looks[dot.pixel as usize]);
                }
            }
        }
        let [light, red, yellow, _] = median(errors).into();
        let logs =
            Rgb::new(1.5 * red + yellow, yellow - 1.5 * red, -2.0 * yellow).add_scalar(light);
        self.gain.component_mul(&logs.map(f32::exp))
    }

    /// Notes how the believed position fits a frame.
    pub fn note(&mut self, fits: &[Fit]) {
        self.latest = fits.iter().map(Fit::likeness).collect();
    }

    pub fn has_changed_abruptly(&self, fits: &[Fit]) -> bool {
        fits.iter().zip(&self.latest).any(|(now, before)| (now.likeness() - before).abs() > ABRUPT)
    }

    /// Whether most pieces still look as they were learned, so that the light has not changed.
    pub fn is_current(&self) -> bool {
        let is_usual = |(now, usual): &(&f32, &f32)| **now > **usual - UNLIKE_PIECE;
        2 * self.latest.iter().zip(&self.usual).filter(is_usual).count() > self.latest.len()
    }

    pub fn is_unusual(&self, fits: &[Fit]) -> bool {
        likeness_of(fits) < self.usual_of_toy - UNLIKE_TOY
    }

    pub fn lower_expectations(&mut self) {
        self.usual_of_toy -= SINKING;
    }

    /// Learns from a view in which the toy is as it is believed to be.
    pub fn learn(&mut self, mut samples: Vec<Vec<Sample>>, fits: &[Fit]) {
        let likeness = likeness_of(fits);
        let allowance = TOUCHED + (self.usual_of_toy - likeness).max(0.0);
        for ((samples, fit), usual) in samples.iter_mut().zip(fits).zip(&mut self.usual) {
            // The network misses fingertips, which must not become part of a piece.
            if self.looks.is_flat() && fit.likeness() < *usual - allowance {
                samples.clear();
                *usual -= SINKING;
            } else {
                *usual += HABITUATION * (fit.likeness() - *usual);
            }
        }
        self.looks.learn(&samples);
        self.usual_of_toy += HABITUATION * (likeness - self.usual_of_toy);
    }

    /// Tries these vehicles a little higher, and a little lower.
    pub fn try_heights(
        &mut self,
        view: &View,
        layout: &Layout,
        places: &Places,
        vehicles: Range<usize>,
    ) {
        let score = |looks: &Looks| Comparison::new(view, looks, layout).score(places);
        let (former, to_beat) = (self.looks.heights.clone(), score(&self.looks) + HEIGHT_GAIN);
        for step in [HEIGHT_STEP, -HEIGHT_STEP] {
            for height in &mut self.looks.heights[vehicles.clone()] {
                *height = (*height + step).clamp(HEIGHTS[0], HEIGHTS[1]);
            }
            if score(&self.looks) > to_beat {
                return;
            }
            self.looks.heights.clone_from(&former);
        }
    }
}
