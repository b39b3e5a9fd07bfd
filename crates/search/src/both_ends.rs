//! Where the goal is one whole position, a search from each end meets the other halfway. That takes
//! far fewer positions wherever layers grow.

use crate::Count;
use crate::bfs::Bfs;
use crate::packing::Packing;
use crate::running::{End, Running};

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
        let (depth, last) = (side.depth(), other.depth().checked_sub(1));
        let end = side.slice(|side| {
            let known = side.visited.len();
            let end = side.step();
            let is_shared = |number| {
                last.is_some_and(|last| other.may_be_in_layer(side.visited.keys[number], last))
            };
            self.has_met |= (known..side.visited.len()).any(is_shared);
            (end.is_some() || side.depth() > depth).then_some(end)
        })?;
        self.length = last.filter(|_| self.has_met).map(|last| depth + last);
        end
    }

    /// The forward search goes on to the goal through the backward one's layers, and so breaks ties
    /// just as it would alone.
    fn finish(&mut self, length: usize) -> Option<End> {
        self.forward.slice(|forward| {
            let left = length.saturating_sub(forward.depth());
            // A second search starts again from where the backward one has never been.
            if left < self.backward.depth() {
                forward.batch.retain(|&(key, _)| self.backward.may_be_in_layer(key, left));
            }
            forward.step()
        })
    }
}

impl<P: Packing> Running for BothEnds<P> {
    fn advance(&mut self) -> Option<End> {
        match self.length {
            None => self.approach(),
            Some(length) => self.finish(length),
        }
    }

    fn states(&self) -> usize {
        self.forward.states() + self.backward.states()
    }

    fn memory(&self) -> usize {
        self.forward.memory() + self.backward.memory()
    }
}
