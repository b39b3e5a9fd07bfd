//! A board with no solution was probably miscopied. This tries each small change to one piece, and
//! ranks those that give a solution.

use std::cmp::Reverse;

use unjam_search::Count;

use crate::model::{Direction, Exit, Goal, Layout, Rect, Size, Target};
use crate::rules::Puzzle;
use crate::solve::{Outcome, Search};
use crate::toys::{Motion, is_plainly_stuck};

/// A mend whose search goes past this many positions is given up. A real card needs far fewer.
const POSITIONS_A_MEND: usize = 60_000;
const POSITIONS_IN_ALL: usize = 450_000;
/// What setting a search up counts for.
const POSITIONS_A_START: usize = 400;
const SEARCH_BYTES: usize = 16_000_000;
const MOST_SUSPECTS: usize = 8;
/// So many of the first guesses are each about another piece.
const VARIED_GUESSES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repair {
    Redraw(Rect),
    Remove,
    /// The piece is the target, and leaves by this exit.
    Aim(Exit),
}

impl Repair {
    pub fn make(self, piece: usize, layout: &mut Layout) {
        match self {
            Self::Redraw(rect) => {
                layout.pieces[piece].rect = rect;
                // A target that keeps to its lane has its exit there.
                if let Some(exit) = &mut layout.exit
                    && layout.pieces[piece].target.is_some()
                    && layout.toy.rules().motion_of(rect.size()) != Motion::Free
                {
                    *exit = Exit::facing(exit.side, rect);
                }
            }
            Self::Remove => _ = layout.pieces.remove(piece),
            Self::Aim(exit) => {
                layout.set_target(Some(piece));
                layout.exit = Some(exit);
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suspect {
    pub piece: usize,
    pub repair: Repair,
    /// The fewest that the board takes once it is mended.
    pub moves: usize,
}

#[derive(Clone, Copy)]
struct Candidate {
    piece: usize,
    repair: Repair,
    /// How readily people make the slip that it undoes.
    weight: usize,
}

const OF_A_SLIP: usize = 10;
const OF_A_TURN: usize = 8;
const OF_AN_EXTRA_PIECE: usize = 8;
const OF_THE_OTHER_END: usize = 6;
const OF_ANOTHER_TARGET: usize = 4;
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
        let mut waiting = match layout.goal {
            Goal::Exit => puzzle.pieces().flat_map(|piece| candidates(puzzle, piece)).collect(),
            // Only parity stops these, and no one piece is to blame for that.
            Goal::Exchange | Goal::Order(_) => Vec::new(),
        };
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
        let puzzle = Puzzle::new(mended).ok().filter(|puzzle| !is_plainly_stuck(puzzle))?;
        Some(Search::new(&puzzle, &puzzle.start(), Count::Moves, SEARCH_BYTES))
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

fn candidates(puzzle: &Puzzle, piece: usize) -> Vec<Candidate> {
    let layout = puzzle.layout();
    let drawn = layout.pieces[piece].rect;
    let is_target = layout.target() == Some(piece);
    let candidate = |repair, weight| Candidate { piece, repair, weight };
    let mut candidates: Vec<Candidate> = redrawings(puzzle, piece)
        .into_iter()
        .map(|rect| {
            let is_turned = rect.size() != drawn.size() && rect.size() == drawn.size().turned();
            candidate(Repair::Redraw(rect), if is_turned { OF_A_TURN } else { OF_A_SLIP })
        })
        .collect();
    let rules = layout.toy.rules();
    if is_target {
        let other_end = layout.exit.map(|exit| Exit { side: exit.side.opposite(), ..exit });
        if rules.allows_exit(other_end, layout.size) {
            candidates.extend(other_end.map(|exit| candidate(Repair::Aim(exit), OF_THE_OTHER_END)));
        }
        return candidates;
    }
    candidates.push(candidate(Repair::Remove, OF_AN_EXTRA_PIECE));
    if rules.can_be(Target::First, &layout.pieces[piece]) {
        let exits = Exit::in_line_with(drawn);
        candidates.extend(exits.map(|exit| candidate(Repair::Aim(exit), OF_ANOTHER_TARGET)));
    }
    candidates
}

/// Turned, shorter, one lane over or further along. Longer is left out: whatever a longer piece can
/// do, the piece as drawn can do too.
fn redrawings(puzzle: &Puzzle, piece: usize) -> Vec<Rect> {
    let layout = puzzle.layout();
    let rect = layout.pieces[piece].rect;
    let Size { rows, cols } = rect.size();
    let mut rects: Vec<Rect> = Direction::ALL.map(|direction| rect.step(direction)).into();
    rects.extend(rect.cells().flat_map(|pivot| rect.size().turned().covering(pivot)));
    for shape in [Size::new(rows - 1, cols), Size::new(rows, cols - 1)] {
        let within = rect.cells().map(|cell| shape.at(cell));
        rects.extend(within.filter(|&part| shape.area() > 0 && rect.encloses(part)));
    }
    let anywhere = layout.size.bounds().cells().map(|cell| rect.moved_to(cell));
    rects.extend(anywhere.filter(|other| match puzzle.motion(piece) {
        Motion::Horizontal => other.row == rect.row,
        Motion::Vertical => other.col == rect.col,
        Motion::Fixed | Motion::Free => false,
    }));

    // A place that it can slide to leaves the same puzzle.
    let slides = puzzle.moves(&puzzle.start(), piece);
    let is_reachable =
        |other: Rect| other == rect || slides.iter().any(|step| rect.moved_to(step.to()) == other);
    rects.retain(|&other| layout.has_room_for(other, Some(piece)) && !is_reachable(other));
    rects.sort_by_key(|&rect| rect);
    rects.dedup();
    rects
}
