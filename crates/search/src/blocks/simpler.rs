//! Distances in a simpler puzzle, with the small pieces left out, as a guide to any solution. They know
//! which large pieces must pass each other, which the pieces' own distances do not.

use std::cmp::Reverse;

use super::plan::ShapePlan;
use super::shapes::Shapes;
use crate::Count;
use crate::key::{Bitboard, Key};
use crate::packing::{Arrival, BATCH, Packing};
use crate::pages::OutOfMemory;
use crate::visited::{Room, Visited};

/// A larger puzzle would take longer to solve than its better distances save.
const MOST_POSITIONS: usize = 320_000;
const BATCHES_A_SLICE: usize = 48;

/// Puts first the classes that a simpler puzzle keeps, so that its key is the low bits of the whole one's.
pub fn sort_classes(plan: &mut ShapePlan) {
    plan.classes.sort_by_key(|class| (class.goals == 0, Reverse(class.footprint.count())));
}

pub struct Distances<K> {
    mask: K,
    /// Each one's note is its distance from the goals, in cells.
    positions: Visited<K>,
    /// The slots of the pieces that have a goal, but were left out.
    pub left_out: std::ops::Range<usize>,
}

impl<K: Key> Distances<K> {
    /// The number of a position of the whole puzzle in the simpler one, and its distance there.
    pub fn of(&self, key: K) -> (usize, usize) {
        let number = self
            .positions
            .number_of(key & self.mask)
            .expect("the simpler puzzle allows every move");
        (number, self.positions.notes[number].into())
    }

    pub fn len(&self) -> usize {
        self.positions.len()
    }

    pub fn bytes(&self) -> usize {
        self.positions.bytes()
    }
}

/// Solves ever fuller puzzles, until one is too large.
pub struct Simplifying<B, K> {
    classes: usize,
    flood: Flood<B, K>,
    fullest: Option<Distances<K>>,
}

pub enum Simplified<K> {
    /// `None` if there was no memory for even the simplest.
    Solved(Option<Distances<K>>),
    Unsolvable,
}

impl<B: Bitboard, K: Key> Simplifying<B, K> {
    pub fn new(plan: &ShapePlan, budget: usize) -> Self {
        Self { classes: 1, flood: Flood::new(&first_classes(plan, 1), budget), fullest: None }
    }

    /// Does a slice of the work. `None` means that there is more.
    pub fn advance(&mut self, plan: &ShapePlan) -> Option<Simplified<K>> {
        let flooded =
            (0..BATCHES_A_SLICE).map(|_| self.flood.step()).find(|it| !matches!(it, Ok(true)))?;
        if flooded.is_err() {
            return Some(Simplified::Solved(self.fullest.take()));
        } else if self.flood.visited.len() == 0 {
            return Some(Simplified::Unsolvable);
        }
        let slots =
            |classes: usize| plan.classes[..classes].iter().map(|it| it.starts.count()).sum();
        let wanted = plan.classes.iter().filter(|class| class.goals != 0).count();
        self.fullest = Some(Distances {
            mask: !(!K::default() << 1 << (first_classes(plan, self.classes).key_bits() - 1)),
            positions: std::mem::replace(&mut self.flood.visited, Visited::new(0)),
            left_out: slots(self.classes)..slots(wanted.max(self.classes)),
        });
        self.classes += 1;
        if self.classes >= plan.classes.len() {
            return Some(Simplified::Solved(self.fullest.take()));
        }
        self.flood = Flood::new(&first_classes(plan, self.classes), self.flood.budget);
        None
    }

    pub fn memory(&self) -> usize {
        self.flood.visited.bytes() + self.fullest.as_ref().map_or(0, Distances::bytes)
    }
}

fn first_classes(plan: &ShapePlan, classes: usize) -> ShapePlan {
    ShapePlan { classes: plan.classes[..classes].to_vec(), ..*plan }
}

/// Finds every position of a puzzle, and then goes back from its goals to give each its distance.
struct Flood<B, K> {
    shapes: Shapes<B, K>,
    visited: Visited<K>,
    expanded: usize,
    batch: Vec<(K, Arrival)>,
    /// The goals met so far. It is `None` on the way back.
    goals: Option<Vec<(K, Arrival)>>,
    /// The end of the layer that is being expanded, and the distance of the next.
    layer_end: usize,
    distance: u16,
    budget: usize,
}

impl<B: Bitboard, K: Key> Flood<B, K> {
    fn new(plan: &ShapePlan, budget: usize) -> Self {
        let shapes = Shapes::new(plan);
        let (visited, batch) = (Visited::new(budget), vec![(shapes.start(), 0)]);
        Self {
            shapes,
            visited,
            expanded: 0,
            batch,
            goals: Some(Vec::new()),
            layer_end: 0,
            distance: 0,
            budget,
        }
    }

    /// Deals with one batch. True while there is more.
    fn step(&mut self) -> Result<bool, OutOfMemory> {
        if self.visited.len() > MOST_POSITIONS {
            return Err(OutOfMemory);
        } else if let Room::Busy = self.visited.make_room(self.batch.len())? {
            return Ok(true);
        }
        self.batch.iter_mut().for_each(|(_, note)| *note = self.distance);
        self.visited.extend::<false>(&self.batch, 0);
        self.batch.clear();
        if self.expanded == self.visited.len() {
            let Some(goals) = self.goals.take() else { return Ok(false) };
            (self.visited, self.batch) = (Visited::new(self.budget), goals);
            (self.expanded, self.layer_end, self.distance) = (0, 0, 0);
            return Ok(true);
        }
        if self.expanded == self.layer_end {
            (self.layer_end, self.distance) = (self.visited.len(), self.distance.saturating_add(1));
        }
        let keys = self.visited.keys.run(self.expanded..self.layer_end, BATCH);
        self.shapes.successors(keys, &[0; BATCH], Count::Cells, &mut self.batch);
        self.expanded += keys.len();
        if let Some(goals) = &mut self.goals {
            goals.extend(keys.iter().filter(|&&key| self.shapes.is_goal(key)).map(|&key| (key, 0)));
        }
        Ok(true)
    }
}
