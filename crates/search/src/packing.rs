//! What the search needs from a way of packing positions.

use std::hint::select_unpredictable;

use crate::Count;
use crate::key::{Bitboard, Key};

/// The most positions whose successors are asked for at once.
pub const BATCH: usize = 64;

/// A packing's note of how a position was reached, below `0x8000`. The start has 0.
pub type Arrival = u16;

/// Every move must be reversible at the same length: the way back is found by making moves.
pub trait Packing: Send + Sync {
    type Key: Key;

    /// Whether an arrival is a set of bits, which gathers every way that a position is reached
    /// before its own turn comes.
    const MERGES_ARRIVALS: bool = false;

    fn start(&self) -> Self::Key;

    /// The one key that stands for a position and its mirror image, where the two are equally far
    /// from the goal. `successors` gives only such keys, and `moves` the positions themselves.
    fn folded(&self, key: Self::Key) -> Self::Key {
        key
    }

    fn is_goal(&self, key: Self::Key) -> bool;

    /// At least this much of `count` lies between a position and any goal.
    fn lower_bound(&self, key: Self::Key, count: Count) -> usize;

    /// How many layers ahead it is worth looking with that bound, at most.
    fn lookahead(&self, count: Count) -> usize;

    /// Appends the positions one unit of `count` from each of `keys`, always in the same order. It
    /// may leave out those which a search in that order reaches as soon by another way.
    fn successors(
        &self,
        keys: &[Self::Key],
        arrivals: &[Arrival],
        count: Count,
        found: &mut Vec<(Self::Key, Arrival)>,
    );

    /// Every position one move away, with the move's length in cells.
    fn moves(&self, key: Self::Key, emit: impl FnMut(Self::Key, usize));

    /// Where the piece that differs between two neighbouring positions was, and is.
    fn shift(&self, before: Self::Key, after: Self::Key) -> (usize, usize);
}

/// The indices of the set bits, lowest first.
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// Visits each item with each of its set bits, of which there are `total` in all. No item before the last
/// that has any may be without.
///
/// It is one flat loop, because a loop for each item would end at a branch that can't be predicted.
#[inline(always)]
pub fn each_bit<T, B: Bitboard>(
    items: &[T],
    total: usize,
    bits_of: impl Fn(&T) -> B,
    mut visit: impl FnMut(&T, usize),
) {
    let Some(first) = items.first() else { return };
    let (mut index, mut bits) = (0, bits_of(first));
    for _ in 0..total {
        visit(&items[index], bits.first() as usize);
        let (rest, following) =
            (bits.without_first(), bits_of(&items[(index + 1).min(items.len() - 1)]));
        bits = select_unpredictable(rest.is_empty(), following, rest);
        index += usize::from(rest.is_empty());
    }
}

/// A piece's place, with those that it reaches in one unit of `count`. `step` gives the free places
/// beside some.
#[inline(always)]
pub fn flood<B: Bitboard>(from: B, count: Count, step: impl Fn(B) -> B) -> B {
    let widen = |reached: B| reached | step(reached);
    let mut reached = widen(from);
    // Two steps are taken at a time, so that the loop's end can mostly be predicted.
    let mut is_whole = count == Count::Cells;
    while !is_whole {
        let wider = widen(reached);
        reached = widen(wider);
        is_whole = reached == wider;
    }
    reached
}
