//! Goes back from the goals through the archive, and so finds every position on a shortest way.

use super::archive::Archive;
use crate::Count;
use crate::packing::{BATCH, Packing};
use crate::pages::OutOfMemory;
use crate::visited::{Room, Visited};

pub struct Recall<P: Packing> {
    /// Each one's note is its layer. A few are there by the archive's wrong claims.
    pub found: Visited<P::Key>,
    expanded: usize,
    waiting: Vec<(P::Key, u16)>,
}

impl<P: Packing> Recall<P> {
    /// The goals are in the layer after the archive's last.
    pub fn new(goals: Vec<P::Key>, archive: &Archive, budget: usize) -> Self {
        let waiting = goals.into_iter().map(|key| (key, archive.layers() as u16)).collect();
        Self { found: Visited::new(budget), expanded: 0, waiting }
    }

    /// Deals with one batch. True while there is more.
    pub fn step(
        &mut self,
        packing: &P,
        count: Count,
        archive: &Archive,
    ) -> Result<bool, OutOfMemory> {
        if let Room::Busy = self.found.make_room(self.waiting.len())? {
            return Ok(true);
        }
        self.found.extend::<false>(&self.waiting, 0);
        self.waiting.clear();
        let numbers = self.expanded..self.found.len().min(self.expanded + BATCH);
        self.expanded = numbers.end;
        for number in numbers.clone() {
            let Some(layer) = self.found.notes[number].checked_sub(1) else { continue };
            packing.moves(self.found.keys[number], |key, cells| {
                let key = packing.folded(key);
                if (count == Count::Moves || cells == 1) && archive.may_hold(key, layer.into()) {
                    self.waiting.push((key, layer));
                }
            });
        }
        Ok(!numbers.is_empty())
    }
}
