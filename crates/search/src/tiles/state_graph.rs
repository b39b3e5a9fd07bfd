//! A board of up to 16 tiles as one word, for counting its positions.

use super::board::{Frame, OFF, TileBoard};
use crate::Count;
use crate::state_graph::StateGraph;

/// A key has four bits for each cell: the home of its tile, or of the gap.
pub struct TileGraph {
    frame: Frame,
    neighbours: Vec<[u8; 4]>,
    start: u64,
}

impl TileGraph {
    pub fn new(&TileBoard { frame, ref homes }: &TileBoard) -> Option<Self> {
        let start = key_of(homes.iter().map(|&home| home.into()));
        (frame.cells() <= 16).then(|| Self { frame, neighbours: frame.neighbours(), start })
    }

    fn gap(&self, key: u64) -> usize {
        let is_gap = |&cell: &usize| home_on(key, cell) == self.frame.gap_home as u64;
        (0..self.frame.cells()).find(is_gap).unwrap_or_default()
    }
}

impl StateGraph for TileGraph {
    fn start(&self) -> u64 {
        self.start
    }

    fn is_goal(&self, key: u64) -> bool {
        key == key_of(0..self.frame.cells() as u64)
    }

    fn neighbours(&self, key: u64, _: Count, found: &mut Vec<u64>) {
        let gap = self.gap(key);
        for cell in self.neighbours[gap].into_iter().filter(|&cell| cell != OFF).map(usize::from) {
            let change = home_on(key, gap) ^ home_on(key, cell);
            found.push(key ^ change << (4 * gap) ^ change << (4 * cell));
        }
    }

    fn shift(&self, before: u64, after: u64) -> (usize, usize) {
        (self.gap(after), self.gap(before))
    }
}

fn key_of(homes: impl DoubleEndedIterator<Item = u64>) -> u64 {
    homes.rfold(0, |key, home| key << 4 | home)
}

fn home_on(key: u64, cell: usize) -> u64 {
    key >> (4 * cell) & 0xf
}
