//! The one breadth-first search.
//!
//! It first explores layer by layer until a layer holds a goal. It then goes back through the
//! layers, over just those positions that lie on a shortest way, to break ties. No position keeps a
//! link to its parent.

use super::Count;
use super::packing::{Arrival, Packing};
use super::pages::OutOfMemory;
use super::visited::{Room, Visited};
use crate::Cell;

const BATCHES_PER_SLICE: usize = 128;
const POSITIONS_PER_BATCH: usize = 64;

/// On the way back a position's note becomes its score: `BEST` less the tie-breaking cost from
/// there to a goal. Every score is above every arrival, so no note needs clearing.
const BEST: u16 = u16::MAX;
const WORST: u16 = 0x8000;

pub enum End {
    /// Where each moved piece was and is.
    Solved(Vec<(Cell, Cell)>),
    Unsolvable,
    Limit,
}

/// A search with its packing hidden.
pub trait Running {
    fn advance(&mut self) -> Option<End>;
    fn states(&self) -> usize;
    fn memory(&self) -> usize;
}

pub struct Bfs<P: Packing> {
    packing: P,
    count: Count,
    visited: Visited<P::Key>,
    /// Layer `n` holds the positions numbered `layers[n]..layers[n + 1]`.
    layers: Vec<usize>,
    /// Successors that wait to be added.
    batch: Vec<(P::Key, Arrival)>,
    has_met_goal: bool,
    /// The layer being scored, once exploring is over.
    scoring: Option<usize>,
    /// The boundary between the positions dealt with and the rest.
    cursor: usize,
}

impl<P: Packing> Bfs<P> {
    pub fn new(packing: P, count: Count, budget: usize) -> Self {
        Self {
            batch: vec![(packing.start(), 0)],
            packing,
            count,
            visited: Visited::new(budget),
            layers: vec![0],
            has_met_goal: false,
            scoring: None,
            cursor: 0,
        }
    }

    fn explore(&mut self) -> Option<End> {
        match self.visited.make_room(self.batch.len()) {
            Ok(Room::Ready) => {}
            Ok(Room::Busy) => return None,
            Err(OutOfMemory) => return Some(End::Limit),
        }
        let known = self.visited.len();
        self.visited.extend(&self.batch);
        self.batch.clear();
        let found = self.visited.len();
        self.has_met_goal |= (known..found).any(|new| self.packing.is_goal(self.visited.key(new)));

        let mut layer_end = self.layers[self.layers.len() - 1];
        if self.cursor == layer_end {
            if found == layer_end {
                return Some(End::Unsolvable);
            }
            layer_end = found;
            self.layers.push(layer_end);
            if self.has_met_goal {
                (self.scoring, self.cursor) = (Some(self.last_layer()), found);
                return None;
            }
        }
        let numbers = self.cursor..layer_end.min(self.cursor + POSITIONS_PER_BATCH);
        self.cursor = numbers.end;
        for number in numbers {
            let (key, arrival) = (self.visited.key(number), self.visited.notes[number]);
            self.packing.successors(key, arrival, self.count, |key, arrival| {
                self.batch.push((key, arrival));
            });
        }
        if self.has_met_goal {
            // The rest of this layer matters only for its other goals.
            self.batch.retain(|&(key, _)| self.packing.is_goal(key));
        }
        None
    }

    fn score(&mut self, layer: usize) -> Option<End> {
        if layer == 0 {
            return Some(End::Solved(self.best_way()));
        }
        let first = self.layers[layer].max(self.cursor.saturating_sub(POSITIONS_PER_BATCH));
        for number in first..self.cursor {
            if layer == self.last_layer() && self.packing.is_goal(self.visited.key(number)) {
                self.visited.notes[number] = BEST;
            }
            if self.visited.notes[number] >= WORST {
                self.score_predecessors(number, layer);
            }
        }
        self.cursor = first;
        if first == self.layers[layer] {
            self.scoring = Some(layer - 1);
        }
        None
    }

    fn score_predecessors(&mut self, number: usize, layer: usize) {
        let score = self.visited.notes[number];
        self.packing.moves(self.visited.key(number), |key, cells| {
            let (layers_apart, cost) = self.count.weigh(cells);
            let earlier = layer.checked_sub(layers_apart);
            if let Some(before) = earlier.and_then(|it| find(&self.visited, &self.layers, key, it))
            {
                let note = &mut self.visited.notes[before];
                *note = (*note).max(score - cost).max(WORST);
            }
        });
    }

    /// Walks from the start, always to the neighbour with the best score.
    fn best_way(&self) -> Vec<(Cell, Cell)> {
        let mut way = Vec::new();
        let (mut key, mut layer) = (self.packing.start(), 0);
        while layer < self.last_layer() {
            let mut best = (0, key, layer);
            self.packing.moves(key, |next, cells| {
                let (layers_apart, cost) = self.count.weigh(cells);
                let found = find(&self.visited, &self.layers, next, layer + layers_apart);
                let score = found.map_or(0, |number| self.visited.notes[number]);
                if score >= WORST && score - cost > best.0 {
                    best = (score - cost, next, layer + layers_apart);
                }
            });
            assert!(best.2 > layer, "a scored position leads to a goal");
            way.push(self.packing.shift(key, best.1));
            (_, key, layer) = best;
        }
        way
    }

    fn last_layer(&self) -> usize {
        self.layers.len() - 2
    }
}

/// A position's number, if it is in that layer.
fn find<K: super::packing::Key>(
    visited: &Visited<K>,
    layers: &[usize],
    key: K,
    layer: usize,
) -> Option<usize> {
    let &[first, end] = layers.get(layer..layer + 2)? else { return None };
    visited.number_of(key).filter(|number| (first..end).contains(number))
}

impl Count {
    /// How many layers a move of this length crosses, and what it costs in the tie-break.
    fn weigh(self, cells: usize) -> (usize, u16) {
        match self {
            Self::Moves => (1, cells as u16),
            Self::Cells => (cells, 1),
        }
    }
}

impl<P: Packing> Running for Bfs<P> {
    fn advance(&mut self) -> Option<End> {
        (0..BATCHES_PER_SLICE).find_map(|_| match self.scoring {
            None => self.explore(),
            Some(layer) => self.score(layer),
        })
    }

    fn states(&self) -> usize {
        self.visited.len()
    }

    fn memory(&self) -> usize {
        self.visited.bytes()
    }
}
