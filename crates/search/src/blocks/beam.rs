//! A short way with no proof: a breadth-first search that keeps only the best positions of each layer.
//! It always counts moves, since single cells would make the way several times as deep.

use super::shapes::Shapes;
use crate::Count;
use crate::key::{Bitboard, Key};
use crate::packing::{Arrival, BATCH, Packing};
use crate::pages::OutOfMemory;
use crate::visited::{Room, Visited};

const BATCHES_A_SLICE: usize = 32;

/// A guess at how far a position is from the goal. It is asked once each time that the position is met.
pub trait Disorder<K> {
    fn of(&mut self, key: K) -> f32;
}

pub struct Beam<K> {
    width: usize,
    /// It gives up on ways of so many moves.
    to_beat: usize,
    disorder: Box<dyn Disorder<K>>,
    kept: Visited<K>,
    /// Layer `n` holds the positions numbered `layers[n]..layers[n + 1]`.
    layers: Vec<usize>,
    expanded: usize,
    batch: Vec<(K, Arrival)>,
    children: Visited<K>,
    /// Each child's disorder and its number. Some bits of its hash between them break ties without favour.
    ranks: Vec<(u64, u32)>,
    budget: usize,
}

impl<K: Key> Beam<K> {
    pub fn new(
        start: K,
        width: usize,
        to_beat: usize,
        disorder: Box<dyn Disorder<K>>,
        budget: usize,
    ) -> Self {
        Self {
            width,
            to_beat,
            disorder,
            kept: Visited::new(budget / 4 * 3),
            layers: vec![0],
            expanded: 0,
            batch: vec![(start, 0)],
            children: Visited::new(budget / 8),
            ranks: Vec::new(),
            budget,
        }
    }

    pub fn memory(&self) -> usize {
        self.kept.bytes() + self.children.bytes() + size_of_val(&*self.ranks)
    }

    /// Does a slice of the work. At the end it gives the positions of its way, if it found one.
    pub fn advance<B: Bitboard>(&mut self, shapes: &Shapes<B, K>) -> Option<Option<Vec<K>>> {
        for _ in 0..BATCHES_A_SLICE {
            match self.step(shapes) {
                Ok(Some(goal)) => return Some(Some(self.way_to(goal, shapes))),
                Ok(None) if self.layers.len() <= self.to_beat && !self.is_exhausted() => {}
                Ok(None) | Err(OutOfMemory) => return Some(None),
            }
        }
        None
    }

    fn is_exhausted(&self) -> bool {
        self.expanded == self.kept.len() && self.batch.is_empty() && self.ranks.is_empty()
    }

    /// Deals with one batch, and gives any goal that is in it.
    fn step<B: Bitboard>(&mut self, shapes: &Shapes<B, K>) -> Result<Option<K>, OutOfMemory> {
        if let Room::Busy = self.children.make_room(self.batch.len())? {
            return Ok(None);
        }
        let known = self.children.len();
        self.children.extend::<true>(&self.batch, 0);
        self.batch.clear();
        for number in known..self.children.len() {
            let key = self.children.keys[number];
            if shapes.is_goal(key) {
                return Ok(Some(key));
            }
            // Positive floats are in the order of their bits.
            let disorder = u64::from(self.disorder.of(key).to_bits());
            self.ranks.push((disorder << 32 | key.hash() >> 32, number as u32));
        }
        if self.expanded < self.kept.len() {
            let waiting = self.expanded..self.kept.len();
            let (keys, arrivals) =
                (self.kept.keys.run(waiting.clone(), BATCH), self.kept.notes.run(waiting, BATCH));
            shapes.successors(keys, arrivals, Count::Moves, &mut self.batch);
            self.expanded += keys.len();
            self.kept.retain_new(&mut self.batch);
        } else if let Room::Ready = self.kept.make_room(self.width.min(self.ranks.len()))? {
            self.keep_best();
        }
        Ok(None)
    }

    fn keep_best(&mut self) {
        if self.ranks.len() > self.width {
            self.ranks.select_nth_unstable(self.width);
        }
        let children = std::mem::replace(&mut self.children, Visited::new(self.budget / 8));
        let best = self.ranks.drain(..).take(self.width).map(|(_, number)| number as usize);
        let best =
            Vec::from_iter(best.map(|number| (children.keys[number], children.notes[number])));
        self.kept.extend::<false>(&best, 0);
        self.layers.push(self.kept.len());
    }

    fn way_to<B: Bitboard>(&self, goal: K, shapes: &Shapes<B, K>) -> Vec<K> {
        let mut keys = vec![goal];
        for layer in self.layers.windows(2).rev() {
            let (later, mut earlier) = (keys[keys.len() - 1], None);
            shapes.moves(later, |key, _| {
                let is_in_layer =
                    self.kept.number_of(key).is_some_and(|it| (layer[0]..layer[1]).contains(&it));
                earlier = earlier.or(is_in_layer.then_some(key));
            });
            keys.extend(earlier);
        }
        keys.reverse();
        keys
    }
}
