//! Finds a chain in a plan: who is in a piece's way, who is in that one's way, and so on to the
//! piece that moves first.

use super::{Aim, Link, MOST_LINKS, NEAR};
use crate::model::{Cell, Rect, Region};
use crate::rules::{Home, Motion, Position, Puzzle, Step};

/// A position, and the steps from it to the goal. There is at least one.
pub(super) struct Plan<'a> {
    pub puzzle: &'a Puzzle,
    pub position: Position,
    pub steps: &'a [Step],
}

impl Plan<'_> {
    pub fn mover_alone(&self) -> Vec<Link> {
        vec![Link { piece: self.steps[0].piece, way: Vec::new() }]
    }

    pub fn chain_from_target(&self) -> Option<Vec<Link>> {
        let homes = self.puzzle.homes_after(&self.position, self.steps);
        let chains = homes.into_iter().map(|home| self.chain(self.advance(home)?, &[]));
        chains.flatten().min_by_key(Vec::len)
    }

    pub fn chain_from_aim(&self, Aim { piece, to }: Aim) -> Option<Vec<Link>> {
        let arrival = self.first_step(piece, NEAR, &|step| step.to() == to)?;
        // The next move is no aim, since naming it would give the answer away.
        if arrival == 0 || self.position.origin(piece) == Some(to) {
            return None;
        }
        self.chain(arrival, &[])
    }

    /// The step that ends the way which a target is asked about.
    fn advance(&self, Home { piece, cell: home }: Home) -> Option<usize> {
        if self.puzzle.motion(piece) != Motion::Free {
            return self.first_step(piece, self.steps.len(), &|step| step.to() == home);
        }
        // The whole route of a target that turns corners would cover much of the board, and a far
        // step's cells fill and empty many times first. So only a near step toward home counts.
        let next = self.first_step(piece, NEAR, &|_| true)?;
        let step = &self.steps[next];
        (step.to().distance(home) < step.from.distance(home)).then_some(next)
    }

    /// The shortest chain from the piece that makes step `arrival`, without the pieces in `asked`.
    fn chain(&self, arrival: usize, asked: &[usize]) -> Option<Vec<Link>> {
        if arrival == 0 {
            return Some(self.mover_alone());
        }
        let piece = self.steps[arrival].piece;
        let asked = [asked, &[piece]].concat();
        if asked.len() == MOST_LINKS {
            return None;
        }
        let way = self.way(arrival)?;
        let covers_way = |region: Region| way.iter().any(|&cell| region.contains(cell));
        let from_blocker = |other: usize| {
            let region = self.puzzle.region(&self.position, other).filter(|&it| covers_way(it))?;
            let clears = |step: &Step| step.leaves || !covers_way(region.moved_to(step.to()));
            self.chain(self.first_step(other, arrival, &clears)?, &asked)
        };
        let others = self.puzzle.pieces().filter(|other| !asked.contains(other));
        let mut links = others.filter_map(from_blocker).min_by_key(Vec::len)?;
        links.insert(0, Link { piece, way });
        Some(links)
    }

    /// The cells that a piece must cross to be where step `arrival` leaves it, in reading order.
    fn way(&self, arrival: usize) -> Option<Vec<Cell>> {
        let last = &self.steps[arrival];
        let start = self.puzzle.region(&self.position, last.piece)?;
        let end = start.moved_to(last.to());
        let lane = Rect::spanning(
            start.origin().min(end.origin()),
            start.rect.last().max(end.rect.last()),
        );
        let is_crossed = |cell: Cell| {
            // A car may back up first, but those cells do not lead to where it is going.
            if self.puzzle.motion(last.piece) != Motion::Free {
                return lane.contains(cell);
            }
            let own = self.steps[..=arrival].iter().filter(|step| step.piece == last.piece);
            own.flat_map(Step::trail).any(|origin| start.moved_to(origin).contains(cell))
        };
        let cells = self.puzzle.layout().size.bounds().cells();
        Some(cells.filter(|&cell| !start.contains(cell) && is_crossed(cell)).collect())
    }

    /// The number of a piece's first step that fits, among the first `within` steps of the plan.
    fn first_step(
        &self,
        piece: usize,
        within: usize,
        fits: &dyn Fn(&Step) -> bool,
    ) -> Option<usize> {
        self.steps.iter().take(within).position(|step| step.piece == piece && fits(step))
    }
}
