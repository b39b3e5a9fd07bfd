//! Counts the positions at each depth from the start, as far as a solution goes. The search itself
//! cannot tell, since it folds mirror images and passes over what cannot matter.

use serde::{Deserialize, Serialize};

use crate::Count;
use crate::state_graph::StateGraph;
use crate::visited::{Room, Visited};

/// A census gives up where it would need more bytes than this, which is about half a million positions.
const BUDGET: usize = 9_000_000;
const POSITIONS_A_SLICE: usize = 1_000;

/// The positions that are equally far from the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layer {
    pub positions: usize,
    /// The solution passes through the one with this number, in order of discovery.
    pub on_the_way: usize,
}

pub struct Census {
    graph: Box<dyn StateGraph>,
    count: Count,
    /// For each unit of the solution, where the moved piece was and is.
    way: Vec<(usize, usize)>,
    visited: Visited<u64>,
    /// Layer `n` holds the positions numbered `bounds[n]..bounds[n + 1]`.
    bounds: Vec<usize>,
    expanded: usize,
    found: Vec<u64>,
}

impl Census {
    pub(crate) fn new(graph: Box<dyn StateGraph>, count: Count, way: Vec<(usize, usize)>) -> Self {
        let (visited, found) = (Visited::new(BUDGET), vec![graph.start()]);
        Self { graph, count, way, visited, bounds: vec![0], expanded: 0, found }
    }

    /// Does a slice of the work. `None` means that there is more. An empty list means that there
    /// were too many positions to count.
    pub fn advance(&mut self) -> Option<Vec<Layer>> {
        for _ in 0..POSITIONS_A_SLICE {
            match self.visited.make_room(self.found.len()) {
                Ok(Room::Ready) => {
                    self.found.drain(..).for_each(|key| _ = self.visited.insert(key))
                }
                Ok(Room::Busy) => continue,
                Err(_) => return Some(Vec::new()),
            }
            if self.bounds.last() == Some(&self.expanded) {
                self.bounds.push(self.visited.len());
            }
            if self.bounds.len() > self.way.len() + 1 || self.expanded == self.visited.len() {
                return Some(self.layers().unwrap_or_default());
            }
            self.graph.neighbours(self.visited.keys[self.expanded], self.count, &mut self.found);
            self.expanded += 1;
        }
        None
    }

    pub fn positions(&self) -> usize {
        self.visited.len()
    }

    /// `None` unless each unit of the way leads one layer deeper.
    fn layers(&self) -> Option<Vec<Layer>> {
        let (mut key, mut layers) =
            (self.graph.start(), vec![Layer { positions: 1, on_the_way: 0 }]);
        for (&shift, bounds) in self.way.iter().zip(self.bounds.windows(2).skip(1)) {
            let mut neighbours = Vec::new();
            self.graph.neighbours(key, self.count, &mut neighbours);
            key = neighbours.into_iter().find(|&next| self.graph.shift(key, next) == shift)?;
            let on_the_way = self.visited.number_of(key)?.checked_sub(bounds[0])?;
            layers.push(Layer { positions: bounds[1] - bounds[0], on_the_way });
        }
        Some(layers).filter(|layers| layers.len() > self.way.len())
    }
}
