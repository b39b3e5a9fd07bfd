//! Looks for any solution where the shortest is out of reach, and then shortens it.

mod finding;
mod neighbourhood;
mod shortening;

use std::rc::Rc;

use finding::Finding;
use shortening::Shortening;

use crate::Count;
use crate::key::Key;
use crate::running::{End, Running, Shifts};
use crate::state_graph::Explorable;

pub struct BestFirst<K> {
    graph: Rc<dyn Explorable<K>>,
    count: Count,
    budget: usize,
    stage: Stage<K>,
    /// The positions that were seen before the first solution.
    states: usize,
}

enum Stage<K> {
    Finding(Box<Finding<K>>),
    Shortening(Box<Shortening<K>>),
}

impl<K: Key> BestFirst<K> {
    pub fn new(graph: Rc<dyn Explorable<K>>, count: Count, budget: usize) -> Self {
        let stage = Stage::Finding(Box::new(Finding::new(&*graph, budget)));
        Self { graph, count, budget, stage, states: 0 }
    }

    /// Begins with a way that another search has found.
    pub fn shortening(
        graph: Rc<dyn Explorable<K>>,
        keys: &[K],
        count: Count,
        budget: usize,
    ) -> Self {
        let stage = Stage::Shortening(Box::new(Shortening::new(&*graph, keys, count, budget)));
        Self { graph, count, budget, stage, states: 0 }
    }
}

impl<K: Key> Running for BestFirst<K> {
    fn advance(&mut self) -> Option<End> {
        match &mut self.stage {
            Stage::Finding(finding) => {
                let found = finding.advance(&*self.graph);
                self.states = finding.states();
                match found? {
                    Ok(keys) => {
                        let shortening =
                            Shortening::new(&*self.graph, &keys, self.count, self.budget);
                        self.stage = Stage::Shortening(Box::new(shortening));
                        None
                    }
                    Err(end) => Some(end),
                }
            }
            Stage::Shortening(shortening) => {
                if shortening.advance(&*self.graph) {
                    None
                } else {
                    self.best_so_far().map(End::Unproven)
                }
            }
        }
    }

    fn states(&self) -> usize {
        self.states
    }

    fn memory(&self) -> usize {
        match &self.stage {
            Stage::Finding(finding) => finding.memory(),
            Stage::Shortening(shortening) => shortening.memory(),
        }
    }

    fn is_shortening(&self) -> bool {
        matches!(self.stage, Stage::Shortening(_))
    }

    fn best_so_far(&self) -> Option<Shifts> {
        let Stage::Shortening(shortening) = &self.stage else { return None };
        let keys = shortening.keys();
        Some(keys.windows(2).map(|pair| self.graph.shift(pair[0], pair[1])).collect())
    }
}
