//! Where the goal is one whole position, a search from each end meets the other halfway. That takes
//! far fewer positions wherever layers grow.

use crate::Count;
use crate::bfs::{BATCHES_PER_SLICE, Bfs};
use crate::packing::Packing;
use crate::pages::OutOfMemory;
use crate::running::{End, Running};
use crate::visited::Room;

pub struct BothEnds<P: Packing> {
    forward: Bfs<P>,
    backward: Bfs<P>,
    /// The length of a shortest way, once the two have met.
    length: Option<usize>,
    has_met: bool,
}

impl<P: Packing> BothEnds<P> {
    /// The second packing must give the same keys as the first, with start and goal exchanged.
    pub fn new(packings: [P; 2], count: Count, budget: usize) -> Self {
        let [forward, backward] =
            packings.map(|packing| Bfs::new(packing, count, budget / 2).without_probes());
        Self { forward, backward, length: None, has_met: false }
    }

    /// The side with the smaller front explores. Its front stays the same until its layer is whole,
    /// so the other side is always between layers.
    fn approach(&mut self) -> Option<End> {
        let (mut side, mut other) = (&mut self.forward, &mut self.backward);
        if side.front().len() > other.front().len() {
            std::mem::swap(&mut side, &mut other);
        }
        let (known, depth) = (side.visited.len(), side.depth());
        let end = side.step();
        if let Some(last) = other.depth().checked_sub(1) {
            let is_shared = |number| other.is_in_layer(side.visited.keys[number], last);
            self.has_met |= (known..side.visited.len()).any(is_shared);
            self.length = (self.has_met && side.depth() > depth).then_some(depth + last);
        }
        end
    }

    /// The forward search goes on to the goal through the backward one's layers, and so breaks ties
    /// just as it would alone.
    fn finish(&mut self, length: usize) -> Option<End> {
        match self.backward.visited.recall() {
            Ok(Room::Ready) => {}
            Ok(Room::Busy) => return None,
            Err(OutOfMemory) => return Some(End::Limit),
        }
        let left = length.saturating_sub(self.forward.depth());
        self.forward.batch.retain(|&(key, _)| self.backward.is_in_layer(key, left));
        self.forward.step()
    }
}

impl<P: Packing> Running for BothEnds<P> {
    fn advance(&mut self) -> Option<End> {
        (0..BATCHES_PER_SLICE).find_map(|_| match self.length {
            None => self.approach(),
            Some(length) => self.finish(length),
        })
    }

    fn states(&self) -> usize {
        self.forward.states() + self.backward.states()
    }

    fn memory(&self) -> usize {
        self.forward.memory() + self.backward.memory()
    }
}
