//! Pieces that can never meet are separate puzzles. Searching them together would multiply their
//! positions, and a small room with no solution would hide behind a large one.

use super::plan::{Class, ShapePlan};
use crate::key::Bitboard;
use crate::running::{End, Running, Shifts};

/// The rooms that have a goal, the smallest last.
pub fn rooms(plan: &ShapePlan) -> Vec<ShapePlan> {
    let floor_of = |class: &Class| class.cover(class.places);
    let mut floors: Vec<u128> = Vec::new();
    for own in plan.classes.iter().map(floor_of) {
        let joined = floors.extract_if(.., |floor| *floor & own != 0).fold(own, |all, it| all | it);
        floors.push(joined);
    }
    floors.sort_by_key(|floor| std::cmp::Reverse(floor.count()));
    let room = |floor: u128| {
        let within = plan.classes.iter().filter(|class| class.starts & floor != 0);
        ShapePlan { floor, classes: within.cloned().collect(), ..*plan }
    };
    let has_goal = |room: &ShapePlan| room.classes.iter().any(|class| class.goals != 0);
    floors.into_iter().map(room).filter(has_goal).collect()
}

/// Solves one room after another.
pub struct InTurn<S> {
    waiting: Vec<ShapePlan>,
    start: S,
    running: Box<dyn Running>,
    way: Shifts,
    states: usize,
}

impl<S: Fn(&ShapePlan) -> Box<dyn Running>> InTurn<S> {
    /// There must be a room.
    pub fn new(mut rooms: Vec<ShapePlan>, start: S) -> Self {
        let running = start(&rooms.remove(rooms.len() - 1));
        Self { waiting: rooms, start, running, way: Shifts::new(), states: 0 }
    }
}

impl<S: Fn(&ShapePlan) -> Box<dyn Running>> Running for InTurn<S> {
    fn advance(&mut self) -> Option<End> {
        let mut end = self.running.advance()?;
        let (End::Solved(way) | End::Unproven(way)) = &mut end else { return Some(end) };
        self.way.append(way);
        let Some(next) = self.waiting.pop() else {
            way.append(&mut self.way);
            return Some(end);
        };
        self.states += self.running.states();
        self.running = (self.start)(&next);
        None
    }

    fn states(&self) -> usize {
        self.states + self.running.states()
    }

    fn memory(&self) -> usize {
        self.running.memory()
    }

    fn is_shortening(&self) -> bool {
        self.running.is_shortening()
    }

    fn best_so_far(&self) -> Option<Shifts> {
        let last = self.running.best_so_far().filter(|_| self.waiting.is_empty())?;
        Some([self.way.clone(), last].concat())
    }
}
