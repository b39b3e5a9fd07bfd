//! What the search needs from a way of packing positions.

use crate::Count;
use crate::key::Key;

/// The most positions whose successors are asked for at once.
pub const BATCH: usize = 64;

/// A packing's note of how a position was reached, below `0x8000`. The start has 0.
pub type Arrival = u16;

/// Every move must be reversible at the same length: the way back is found by making moves.
pub trait Packing {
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
