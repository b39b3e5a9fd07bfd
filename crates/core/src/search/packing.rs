//! What the search needs from a way of packing positions.

use std::ops::{Add, Sub};

use super::Count;
use crate::Cell;

/// A whole position in a machine word or two.
pub trait Key: Copy + Default + Eq + Add<Output = Self> + Sub<Output = Self> {
    fn narrow(wide: u128) -> Self;
    /// The low bits, after dropping `shift` of them.
    fn bits_from(self, shift: u32) -> usize;
    /// Well mixed in its high bits.
    fn hash(self) -> u64;
}

const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

impl Key for u64 {
    fn narrow(wide: u128) -> Self {
        wide as u64
    }

    fn bits_from(self, shift: u32) -> usize {
        self.wrapping_shr(shift) as usize
    }

    fn hash(self) -> u64 {
        (self ^ (self >> 29)).wrapping_mul(GOLDEN_RATIO)
    }
}

impl Key for u128 {
    fn narrow(wide: u128) -> Self {
        wide
    }

    fn bits_from(self, shift: u32) -> usize {
        self.wrapping_shr(shift) as usize
    }

    fn hash(self) -> u64 {
        (self as u64 ^ ((self >> 64) as u64).hash()).hash()
    }
}

/// A packing's note of how a position was reached, below `0x8000`. The start has 0.
pub type Arrival = u16;

/// Every move must be reversible at the same length: the way back is found by making moves.
pub trait Packing {
    type Key: Key;

    fn start(&self) -> Self::Key;

    fn is_goal(&self, key: Self::Key) -> bool;

    /// The positions one unit of `count` away, always in the same order. It may leave out those
    /// which a search in that order reaches sooner or as soon by another way.
    fn successors(
        &self,
        key: Self::Key,
        arrival: Arrival,
        count: Count,
        emit: impl FnMut(Self::Key, Arrival),
    );

    /// Every position one move away, with the move's length in cells.
    fn moves(&self, key: Self::Key, emit: impl FnMut(Self::Key, usize));

    /// Where the piece that differs between two neighbouring positions was, and is.
    fn shift(&self, before: Self::Key, after: Self::Key) -> (Cell, Cell);
}

/// The indices of the set bits, lowest first.
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
