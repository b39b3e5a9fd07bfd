//! Positions and their neighbours, with nothing left out for speed.

use crate::Count;
use crate::packing::Packing;

/// A packing behind a pointer, so that one copy of the survey and of the census serves them all.
pub(crate) trait Terrain {
    fn start(&self) -> u64;
    fn is_goal(&self, key: u64) -> bool;
    /// Appends the positions that are one unit of `count` away.
    fn neighbours(&self, key: u64, count: Count, found: &mut Vec<u64>);
    fn shift(&self, before: u64, after: u64) -> (usize, usize);
}

impl<P: Packing<Key = u64>> Terrain for P {
    fn start(&self) -> u64 {
        Packing::start(self)
    }

    fn is_goal(&self, key: u64) -> bool {
        Packing::is_goal(self, key)
    }

    fn neighbours(&self, key: u64, count: Count, found: &mut Vec<u64>) {
        self.moves(key, |next, cells| {
            found.extend((count == Count::Moves || cells == 1).then_some(next))
        });
    }

    fn shift(&self, before: u64, after: u64) -> (usize, usize) {
        Packing::shift(self, before, after)
    }
}
