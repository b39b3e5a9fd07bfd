//! The integers that hold a position, or a set of cells.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

/// A whole position in a few machine words.
pub trait Key:
    'static
    + Send
    + Sync
    + Copy
    + Default
    + Eq
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    fn narrow(wide: u128) -> Self;
    fn byte_from(self, shift: u32) -> u8;
    /// Well mixed in its high bits.
    fn hash(self) -> u64;
}

/// It holds 40 pieces on a board of 100 cells.
pub type Wide = bnum::BUint<5>;

const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

impl Key for Wide {
    fn narrow(wide: u128) -> Self {
        Self::from_digits([wide as u64, (wide >> 64) as u64, 0, 0, 0])
    }

    fn byte_from(self, shift: u32) -> u8 {
        let digit = |at: u32| u128::from(self.digits().get(at as usize).copied().unwrap_or(0));
        (digit(shift / 64) | digit(shift / 64 + 1) << 64).byte_from(shift % 64)
    }

    fn hash(self) -> u64 {
        self.digits().iter().fold(0, |hash, digit| (hash ^ digit).hash())
    }
}

/// A set of cells, with a bit for each in reading order.
pub trait Bitboard: Key {
    fn first(self) -> u32;
    fn count(self) -> usize;

    #[inline(always)]
    fn of(cell: u32) -> Self {
        Self::narrow(1) << cell
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self == Self::default()
    }

    #[inline(always)]
    fn without_first(self) -> Self {
        self & (self - Self::narrow(1))
    }

    fn cells(mut self) -> impl Iterator<Item = u32> {
        std::iter::from_fn(move || {
            let first = (!self.is_empty()).then(|| self.first())?;
            self = self.without_first();
            Some(first)
        })
    }
}

macro_rules! words {
    ($($word:ty),*) => {$(
        impl Key for $word {
            #[inline(always)]
            fn narrow(wide: u128) -> Self {
                wide as Self
            }

            #[inline(always)]
            fn byte_from(self, shift: u32) -> u8 {
                self.wrapping_shr(shift) as u8
            }

            #[inline(always)]
            fn hash(self) -> u64 {
                let mixed = |word: u64| (word ^ (word >> 29)).wrapping_mul(GOLDEN_RATIO);
                let wide = u128::from(self);
                mixed(wide as u64 ^ mixed((wide >> 64) as u64))
            }
        }

        impl Bitboard for $word {
            #[inline(always)]
            fn first(self) -> u32 {
                self.trailing_zeros()
            }

            #[inline(always)]
            fn count(self) -> usize {
                self.count_ones() as usize
            }
        }
    )*};
}

words!(u32, u64, u128);
