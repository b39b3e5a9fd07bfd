//! Chooses what the hints for a move start from: the target, or else a small aim on the way to it.

mod plan;
mod room;

use plan::Plan;
pub use room::{Room, room_made};
use unjam_search::Line;

use crate::model::Cell;
use crate::rules::{Position, Puzzle, Step};

/// Three questions are as many as a child can keep in mind.
pub const MOST_LINKS: usize = 4;
/// An aim is reached within this many moves, the next one included.
pub const NEAR: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    /// With an aim, there are at least two links.
    pub aim: Option<Aim>,
    /// From a target, or the aim's piece, to the piece that moves next. No piece comes twice.
    /// Where no reason can be given, the piece that moves is the only link.
    pub links: Vec<Link>,
}

/// A place that the plan soon brings a piece to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    pub piece: usize,
    /// Its top-left cell there.
    pub to: Cell,
}

/// A part of the way that is taught.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    pub line: Line,
    /// The pieces that it brings home.
    pub tiles: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub piece: usize,
    /// Cells that the plan takes it through, one of which the next link's piece stands on now.
    /// The last link has none, since they would give the move away.
    pub way: Vec<Cell>,
}

/// The hints for the first of `steps`, which lead from `position` to the goal.
pub fn chained_hints(puzzle: &Puzzle, position: &Position, steps: &[Step]) -> Hints {
    let mut needing_aims = Vec::new();
    let mut position = position.clone();
    for (made, step) in steps.iter().enumerate() {
        let plan = Plan { puzzle, position: position.clone(), steps: &steps[made..] };
        match plan.chain_from_target() {
            Some(links) if made == 0 => return Hints { aim: None, links },
            Some(_) => break,
            None => needing_aims.push(plan),
        }
        position.make(step);
    }
    // Each move takes over the aim of the move after it where it can. So an aim stays the same
    // from move to move, though nothing is remembered between calls.
    needing_aims.iter().rfold(Hints::default(), |later, plan| aimed(plan, later.aim))
}

fn aimed(plan: &Plan, kept: Option<Aim>) -> Hints {
    let toward = |aim: Aim| Some(Hints { aim: Some(aim), links: plan.chain_from_aim(aim)? });
    let near = plan.steps.iter().take(NEAR).map(|step| Aim { piece: step.piece, to: step.to() });
    let found = kept.into_iter().chain(near).find_map(toward);
    found.unwrap_or_else(|| Hints { aim: None, links: plan.mover_alone() })
}
