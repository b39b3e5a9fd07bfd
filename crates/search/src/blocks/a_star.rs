//! A* search, for boards where the lower bound is nearly the answer: each piece that is misplaced, or
//! that lies on another's goal, must move. It breaks ties as the breadth-first search does.
//!
//! On an open board a position has thousands of moves, and nearly all are pointless. So only the
//! promising ones are kept, and the position waits in the queue until the next best are due.

use std::collections::BTreeMap;

use super::plan::ShapePlan;
use super::shapes::Shapes;
use crate::Count;
use crate::key::{Bitboard, Key};
use crate::packing::Packing;
use crate::pages::{OutOfMemory, Pages};
use crate::running::{End, Running, Shifts};
use crate::visited::{Room, Visited};

/// The count that is minimised, times `MAJOR`, plus the one that breaks ties.
type Cost = u32;
const MAJOR: Cost = 1 << 16;
/// A move is kept if it is within this much of being due, so that a position is seldom expanded again.
const NEARLY_DUE: Cost = 3;
/// A unit is the time that it takes to pass over a few moves.
const WORK_A_SLICE: usize = 20_000;

#[derive(Clone, Copy, Default)]
struct Route {
    cost: Cost,
    parent: u32,
}

/// A piece that has a goal of its own.
struct Placed<B> {
    class: usize,
    footprint: B,
    goal: B,
}

pub struct AStar<B, K> {
    shapes: Shapes<B, K>,
    placed: Vec<Placed<B>>,
    /// What a move and a cell cost.
    prices: [Cost; 2],
    /// Every move is then one cell long.
    has_one_gap: bool,
    visited: Visited<K>,
    routes: Pages<Route>,
    /// Positions by the least that a way through them can cost, each with its cost when it was queued.
    queue: BTreeMap<Cost, Vec<(u32, Cost)>>,
    /// Successors that wait to be added, each with its place in the queue.
    waiting: Vec<(K, Route, Cost)>,
    /// It gives up on ways that cost more.
    most_cost: Cost,
}

impl<B: Bitboard, K: Key> AStar<B, K> {
    pub fn new(plan: &ShapePlan, count: Count, budget: usize) -> Self {
        let shapes = Shapes::new(plan);
        let classes = plan.classes.iter().enumerate();
        let placed = classes.filter(|(_, it)| it.is_placed() && it.goals.count() == 1);
        let placed = placed.map(|(class, it)| Placed {
            class,
            footprint: B::narrow(it.footprint),
            goal: B::narrow(it.cover(it.goals)),
        });
        Self {
            placed: placed.collect(),
            prices: if count == Count::Moves { [MAJOR, 1] } else { [1, MAJOR] },
            has_one_gap: plan.empty_cells() == 1,
            visited: Visited::with_extra(budget, 3 * size_of::<Route>()),
            routes: Pages::default(),
            queue: BTreeMap::new(),
            waiting: vec![(shapes.start(), Route::default(), 0)],
            most_cost: Cost::MAX,
            shapes,
        }
    }

    /// It ends with `Limit` once it has shown that the answer exceeds the lower bound by more than this.
    pub fn within(self, slack: u32) -> Self {
        let most_cost = (self.bound(self.shapes.start()) / MAJOR + slack + 1) * MAJOR;
        Self { most_cost, ..self }
    }

    fn cost(&self, moves: usize, cells: usize) -> Cost {
        self.prices[0] * moves as Cost + self.prices[1] * cells as Cost
    }

    fn bound(&self, key: K) -> Cost {
        let cells = self.shapes.lower_bound(key, Count::Cells);
        let moves =
            if self.has_one_gap { cells } else { self.shapes.lower_bound(key, Count::Moves) };
        self.cost(moves, cells)
    }

    /// One piece's part of that bound.
    fn part(&self, distance: u8) -> Cost {
        self.cost(
            usize::from(if self.has_one_gap { distance } else { distance.min(1) }),
            distance.into(),
        )
    }

    /// If A lies on B's goal and B on A's, one of them must move twice. This counts such rings.
    fn rings(&self, key: K) -> usize {
        if self.has_one_gap || self.placed.len() < 2 {
            return 0;
        }
        let firsts = Vec::from_iter(self.shapes.firsts_by_class(key));
        let cells =
            Vec::from_iter(self.placed.iter().map(|it| it.footprint << firsts[it.class].first()));
        let blocker = |piece: usize| {
            let is_on_goal = |&other: &usize| !(cells[other] & self.placed[piece].goal).is_empty();
            (0..cells.len()).filter(|&other| other != piece).find(is_on_goal)
        };
        let (mut walked, mut rings) = (0u64, 0);
        for first in 0..cells.len() {
            let (earlier, mut next) = (walked, Some(first));
            while let Some(piece) = next.filter(|piece| walked >> piece & 1 == 0) {
                (walked, next) = (walked | 1 << piece, blocker(piece));
            }
            rings += usize::from(next.is_some_and(|piece| earlier >> piece & 1 == 0));
        }
        rings
    }

    fn add_waiting(&mut self) -> Result<Room, OutOfMemory> {
        if let Room::Busy = self.visited.make_room(self.waiting.len())? {
            return Ok(Room::Busy);
        }
        self.routes.grow_to(self.visited.len() + self.waiting.len())?;
        for (key, route, due) in self.waiting.drain(..) {
            let known = self.visited.len();
            let number = self.visited.insert(key);
            if number == known || route.cost < self.routes[number].cost {
                self.routes[number] = route;
                self.queue.entry(due).or_default().push((number as u32, route.cost));
            }
        }
        Ok(Room::Ready)
    }

    /// Keeps the moves that are nearly due. Gives when the next of the others is, and how many moves
    /// there are in all.
    fn expand(&mut self, parent: u32, now: Cost) -> (Option<Cost>, usize) {
        let (key, so_far) = (self.visited.keys[parent as usize], self.routes[parent as usize].cost);
        let before = self.visited.keys[self.routes[parent as usize].parent as usize];
        let latest = if self.has_one_gap { Cost::MAX } else { now + NEARLY_DUE };
        let parts: Cost = self.shapes.distances(key).map(|distance| self.part(distance)).sum();
        let (mut next, mut moves, mut waiting) = (Cost::MAX, 0, std::mem::take(&mut self.waiting));
        let is_wanted = |from, to, cells| {
            let [from, to] = [from, to].map(|place| self.part(self.shapes.distance(place)));
            let due = so_far + self.cost(1, cells) + parts + to - from;
            moves += 1;
            next = if due > latest { next.min(due) } else { next };
            due <= latest
        };
        self.shapes.each_wanted_slide(key, is_wanted, |slide| {
            if slide.key != before {
                let cost = so_far + self.cost(1, slide.cells);
                waiting.push((slide.key, Route { cost, parent }, cost + self.bound(slide.key)));
            }
        });
        self.waiting = waiting;
        (Some(next).filter(|&next| next < Cost::MAX), moves)
    }

    fn way_to(&self, goal: usize) -> Shifts {
        self.shapes.shifts(&self.visited.way_to(goal, |number| self.routes[number].parent))
    }
}

impl<B: Bitboard, K: Key> Running for AStar<B, K> {
    fn advance(&mut self) -> Option<End> {
        let mut work = 0;
        while work < WORK_A_SLICE {
            work += 4 + 4 * self.waiting.len();
            match self.add_waiting() {
                Ok(Room::Ready) => {}
                Ok(Room::Busy) => {
                    work += 100;
                    continue;
                }
                Err(OutOfMemory) => return Some(End::Limit),
            }
            let Some(mut first) = self.queue.first_entry() else { return Some(End::Unsolvable) };
            let now = *first.key();
            let Some((number, cost)) = first.get_mut().pop() else {
                first.remove();
                continue;
            };
            let key = self.visited.keys[number as usize];
            if now >= self.most_cost {
                return Some(End::Limit);
            } else if cost > self.routes[number as usize].cost {
                continue;
            } else if self.shapes.is_goal(key) {
                return Some(End::Solved(self.way_to(number as usize)));
            }
            let with_rings = match self.rings(key) {
                0 => now,
                rings => cost + self.bound(key) + self.cost(rings, 0),
            };
            let (next, moves) =
                if with_rings > now { (Some(with_rings), 0) } else { self.expand(number, now) };
            work += moves / 4;
            if let Some(next) = next {
                self.queue.entry(next).or_default().push((number, cost));
            }
        }
        None
    }

    fn states(&self) -> usize {
        self.visited.len()
    }

    fn memory(&self) -> usize {
        self.visited.bytes() + 3 * self.routes.bytes()
    }
}
