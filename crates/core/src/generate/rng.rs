//! Seeded chance, the same on every machine.

use oorandom::Rand32;

pub struct Rng(Rand32);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(Rand32::new(seed))
    }

    /// Draws a number from 0 up to, but not including, `count`, which must not be 0.
    pub fn below(&mut self, count: usize) -> usize {
        self.0.rand_range(0..count as u32) as usize
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        if items.is_empty() { None } else { Some(&items[self.below(items.len())]) }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
