//! A short way for a slider, whose pieces all cover one cell and have little room. Each beam is a
//! breadth-first search that keeps only the tidiest positions of each layer.

use super::group::Group;
use super::plan::ShapePlan;
use super::shapes::Shapes;
use crate::key::{Bitboard, Key};
use crate::packing::Packing;
use crate::pages::OutOfMemory;
use crate::running::{End, Running, Shifts};
use crate::visited::{Room, Visited};

const WIDTHS: [usize; 4] = [200, 2_000, 10_000, 40_000];
const POSITIONS_A_SLICE: usize = 3_000;
/// The first beam gives up after so many moves for each cell.
const MOVES_A_CELL: usize = 40;

pub struct Beams<B, K> {
    shapes: Shapes<B, K>,
    /// There is one for each class.
    groups: Vec<Group<B>>,
    floor: B,
    /// Each cell's row and column.
    coordinates: Vec<[u32; 2]>,
    budget: usize,
    beams_done: usize,
    beam: Beam<K>,
    best: Option<Shifts>,
    states: usize,
}

struct Beam<K> {
    kept: Visited<K>,
    parents: Vec<u32>,
    expanded: usize,
    depth: usize,
    children: Vec<Child<K>>,
}

#[derive(Clone, Copy)]
struct Child<K> {
    /// Its disorder, above some bits of its hash, which break ties without favour.
    rank: u64,
    key: K,
    parent: u32,
}

impl<K: Key> Beam<K> {
    fn new(start: K, budget: usize) -> Self {
        Self {
            kept: Visited::with_extra(budget, 2 * size_of::<u32>()),
            parents: Vec::new(),
            expanded: 0,
            depth: 0,
            children: vec![Child { rank: 0, key: start, parent: 0 }],
        }
    }

    /// Makes a layer of the best children.
    fn keep(&mut self, width: usize) -> Result<(), OutOfMemory> {
        if let Room::Busy = self.kept.make_room(width + 1)? {
            return Ok(());
        }
        if self.children.len() > width {
            self.children.select_nth_unstable_by_key(width, |child| child.rank);
        }
        for Child { key, parent, .. } in self.children.drain(..).take(width) {
            if self.kept.insert(key) == self.parents.len() {
                self.parents.push(parent);
            }
        }
        self.depth += 1;
        Ok(())
    }
}

impl<B: Bitboard, K: Key> Beams<B, K> {
    pub fn new(plan: &ShapePlan, budget: usize) -> Self {
        let shapes = Shapes::new(plan);
        Self {
            groups: plan.classes.iter().map(|class| Group::new(class, plan.cols)).collect(),
            floor: B::narrow(plan.floor),
            coordinates: (0..plan.cells).map(|cell| [cell / plan.cols, cell % plan.cols]).collect(),
            budget,
            beams_done: 0,
            beam: Beam::new(shapes.start(), budget),
            best: None,
            states: 0,
            shapes,
        }
    }

    /// Far pieces count for more, so that few are left behind for the end. A gap is of use only near
    /// a piece that has somewhere to go.
    fn disorder(&self, key: K) -> u32 {
        let (mut gaps, mut due, mut disorder) = (self.floor, B::default(), 0);
        for (group, pieces) in self.groups.iter().zip(self.shapes.firsts_by_class(key)) {
            gaps = gaps ^ pieces;
            group.share_out(pieces, |place, distance| {
                due = due | B::of(place);
                disorder += (distance * (distance + 5)) as u32;
            });
        }
        let [row, col] = self.coordinates[gaps.first() as usize];
        let places = due.cells().map(|cell| self.coordinates[cell as usize]);
        disorder + places.map(|it| it[0].abs_diff(row) + it[1].abs_diff(col)).min().unwrap_or(0)
    }

    /// Gives the way if the position is a goal.
    fn expand(&mut self) -> Option<Shifts> {
        let (parent, mut children) = (self.beam.expanded, std::mem::take(&mut self.beam.children));
        let Beam { kept, parents, .. } = &self.beam;
        if self.shapes.is_goal(kept.keys[parent]) {
            return Some(self.shapes.shifts(&kept.way_to(parent, |number| parents[number])));
        }
        self.shapes.moves(kept.keys[parent], |key, _| {
            if kept.number_of(key).is_none() {
                let rank = u64::from(self.disorder(key)) << 32 | key.hash() >> 32;
                children.push(Child { rank, key, parent: parent as u32 });
            }
        });
        (self.beam.children, self.beam.expanded) = (children, parent + 1);
        self.states += 1;
        None
    }

    /// Does a slice of one beam. At its end it gives the way, if it found a shorter one.
    fn advance_beam(&mut self, width: usize) -> Option<Option<Shifts>> {
        let to_beat = self.best.as_ref().map_or(MOVES_A_CELL * self.floor.count(), Vec::len);
        for _ in 0..POSITIONS_A_SLICE {
            let beam = &mut self.beam;
            if beam.expanded < beam.kept.len() {
                if let Some(way) = self.expand() {
                    return Some(Some(way));
                }
            } else if beam.depth >= to_beat || beam.children.is_empty() || beam.keep(width).is_err()
            {
                return Some(None);
            }
        }
        None
    }
}

impl<B: Bitboard, K: Key> Running for Beams<B, K> {
    fn advance(&mut self) -> Option<End> {
        let Some(&width) = WIDTHS.get(self.beams_done) else {
            return Some(self.best.clone().map_or(End::Limit, End::Unproven));
        };
        self.best = self.advance_beam(width)?.or(self.best.take());
        self.beam = Beam::new(self.shapes.start(), self.budget);
        self.beams_done += 1;
        None
    }

    fn states(&self) -> usize {
        self.states
    }

    fn memory(&self) -> usize {
        self.beam.kept.bytes() + size_of_val(&*self.beam.parents)
    }

    fn best_so_far(&self) -> Option<Shifts> {
        self.best.clone()
    }
}
