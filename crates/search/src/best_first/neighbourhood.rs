//! The shortest way among the positions near a known one: plan neighbourhood graph search, after
//! Nakhost and Müller.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::Count;
use crate::key::Key;
use crate::state_graph::{Explorable, Slide};
use crate::visited::{Room, Visited};

const POSITIONS_A_SLICE: usize = 400;
/// About what is held for each position, beyond its key.
pub const BYTES_A_POSITION: usize = 48;

/// What a move costs, with the other count to break ties.
pub fn cost<K>(slide: &Slide<K>, count: Count) -> u32 {
    const MAJOR: u32 = 64;
    match count {
        Count::Moves => MAJOR + slide.cells as u32,
        Count::Cells => MAJOR * slide.cells as u32 + 1,
    }
}

pub struct Neighbourhood<K> {
    visited: Visited<K>,
    size: usize,
    /// If this is given, pieces may move only to these places, which are sorted.
    allowed: Option<Vec<usize>>,
    waiting: Vec<K>,
    expanded: usize,
    /// For each position, the least cost from the start and the position before it on that way.
    routes: Vec<(u32, u32)>,
    open: BinaryHeap<Reverse<(u32, u32)>>,
    slides: Vec<Slide<K>>,
}

impl<K: Key> Neighbourhood<K> {
    /// It will have about `size` positions around `keys`, which lead from the start to a goal.
    pub fn new(keys: Vec<K>, size: usize, allowed: Option<Vec<usize>>) -> Self {
        Self {
            visited: Visited::new(usize::MAX),
            size,
            allowed,
            waiting: keys,
            expanded: 0,
            routes: Vec::new(),
            open: BinaryHeap::new(),
            slides: Vec::new(),
        }
    }

    pub fn memory(&self) -> usize {
        self.visited.bytes() + size_of_val(&*self.routes)
    }

    /// Does a slice of the work. At the end it gives the way, unless memory was refused.
    pub fn advance(&mut self, graph: &dyn Explorable<K>, count: Count) -> Option<Option<Vec<K>>> {
        (0..POSITIONS_A_SLICE).find_map(|_| match self.routes.is_empty() {
            true => self.widen(graph).is_none().then_some(None),
            false => self.route(graph, count),
        })
    }

    fn expand(&mut self, graph: &dyn Explorable<K>, number: usize) {
        self.slides.clear();
        graph.slides(self.visited.keys[number], &mut self.slides);
        if let Some(allowed) = &self.allowed {
            self.slides.retain(|slide| allowed.binary_search(&slide.to).is_ok());
        }
    }

    fn widen(&mut self, graph: &dyn Explorable<K>) -> Option<()> {
        if let Room::Busy = self.visited.make_room(self.waiting.len() + 1).ok()? {
            return Some(());
        }
        self.waiting.drain(..).for_each(|key| _ = self.visited.insert(key));
        if self.visited.len() >= self.size || self.expanded == self.visited.len() {
            self.routes = vec![(u32::MAX, 0); self.visited.len()];
            self.routes[0].0 = 0;
            self.open.push(Reverse((0, 0)));
        } else {
            self.expand(graph, self.expanded);
            self.waiting.extend(self.slides.iter().map(|slide| slide.key));
            self.expanded += 1;
        }
        Some(())
    }

    /// One step of Dijkstra's search.
    fn route(&mut self, graph: &dyn Explorable<K>, count: Count) -> Option<Option<Vec<K>>> {
        let Some(Reverse((so_far, number))) = self.open.pop() else { return Some(None) };
        if so_far > self.routes[number as usize].0 {
            return None;
        }
        if graph.is_goal(self.visited.keys[number as usize]) {
            return Some(Some(self.visited.way_to(number as usize, |it| self.routes[it].1)));
        }
        self.expand(graph, number as usize);
        for slide in &self.slides {
            let total = so_far + cost(slide, count);
            if let Some(next) = self.visited.number_of(slide.key)
                && total < self.routes[next].0
            {
                self.routes[next] = (total, number);
                self.open.push(Reverse((total, next as u32)));
            }
        }
        None
    }
}
