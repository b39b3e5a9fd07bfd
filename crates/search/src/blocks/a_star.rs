//! A* search, for boards where the lower bound is nearly the answer: each piece that is misplaced, or
//! that is in another's way, must move. It breaks ties as the breadth-first search does.
//!
//! On an open board a position has thousands of moves, and nearly all are pointless. So only the
//! promising ones are kept, and the position waits in the queue until the next best are due.

use std::cell::Cell;
use std::collections::BTreeMap;

use super::obstacles::{Piece, barriers, rings};
use super::plan::ShapePlan;
use super::shapes::{MOST_PIECES, Shapes};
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
/// A unit is the time that it takes to pass over one move.
const WORK_A_SLICE: usize = 200_000;
const WORK_A_BOUND: usize = 80;
/// It takes about as long to spend its budget at this rate as the breadth-first search takes to fill it.
const BYTES_A_JUDGEMENT: usize = 24;

#[derive(Clone, Copy, Default)]
struct Route {
    cost: Cost,
    parent: u32,
}

pub struct AStar<B, K> {
    shapes: Shapes<B, K>,
    plan: ShapePlan,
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
    /// The positions that it has judged. On an open board it keeps so few that memory alone would never stop it.
    judged: usize,
    most_judged: usize,
}

impl<B: Bitboard, K: Key> AStar<B, K> {
    pub fn new(plan: &ShapePlan, count: Count, budget: usize) -> Self {
        let shapes = Shapes::new(plan);
        let mut search = Self {
            plan: plan.clone(),
            prices: if count == Count::Moves { [MAJOR, 1] } else { [1, MAJOR] },
            has_one_gap: plan.empty_cells() == 1,
            visited: Visited::with_extra(budget, 3 * size_of::<Route>()),
            routes: Pages::default(),
            queue: BTreeMap::new(),
            waiting: vec![(shapes.start(), Route::default(), 0)],
            most_cost: Cost::MAX,
            judged: 0,
            most_judged: budget / BYTES_A_JUDGEMENT,
            shapes,
        };
        search.waiting[0].2 = search.bound(search.shapes.start());
        search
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
        if self.has_one_gap {
            return self.cost(cells, cells);
        }
        let (mut pieces, mut distances) =
            (Vec::with_capacity(MOST_PIECES), self.shapes.distances(key));
        for (class, firsts) in self.plan.classes.iter().zip(self.shapes.firsts_by_class(key)) {
            pieces.extend(firsts.cells().zip(&mut distances).map(|(first, distance)| Piece {
                class,
                place: 1 << first,
                cells: class.footprint << first,
                may_stay: distance == 0,
            }));
        }
        // A piece in a barrier may also be one that its group needs, so those two bounds do not add up.
        let barriers = barriers(&pieces, &self.plan);
        let misplaced = pieces.iter().filter(|piece| !piece.may_stay).count();
        let moves = self.shapes.lower_bound(key, Count::Moves).max(misplaced + barriers);
        let steps: usize = self.shapes.distances(key).map(usize::from).sum();
        self.cost(moves + rings(&pieces), cells.max(steps + barriers))
    }

    /// One piece's part of that bound, if it were alone.
    fn part(&self, distance: u8) -> Cost {
        self.cost(
            usize::from(if self.has_one_gap { distance } else { distance.min(1) }),
            distance.into(),
        )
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

    /// Keeps the moves that are nearly due. Gives when the next of the others is, and the work done.
    fn expand(&mut self, parent: u32, now: Cost) -> (Option<Cost>, usize) {
        let (key, so_far) = (self.visited.keys[parent as usize], self.routes[parent as usize].cost);
        let before = self.visited.keys[self.routes[parent as usize].parent as usize];
        let latest = if self.has_one_gap { Cost::MAX } else { now + NEARLY_DUE };
        let parts: Cost = self.shapes.distances(key).map(|distance| self.part(distance)).sum();
        // No way through here costs less than `now`, whatever a successor's own bound says.
        let at_least = |cost: Cost| cost.max(now - now % MAJOR + cost % MAJOR);
        let (next, work) = (Cell::new(Cost::MAX), Cell::new(0));
        let is_due = |due: Cost, latest: Cost, effort: usize| {
            work.set(work.get() + effort);
            next.set(if due > latest { next.get().min(due) } else { next.get() });
            due <= latest
        };
        let is_wanted = |from, to, cells| {
            let [from, to] = [from, to].map(|place| self.part(self.shapes.distance(place)));
            is_due(at_least(so_far + self.cost(1, cells) + parts + to - from), latest, 1)
        };
        let mut waiting = Vec::new();
        self.shapes.each_wanted_slide(key, is_wanted, |slide| {
            if slide.key != before {
                let cost = so_far + self.cost(1, slide.cells);
                let due = at_least(cost + self.bound(slide.key));
                if is_due(due, latest | (MAJOR - 1), WORK_A_BOUND) {
                    waiting.push((slide.key, Route { cost, parent }, due));
                }
            }
        });
        self.waiting = waiting;
        (Some(next.get()).filter(|&next| next < Cost::MAX), work.get())
    }

    fn way_to(&self, goal: usize) -> Shifts {
        self.shapes.shifts(&self.visited.way_to(goal, |number| self.routes[number].parent))
    }
}

impl<B: Bitboard, K: Key> Running for AStar<B, K> {
    fn advance(&mut self) -> Option<End> {
        let mut work = 0;
        while work < WORK_A_SLICE {
            work += WORK_A_BOUND;
            match self.add_waiting() {
                Ok(Room::Ready) => {}
                Ok(Room::Busy) => {
                    work += 4 * WORK_A_BOUND;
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
            if now >= self.most_cost || self.judged > self.most_judged {
                return Some(End::Limit);
            } else if cost > self.routes[number as usize].cost {
                continue;
            } else if self.shapes.is_goal(key) {
                return Some(End::Solved(self.way_to(number as usize)));
            }
            let (next, effort) = self.expand(number, now);
            work += effort;
            self.judged += effort / WORK_A_BOUND;
            if let Some(next) = next {
                self.queue.entry(next).or_default().push((number, cost));
            }
        }
        None
    }

    fn states(&self) -> usize {
        self.judged.max(self.visited.len())
    }

    fn memory(&self) -> usize {
        self.visited.bytes() + 3 * self.routes.bytes()
    }
}
