//! A board with no solution was probably miscopied. This tries each small change to one piece, and
//! ranks those that give a solution.

pub use candidates::{Candidate, Repair, likely_slips};
use serde::{Deserialize, Serialize};
use unjam_search::Count;

use crate::model::{Layout, Rect};
use crate::rules::Puzzle;
use crate::solve::{Outcome, Search, Solver};

mod candidates;

use std::cmp::Reverse;

/// A mend whose search goes past this many positions is given up. A real card needs far fewer.
const POSITIONS_A_MEND: usize = 60_000;
const POSITIONS_IN_ALL: usize = 450_000;
/// What setting a search up counts for.
const POSITIONS_A_START: usize = 400;
const SEARCH_BYTES: usize = 16_000_000;
const MOST_SUSPECTS: usize = 8;
/// So many of the first guesses are each about another piece.
const VARIED_GUESSES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suspect {
    pub piece: usize,
    pub repair: Repair,
    /// The fewest that the board takes once it is mended.
    pub moves: usize,
}

/// A piece that a picture left in doubt is this many times as likely to be wrong.
const IF_DOUBTED: usize = 3;

/// The search for suspects, in slices.
pub struct RepairSearch {
    layout: Layout,
    /// The likeliest is last, and so is tried first.
    waiting: Vec<Candidate>,
    trying: Option<(Candidate, Search)>,
    found: Vec<(Candidate, usize)>,
    positions: usize,
}

impl RepairSearch {
    /// `doubts` are the places that a picture's reading was unsure of.
    pub fn new(puzzle: &Puzzle, doubts: &[Rect]) -> Self {
        let layout = puzzle.layout().clone();
        let mut waiting = Vec::from_iter(
            puzzle.pieces().flat_map(|piece| layout.toy().engines().repairs(puzzle, piece)),
        );
        for candidate in &mut waiting {
            if doubts.contains(&layout.pieces[candidate.piece].rect) {
                candidate.weight *= IF_DOUBTED;
            }
        }
        waiting.sort_by_key(|candidate| candidate.weight);
        Self { layout, waiting, trying: None, found: Vec::new(), positions: 0 }
    }

    /// Does a slice of the work. `None` means that there is more.
    pub fn advance(&mut self) -> Option<Vec<Suspect>> {
        if self.trying.is_none() {
            let next = self.waiting.pop().filter(|_| self.positions < POSITIONS_IN_ALL);
            let Some(candidate) = next else { return Some(self.ranked()) };
            self.trying = self.search(candidate).map(|search| (candidate, search));
        }
        let (candidate, search) = self.trying.as_mut()?;
        let outcome = search.advance();
        if outcome.is_none() && search.states() < POSITIONS_A_MEND {
            return None;
        }
        if let Some(Outcome::Solved(steps)) = outcome
            && !steps.is_empty()
        {
            self.found.push((*candidate, steps.len()));
        }
        self.positions += POSITIONS_A_START + search.states();
        self.trying = None;
        None
    }

    /// The suspects, likeliest first.
    pub fn finish(mut self) -> Vec<Suspect> {
        loop {
            if let Some(suspects) = self.advance() {
                return suspects;
            }
        }
    }

    pub fn positions(&self) -> usize {
        self.positions
    }

    fn search(&self, Candidate { piece, repair, .. }: Candidate) -> Option<Search> {
        let mut mended = self.layout.clone();
        repair.make(piece, &mut mended);
        let puzzle = Puzzle::new(mended)
            .ok()
            .filter(|puzzle| !self.layout.toy().engines().is_plainly_stuck(puzzle))?;
        Some(Solver::default().search(&puzzle, &puzzle.start(), Count::Moves, SEARCH_BYTES))
    }

    /// A real card is hard, so the longer the solution, the likelier the repair.
    fn ranked(&mut self) -> Vec<Suspect> {
        self.found.sort_by_key(|(candidate, moves)| Reverse(candidate.weight * moves));
        let (mut varied, mut rest): (Vec<Suspect>, Vec<Suspect>) = (Vec::new(), Vec::new());
        for &(Candidate { piece, repair, .. }, moves) in &self.found {
            let is_new = varied.iter().all(|earlier| earlier.piece != piece);
            let list =
                if is_new && varied.len() < VARIED_GUESSES { &mut varied } else { &mut rest };
            list.push(Suspect { piece, repair, moves });
        }
        varied.into_iter().chain(rest).take(MOST_SUSPECTS).collect()
    }
}
