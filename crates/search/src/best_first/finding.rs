//! Best-first width search, after Lipovetzky and Geffner.
//!
//! A search that follows only the estimate can shuffle irrelevant pieces for ever. So this one
//! prefers novel positions. Among the positions with the same estimate, one is most novel if it has
//! a piece in a place where no other had one, and next most if it has a new pair of places.

use crate::key::Key;
use crate::pages::{OutOfMemory, Pages};
use crate::running::End;
use crate::state_graph::{Explorable, Slide};
use crate::visited::{Room, Visited};

const POSITIONS_A_SLICE: usize = 200;
const ESTIMATES: usize = 256;
/// A position has a new place, a new pair of places, or nothing new.
const NOVELTIES: usize = 3;
const MOST_WORDS: usize = 1 << 18;

/// A first-in, first-out list, linked through `Finding::links`. Position 0 is the start, which is
/// never queued, so 0 marks the end of the list.
#[derive(Clone, Copy, Default)]
struct Queue {
    head: u32,
    tail: u32,
}

#[derive(Clone, Copy, Default)]
struct Links {
    parent: u32,
    next: u32,
}

pub struct Finding<K> {
    visited: Visited<K>,
    links: Pages<Links>,
    /// They are in order of novelty and then of estimate.
    queues: Vec<Queue>,
    /// A bit for the hash of each estimate with a pair of places. A collision only hides a novelty.
    seen: Pages<u64>,
    seen_words: usize,
    /// The position whose moves wait to be added.
    parent: u32,
    slides: Vec<Slide<K>>,
    places: Vec<usize>,
}

impl<K: Key> Finding<K> {
    pub fn new(graph: &dyn Explorable<K>, budget: usize) -> Self {
        let seen_words = 1 << (budget / 128).clamp(1, MOST_WORDS).ilog2();
        let budget = budget.saturating_sub(seen_words * size_of::<u64>());
        Self {
            visited: Visited::with_extra(budget, size_of::<Links>()),
            links: Pages::default(),
            queues: vec![Queue::default(); NOVELTIES * ESTIMATES],
            seen: Pages::default(),
            seen_words,
            parent: 0,
            slides: vec![Slide { key: graph.start(), cells: 0, from: 0, to: 0 }],
            places: Vec::new(),
        }
    }

    pub fn states(&self) -> usize {
        self.visited.len()
    }

    pub fn memory(&self) -> usize {
        self.visited.bytes() + self.links.bytes() + self.seen.bytes()
    }

    /// Does a slice of the work. At the end it gives the positions from the start to a goal.
    pub fn advance(&mut self, graph: &dyn Explorable<K>) -> Option<Result<Vec<K>, End>> {
        for _ in 0..POSITIONS_A_SLICE {
            match self.make_room() {
                Ok(Room::Ready) => {}
                Ok(Room::Busy) => continue,
                Err(OutOfMemory) => return Some(Err(End::Limit)),
            }
            while let Some(slide) = self.slides.pop() {
                let number = self.visited.len();
                if self.visited.insert(slide.key) < number {
                    continue;
                }
                self.links[number].parent = self.parent;
                if graph.is_goal(slide.key) {
                    return Some(Ok(self
                        .visited
                        .way_to(number, |number| self.links[number].parent)));
                }
                if number > 0 {
                    self.enqueue(number as u32, slide, graph.estimate(slide.key));
                }
            }
            if self.visited.len() > 1 || !self.places.is_empty() {
                let Some(queue) = self.queues.iter_mut().find(|queue| queue.head != 0) else {
                    return Some(Err(End::Unsolvable));
                };
                self.parent = queue.head;
                queue.head = self.links[queue.head as usize].next;
            }
            let key = self.visited.keys[self.parent as usize];
            self.places.clear();
            graph.places(key, &mut self.places);
            graph.slides(key, &mut self.slides);
        }
        None
    }

    fn make_room(&mut self) -> Result<Room, OutOfMemory> {
        let room = self.visited.make_room(self.slides.len())?;
        self.links.grow_to(self.visited.len() + self.slides.len())?;
        self.seen.grow_to(self.seen_words)?;
        Ok(room)
    }

    fn enqueue(&mut self, number: u32, slide: Slide<K>, estimate: usize) {
        let estimate = estimate.min(ESTIMATES - 1);
        let mut is_new = |other: usize| {
            let pair = other.min(slide.to) << 16 | other.max(slide.to);
            let hash = ((estimate as u64) << 32 | pair as u64).hash();
            let (word, bit) = ((hash >> 32) as usize & (self.seen_words - 1), 1 << (hash >> 58));
            let known = self.seen[word];
            self.seen[word] |= bit;
            known & bit == 0
        };
        let others = self.places.iter().filter(|&&place| place != slide.from);
        let has_new_pair = others.fold(false, |any, &place| any | is_new(place));
        let novelty = if is_new(slide.to) { 0 } else { 2 - usize::from(has_new_pair) };

        let queue = &mut self.queues[novelty * ESTIMATES + estimate];
        match queue.head {
            0 => queue.head = number,
            _ => self.links[queue.tail as usize].next = number,
        }
        queue.tail = number;
    }
}
