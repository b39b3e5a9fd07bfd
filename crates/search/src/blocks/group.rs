//! The goals of a class of several pieces, any of which may fill any of them.

use super::plan::Class;
use crate::key::Bitboard;

pub struct Group<B> {
    goals: B,
    /// For each goal, the class's places by their distance from it.
    rings: Vec<Vec<B>>,
}

/// The methods take the first cells of the class's pieces.
impl<B: Bitboard> Group<B> {
    pub fn new(class: &Class, cols: u32) -> Self {
        let around = |goal: u32| class.rings(1 << goal, cols).map(B::narrow).collect();
        Self { goals: B::narrow(class.goals), rings: class.goals.cells().map(around).collect() }
    }

    #[inline(always)]
    pub fn is_filled(&self, pieces: B) -> bool {
        pieces & self.goals == self.goals
    }

    /// The sum over the goals of the steps from the nearest piece, but at most `most` for each.
    pub fn steps_to_fill(&self, pieces: B, most: u8) -> usize {
        let nearest = |rings: &Vec<B>| {
            rings.iter().take(most.into()).take_while(|&&ring| (ring & pieces).is_empty()).count()
        };
        self.rings.iter().map(nearest).sum()
    }

    /// Gives each open goal the nearest piece that no other has taken, and visits that piece's place
    /// with its distance. That may not be the best way to share them out, so it gives no lower bound.
    pub fn share_out(&self, pieces: B, mut visit: impl FnMut(u32, usize)) {
        let mut free = pieces & !self.goals;
        for rings in self.rings.iter().filter(|rings| (rings[0] & pieces).is_empty()) {
            if let Some(distance) = rings.iter().position(|&ring| !(ring & free).is_empty()) {
                let place = (rings[distance] & free).first();
                free = free ^ B::of(place);
                visit(place, distance);
            }
        }
    }
}
