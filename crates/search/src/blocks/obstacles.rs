//! The moves that pieces force on each other, beyond each going where it may end.

use super::plan::{Class, ShapePlan};
use crate::key::Bitboard;

/// A piece as it lies.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub class: &'a Class,
    pub place: u128,
    pub cells: u128,
    /// It may end where it is.
    pub may_stay: bool,
}

impl Piece<'_> {
    /// Whether it has a goal of its own, and is not there.
    fn is_on_its_way(&self) -> bool {
        !self.may_stay && self.class.is_placed() && self.class.goals.count() == 1
    }
}

/// If A lies on B's goal and B on A's, one of them must move twice. This counts such rings.
pub fn rings(pieces: &[Piece]) -> usize {
    let blocker = |own: usize| {
        let goal = pieces[own].class.cover(pieces[own].class.goals);
        let mut others = pieces.iter().enumerate().filter(|&(other, _)| other != own);
        others.find(|(_, it)| it.cells & goal != 0 && it.is_on_its_way()).map(|(other, _)| other)
    };
    let (mut walked, mut rings) = (0u64, 0);
    for first in (0..pieces.len()).filter(|&piece| pieces[piece].is_on_its_way()) {
        let (earlier, mut next) = (walked, Some(first));
        while let Some(piece) = next.filter(|piece| walked >> piece & 1 == 0) {
            (walked, next) = (walked | 1 << piece, blocker(piece));
        }
        rings += usize::from(next.is_some_and(|piece| earlier >> piece & 1 == 0));
    }
    rings
}

/// Pieces that could stay may still shut another off from its goal. One of those that it can touch must
/// then move, and if it is shut off even without all those, one of the next, and so on.
pub fn barriers(pieces: &[Piece], plan: &ShapePlan) -> usize {
    let staying = || pieces.iter().filter(|piece| piece.may_stay).map(|piece| piece.cells);
    let before = |&Piece { class, place, .. }: &Piece| {
        let (mut taken, mut reached, mut barriers) = (staying().sum::<u128>(), place, 0);
        loop {
            let (fits, mut front) = (class.clear_of(taken), reached);
            while front != 0 && reached & class.goals == 0 {
                front = class.spread(front, plan.cols) & fits & !reached;
                reached |= front;
            }
            if reached & class.goals != 0 {
                return barriers;
            }
            let touched = class.cover(class.spread(reached, plan.cols));
            taken &= !staying().filter(|cells| cells & touched != 0).sum::<u128>();
            barriers += 1;
        }
    };
    pieces.iter().filter(|piece| piece.is_on_its_way()).map(before).max().unwrap_or(0)
}
