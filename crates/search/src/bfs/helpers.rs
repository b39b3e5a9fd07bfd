//! Other threads make the successors of a large layer, while the search's own adds the earlier ones.
//! The batches are those that one thread would have made, and are added in the same order.

use std::sync::Arc;

use rayon::prelude::*;

use super::{Bfs, Phase};
use crate::packing::{BATCH, Packing};

/// About a millisecond's worth, which is long enough to be worth waking a thread for.
const BATCHES_AT_ONCE: usize = 128;

impl<P: Packing> Bfs<P> {
    /// A search that is itself one of the pool's jobs has no cores to spare.
    pub(super) fn wants_help(&self) -> bool {
        let left = self.layers[self.depth()].saturating_sub(self.cursor);
        matches!(self.phase, Phase::Exploring)
            && (!self.ahead.is_empty()
                || left > 2 * BATCHES_AT_ONCE * BATCH
                    && rayon::current_thread_index().is_none()
                    && rayon::current_num_threads() > 1)
    }

    pub(super) fn slice_with_help<T>(
        &mut self,
        mut step: impl FnMut(&mut Self) -> Option<T>,
    ) -> Option<T> {
        let next = self.cursor + self.ahead.iter().map(|(parents, _)| parents).sum::<usize>();
        let mut waiting = next..self.layers[self.depth()];
        let mut parents = Vec::with_capacity(BATCHES_AT_ONCE);
        while !waiting.is_empty() && parents.len() < BATCHES_AT_ONCE {
            let keys = self.visited.keys.run(waiting.clone(), BATCH);
            parents.push((keys.to_vec(), self.visited.notes.run(waiting.clone(), BATCH).to_vec()));
            waiting.start += keys.len();
        }

        let (packing, count, mut made) = (Arc::clone(&self.packing), self.count, Vec::new());
        let batch = |(keys, arrivals): &(Vec<_>, Vec<_>)| {
            let mut successors = Vec::new();
            packing.successors(keys, arrivals, count, &mut successors);
            (keys.len(), successors)
        };
        let end = rayon::in_place_scope(|scope| {
            scope.spawn(|_| parents.par_iter().map(batch).collect_into_vec(&mut made));
            let mut end = None;
            while end.is_none() && !self.ahead.is_empty() {
                end = step(self);
            }
            end
        });
        if let Phase::Exploring = self.phase {
            self.ahead.extend(made);
        }
        end
    }
}
