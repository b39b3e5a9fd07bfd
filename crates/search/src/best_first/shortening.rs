//! Shortens a solution. It drops the moves that can be done without, and looks for short cuts in
//! ever larger neighbourhoods of the rest.

use super::neighbourhood::{BYTES_A_POSITION, Neighbourhood, cost};
use crate::Count;
use crate::key::Key;
use crate::state_graph::{Explorable, Slide};

const FIRST_SIZE: usize = 4_000;
const LAST_SIZE: usize = 256_000;

pub struct Shortening<K> {
    start: K,
    way: Vec<Slide<K>>,
    count: Count,
    /// The moves before this one have been found to be needed.
    checked: usize,
    neighbourhood: Option<Neighbourhood<K>>,
    size: usize,
    most_size: usize,
    /// Every other neighbourhood keeps to the places that the way uses, and so reaches further.
    is_narrow: bool,
    rounds_in_vain: usize,
}

impl<K: Key> Shortening<K> {
    pub fn new(graph: &dyn Explorable<K>, keys: &[K], count: Count, budget: usize) -> Self {
        Self {
            start: keys[0],
            way: along(graph, keys),
            count,
            checked: usize::MAX,
            neighbourhood: None,
            size: FIRST_SIZE,
            most_size: LAST_SIZE.min(budget / (size_of::<K>() + BYTES_A_POSITION)),
            is_narrow: false,
            rounds_in_vain: 0,
        }
    }

    pub fn keys(&self) -> Vec<K> {
        std::iter::once(self.start).chain(self.way.iter().map(|slide| slide.key)).collect()
    }

    pub fn memory(&self) -> usize {
        self.neighbourhood.as_ref().map_or(0, Neighbourhood::memory)
    }

    /// Does a slice of the work. True while there is more.
    pub fn advance(&mut self, graph: &dyn Explorable<K>) -> bool {
        if self.checked < self.way.len() {
            match self.without(graph, self.checked) {
                Some(shorter) => self.way = shorter,
                None => self.checked += 1,
            }
        } else if let Some(neighbourhood) = &mut self.neighbourhood {
            if let Some(keys) = neighbourhood.advance(graph, self.count) {
                self.end_round(keys.map(|keys| along(graph, &keys)));
            }
        } else {
            self.is_narrow = !self.is_narrow;
            let allowed = self.is_narrow.then(|| {
                let mut places: Vec<usize> =
                    self.way.iter().flat_map(|slide| [slide.from, slide.to]).collect();
                places.sort_unstable();
                places.dedup();
                places
            });
            self.neighbourhood =
                Some(Neighbourhood::new(self.keys(), self.size.min(self.most_size), allowed));
        }
        self.rounds_in_vain < 2
    }

    fn end_round(&mut self, found: Option<Vec<Slide<K>>>) {
        let total = |way: &[Slide<K>]| way.iter().map(|slide| cost(slide, self.count)).sum::<u32>();
        self.neighbourhood = None;
        self.rounds_in_vain += 1;
        if let Some(way) = found.filter(|way| total(way) < total(&self.way)) {
            (self.way, self.checked, self.rounds_in_vain) = (way, 0, 0);
        }
        if self.rounds_in_vain == 2 && self.size < self.most_size {
            (self.size, self.rounds_in_vain) = (self.size * 4, 0);
        }
    }

    /// Drops one move, and each later move that is then blocked. `None` if the rest reaches no goal.
    fn without(&self, graph: &dyn Explorable<K>, dropped: usize) -> Option<Vec<Slide<K>>> {
        let (mut way, mut slides) = (self.way[..dropped].to_vec(), Vec::new());
        graph.slides(way.last().map_or(self.start, |last| last.key), &mut slides);
        for later in &self.way[dropped + 1..] {
            let is_same = |slide: &&Slide<K>| (slide.from, slide.to) == (later.from, later.to);
            let Some(&slide) = slides.iter().find(is_same) else { continue };
            way.push(slide);
            if graph.is_goal(slide.key) {
                return Some(way);
            }
            slides.clear();
            graph.slides(slide.key, &mut slides);
        }
        None
    }
}

/// The moves between neighbouring positions.
fn along<K: Key>(graph: &dyn Explorable<K>, keys: &[K]) -> Vec<Slide<K>> {
    let between = |pair: &[K]| {
        let mut slides = Vec::new();
        graph.slides(pair[0], &mut slides);
        slides.into_iter().find(|slide| slide.key == pair[1])
    };
    keys.windows(2).filter_map(between).collect()
}
