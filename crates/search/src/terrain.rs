//! Positions and their neighbours, with nothing left out for speed.

use crate::Count;
use crate::packing::Packing;

/// A packing behind a pointer, so that one copy of each search that is not tuned serves them all.
pub(crate) trait Terrain<K = u64> {
    fn start(&self) -> K;
    fn is_goal(&self, key: K) -> bool;
    /// Appends the positions that are one unit of `count` away.
    fn neighbours(&self, key: K, count: Count, found: &mut Vec<K>);
    fn shift(&self, before: K, after: K) -> (usize, usize);
}

impl<K, P: Packing<Key = K>> Terrain<K> for P {
    fn start(&self) -> K {
        Packing::start(self)
    }

    fn is_goal(&self, key: K) -> bool {
        Packing::is_goal(self, key)
    }

    fn neighbours(&self, key: K, count: Count, found: &mut Vec<K>) {
        self.moves(key, |next, cells| {
            found.extend((count == Count::Moves || cells == 1).then_some(next))
        });
    }

    fn shift(&self, before: K, after: K) -> (usize, usize) {
        Packing::shift(self, before, after)
    }
}

/// One move, with the places that its piece leaves and takes.
#[derive(Clone, Copy)]
pub(crate) struct Slide<K> {
    pub key: K,
    pub cells: usize,
    pub from: usize,
    pub to: usize,
}

/// What the search for any solution needs. Each place that a kind of piece can take has a number.
pub(crate) trait Explorable<K>: Terrain<K> {
    /// A guess at how far the goal is.
    fn estimate(&self, key: K) -> usize;

    /// Appends the places that are taken.
    fn places(&self, key: K, found: &mut Vec<usize>);

    /// Appends the moves that the toy itself allows.
    fn slides(&self, key: K, found: &mut Vec<Slide<K>>);
}
