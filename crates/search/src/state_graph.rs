//! A puzzle as a graph of positions. Unlike the breadth-first search, it prunes no move.

use crate::Count;
use crate::packing::Packing;

/// The searches that need not be as fast as the breadth-first one take this as a trait object, so
/// each is compiled once and not once for every packing.
pub(crate) trait StateGraph<K = u64> {
    fn start(&self) -> K;
    fn is_goal(&self, key: K) -> bool;
    /// Appends the positions that are one unit of `count` away.
    fn neighbours(&self, key: K, count: Count, found: &mut Vec<K>);
    /// For two neighbouring positions, the cell where the moved piece was and the cell where it is.
    fn shift(&self, before: K, after: K) -> (usize, usize);
}

impl<K, P: Packing<Key = K>> StateGraph<K> for P {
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

/// What the best-first search needs. A place is somewhere that a kind of piece can lie, and each has
/// a number.
pub(crate) trait Explorable<K>: StateGraph<K> {
    /// A guess at how far the goal is.
    fn estimate(&self, key: K) -> usize;

    /// Appends the places that are taken.
    fn places(&self, key: K, found: &mut Vec<usize>);

    /// Appends the moves that the toy itself allows.
    fn slides(&self, key: K, found: &mut Vec<Slide<K>>);
}
