//! The whole puzzle, judged by the distances of a simpler one.

use std::rc::Rc;

use super::beam::Disorder;
use super::shapes::Shapes;
use super::simpler::Distances;
use crate::Count;
use crate::key::{Bitboard, Key};
use crate::state_graph::{Explorable, Slide, StateGraph};

pub struct Guided<B, K> {
    pub shapes: Shapes<B, K>,
    pub distances: Distances<K>,
}

impl<B: Bitboard, K: Key> Guided<B, K> {
    /// The position's number in the simpler puzzle, and the estimate.
    fn judge(&self, key: K) -> (usize, usize) {
        let ((number, distance), left_out) = (self.distances.of(key), &self.distances.left_out);
        let others = self.shapes.distances(key).skip(left_out.start).take(left_out.len());
        (number, distance + others.map(usize::from).sum::<usize>())
    }
}

impl<B: Bitboard, K: Key> StateGraph<K> for Guided<B, K> {
    fn start(&self) -> K {
        self.shapes.start()
    }

    fn is_goal(&self, key: K) -> bool {
        self.shapes.is_goal(key)
    }

    fn neighbours(&self, key: K, count: Count, found: &mut Vec<K>) {
        self.shapes.neighbours(key, count, found);
    }

    fn shift(&self, before: K, after: K) -> (usize, usize) {
        self.shapes.shift(before, after)
    }
}

impl<B: Bitboard, K: Key> Explorable<K> for Guided<B, K> {
    fn estimate(&self, key: K) -> usize {
        self.judge(key).1
    }

    fn places(&self, key: K, found: &mut Vec<usize>) {
        self.shapes.places(key, found);
    }

    fn slides(&self, key: K, found: &mut Vec<Slide<K>>) {
        self.shapes.slides(key, found);
    }
}

/// A beam would fill up with one arrangement of the large pieces, in every shuffle of the small ones.
/// So an arrangement counts as a cell further off each time that its sightings double.
pub struct Wearying<B, K> {
    guided: Rc<Guided<B, K>>,
    sightings: Vec<u32>,
}

impl<B: Bitboard, K: Key> Wearying<B, K> {
    pub fn new(guided: &Rc<Guided<B, K>>) -> Self {
        Self { sightings: vec![1; guided.distances.len()], guided: guided.clone() }
    }
}

impl<B: Bitboard, K: Key> Disorder<K> for Wearying<B, K> {
    fn of(&mut self, key: K) -> f32 {
        let (number, estimate) = self.guided.judge(key);
        self.sightings[number] += 1;
        estimate as f32 + (self.sightings[number] as f32).log2()
    }
}
