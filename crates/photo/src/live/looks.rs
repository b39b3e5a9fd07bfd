//! All that has been learned of one real toy: how each piece looks, and how high it stands.

use unjam_core::{Layout, Toy};

use super::appearance::{Appearance, BINS, Sample};
use super::view::{Look, scale_of};

/// The heights of the best-known set's cars, trucks and rim, in cells. Other sets are lower in proportion.
const CAR: f32 = 1.1;
const TRUCK: f32 = 1.4;
pub const RIM: f32 = 0.38;
/// The palette's share of a pixel's likeness, beside its texel's. A vehicle looks different from
/// each side, but has a colour of its own. Flat pieces are the opposite.
const PALETTE_OF_TALL: f32 = 0.8;
const PALETTE_OF_FLAT: f32 = 0.2;
/// A colour that has a smaller share than this of every palette belongs to nothing.
const RARE: f32 = 0.002;
/// A colour with this share of the highest rarity has never been seen.
const UNSEEN: f32 = 0.9;
/// A vehicle may have a colour if it has this share of what the colour's main owner has.
const FAIR_SHARE: f32 = 0.35;
/// A vehicle that has not been learned is this like any colour, since two may have one paint.
const STRANGER: f32 = 0.3;

#[derive(Clone)]
pub struct Looks {
    /// Each piece has one of each, and the floor's comes last. Its height is the rim's.
    pub appearances: Vec<Appearance>,
    pub heights: Vec<f32>,
    /// For each colour, one over the largest share that it has of any palette.
    rarity: Vec<f32>,
    palette_share: f32,
}

pub fn is_tall(layout: &Layout) -> bool {
    layout.toy() == Toy::Cars
}

pub fn usual_height(cells: i32) -> f32 {
    if cells == 3 { TRUCK } else { CAR }
}

impl Looks {
    /// Nothing is learned yet. Vehicles have this share of their usual heights.
    pub fn blank(layout: &Layout, stature: f32) -> Self {
        let texels = |cells: i32| Appearance::new((cells * scale_of(layout.size).pow(2)) as usize);
        let cells = layout.pieces.iter().map(|piece| piece.rect.size().area());
        let usual = cells.clone().map(usual_height).chain([RIM]);
        Self {
            appearances: cells.chain([1]).map(texels).collect(),
            heights: usual.map(|it| if is_tall(layout) { stature * it } else { 0.0 }).collect(),
            rarity: vec![0.0; BINS],
            palette_share: if is_tall(layout) { PALETTE_OF_TALL } else { PALETTE_OF_FLAT },
        }
    }

    /// Judges by the palettes alone. A texel that was learned from this very frame always matches.
    pub fn by_palettes(self) -> Self {
        Self { palette_share: 1.0, ..self }
    }

    pub fn floor(&self) -> usize {
        self.appearances.len() - 1
    }

    pub fn is_flat(&self) -> bool {
        self.tallest() == 0.0
    }

    pub fn tallest(&self) -> f32 {
        self.heights.iter().copied().fold(0.0, f32::max)
    }

    /// The same looks for another list of the pieces, each given by its index in the present one.
    pub fn reordered(&self, pieces: &[usize]) -> Self {
        let order = || pieces.iter().copied().chain([self.floor()]);
        Self {
            appearances: order().map(|it| self.appearances[it].clone()).collect(),
            heights: order().map(|it| self.heights[it]).collect(),
            rarity: self.rarity.clone(),
            ..*self
        }
    }

    /// How like a spot of its owner a pixel is, from 0 to 1.
    pub fn likeness(&self, owner: usize, texel: usize, look: Look, bin: u16) -> f32 {
        let (appearance, bin) = (&self.appearances[owner], usize::from(bin));
        if !appearance.is_known() && !self.is_flat() && self.rarity[bin] > 0.0 {
            // A vehicle that has never been seen is likeliest to be what nothing else is.
            return STRANGER + (1.0 - STRANGER) * self.rarity[bin] * RARE;
        }
        let (of_colour, texel) =
            (appearance.palette[bin] * self.rarity[bin], &appearance.texels[texel]);
        let of_spot = if texel.is_known() { texel.likeness(look) } else { of_colour };
        of_spot + self.palette_share * (of_colour - of_spot)
    }

    /// Whether a pixel of this colour may be learned as its owner's. A vehicle's shape is only roughly
    /// known, so a colour that is far more another's is left out. On a flat piece, a colour that nothing
    /// has had is a finger's.
    pub fn may_have(&self, owner: usize, bin: u16) -> bool {
        let (own, rarity) =
            (self.appearances[owner].palette[usize::from(bin)], self.rarity[usize::from(bin)]);
        if self.is_flat() {
            owner == self.floor() || rarity * RARE <= UNSEEN
        } else if !self.appearances[owner].is_known() {
            rarity == 0.0 || rarity * RARE > UNSEEN
        } else {
            (own + RARE) * rarity >= FAIR_SHARE
        }
    }

    /// There is a list for each owner.
    pub fn learn(&mut self, samples: &[Vec<Sample>]) {
        self.rarity.fill(0.0);
        for (appearance, samples) in self.appearances.iter_mut().zip(samples) {
            appearance.learn(samples);
            for (largest, share) in self.rarity.iter_mut().zip(&appearance.palette) {
                *largest = largest.max(*share);
            }
        }
        self.rarity.iter_mut().for_each(|largest| *largest = (*largest + RARE).recip());
    }
}
