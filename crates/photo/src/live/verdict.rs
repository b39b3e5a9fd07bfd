//! Decides from one view which position a known toy is in.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use unjam_core::{Cell, Position, Puzzle, Step};

use super::comparison::{Comparison, Fit};
use super::leads::{Leads, Rival};
use super::looks::is_tall;

// Scores are in cells, as `Comparison` gives them.
const MOVE_COST: f32 = 0.06;
/// A position is sure only if it leads by this much wherever else one of its pieces could be.
const MARGIN: f32 = 0.07;
/// A move is taken only if it explains this much more than staying does.
const GAIN: f32 = 0.15;
/// A piece is off the board if the floor explains its place better by this much for each of its cells.
/// If it is not recognised there, the floor may even do this much worse.
const ABSENT: f32 = 0.06;
/// That is tried for a piece which is this much less like itself than the rest are.
const FAINT: f32 = 0.12;
/// A toy whose pieces are less like themselves than this is not in the window.
pub const LOST: f32 = 0.38;
/// So many cells of the floor that look like none are a piece that has been added.
const ADDED: usize = 2;
/// A piece is covered if hands hide more of it than this.
const COVERED: f32 = 0.1;

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Unchanged,
    Moved(Vec<Step>),
    Lifted(usize),
    /// Another position would look much the same from here.
    Ambiguous,
    /// No position of these pieces explains the view.
    Unexplained,
}

/// A position that the toy may be in, and the moves that lead there from the believed one.
#[derive(Clone)]
pub struct Hypothesis {
    pub steps: Vec<Step>,
    position: Position,
    pub places: Vec<Option<Cell>>,
    pub score: f32,
    /// This much of the score is discounted, since its moves fitted nearly as well before they were made.
    handicap: f32,
}

pub struct Judge<'a> {
    pub comparison: &'a Comparison<'a>,
    pub puzzle: &'a Puzzle,
    pub leads: &'a Leads,
}

impl Hypothesis {
    fn worth(&self) -> f32 {
        self.score - self.handicap - MOVE_COST * self.steps.len() as f32
    }
}

/// The mean likeness of the pieces, by area.
pub fn likeness_of(fits: &[Fit]) -> f32 {
    let pieces = || fits[..fits.len() - 1].iter();
    pieces().map(|it| it.likeness() * it.seen).sum::<f32>()
        / pieces().map(|it| it.seen).sum::<f32>().max(0.01)
}

impl Judge<'_> {
    pub fn after(&self, steps: Vec<Step>) -> Hypothesis {
        let position = self.puzzle.after(&steps);
        let places =
            Vec::from_iter((0..self.puzzle.layout().pieces.len()).map(|it| position.origin(it)));
        let origins = self.puzzle.layout().pieces.iter().map(|piece| piece.rect.origin());
        let handicap =
            origins.zip(&places).map(|(from, &to)| self.leads.handicap((from, to))).sum();
        let score = self.comparison.score(&places);
        let mut found = Hypothesis { score, handicap, steps, position, places };
        // A child pushes the target right out through the exit, and so off the board.
        if let Some(last) = found.steps.last().filter(|step| self.puzzle.goes_out(step)) {
            let gone = self.without(&found, last.piece);
            if gone > found.score {
                (found.places[last.piece], found.score) = (None, gone);
            }
        }
        found
    }

    fn without(&self, hypothesis: &Hypothesis, piece: usize) -> f32 {
        let mut places = hypothesis.places.clone();
        places[piece] = None;
        self.comparison.score(&places)
    }

    pub fn fits(&self, hypothesis: &Hypothesis) -> Vec<Fit> {
        self.comparison.fits(&self.comparison.draw(&hypothesis.places))
    }

    /// A best-first search from the believed position, and from where a `remembered` way leads.
    pub fn likeliest(&self, remembered: Option<&Vec<Step>>, expansions: usize) -> Hypothesis {
        let starts = [Vec::new()].into_iter().chain(remembered.cloned());
        let mut all = Vec::from_iter(starts.map(|steps| self.after(steps)));
        let mut known = BTreeSet::from_iter(all.iter().map(|it| it.position.clone()));
        let rank =
            |hypothesis: &Hypothesis, index| ((1000.0 * hypothesis.worth()) as i32, Reverse(index));
        let mut waiting =
            BinaryHeap::from_iter(all.iter().zip(0..).map(|(it, index)| rank(it, index)));
        for _ in 0..expansions {
            let Some((_, Reverse(index))) = waiting.pop() else { break };
            let Hypothesis { steps, position, .. } = all[index].clone();
            if !steps.is_empty() && self.puzzle.is_solved(&position) {
                continue;
            }
            for step in self.puzzle.all_moves(&position) {
                let mut next = position.clone();
                next.make(&step);
                if known.insert(next) {
                    all.push(self.after([&steps[..], &[step]].concat()));
                    waiting.push(rank(&all[all.len() - 1], all.len() - 1));
                }
            }
        }
        all.into_iter()
            .rev()
            .max_by(|first, second| first.worth().total_cmp(&second.worth()))
            .expect("it has a start")
    }

    /// Each move that could follow those of a hypothesis, whose pieces have these fits.
    pub fn rivals(&self, best: &Hypothesis, fits: &[Fit]) -> Vec<Rival> {
        let rival = |step: Step| {
            let piece = step.piece;
            let further = self.after([&best.steps[..], &[step]].concat());
            Some(Rival {
                piece,
                shift: (best.position.origin(piece)?, further.position.origin(piece)),
                lead: further.score - best.score,
                is_covered: fits[piece].hidden > COVERED,
            })
        };
        self.puzzle.all_moves(&best.position).filter_map(rival).collect()
    }

    /// Whether no rival is in doubt, and each that moves a piece that `matters` fits plainly worse.
    fn are_ruled_out(&self, rivals: &[Rival], matters: impl Fn(usize) -> bool) -> bool {
        let is_behind = |rival: &Rival| !matters(rival.piece) || rival.lead < -MARGIN;
        rivals.iter().all(|rival| is_behind(rival) && !self.leads.is_in_doubt(rival))
    }

    pub fn verdict(&self, best: &Hypothesis, fits: &[Fit], rivals: &[Rival]) -> Verdict {
        let unrecognised = fits[..best.places.len()].iter().filter(|it| it.is_amiss()).count();
        if likeness_of(fits) < LOST || unrecognised > 1 {
            return Verdict::Unexplained;
        }
        if !best.steps.is_empty() {
            // A fingertip on a flat piece must not hold up another's move. A vehicle that is amiss may have moved too.
            let may_be_taken =
                unrecognised == 0 || best.steps.len() == 1 && !is_tall(self.puzzle.layout());
            return match unrecognised {
                _ if may_be_taken && self.are_moves_sure(best, fits, rivals) => {
                    Verdict::Moved(best.steps.clone())
                }
                0 => Verdict::Ambiguous,
                _ => Verdict::Unexplained,
            };
        }
        if is_tall(self.puzzle.layout())
            && self.comparison.strange_cells(&self.comparison.draw(&best.places)) >= ADDED
        {
            return Verdict::Unexplained;
        }
        match self.absent_pieces(best, fits)[..] {
            [piece] => Verdict::Lifted(piece),
            [_, _, ..] => Verdict::Unexplained,
            _ if self.are_ruled_out(rivals, |_| true) => Verdict::Unchanged,
            _ => Verdict::Ambiguous,
        }
    }

    /// Each piece that has moved must be plain to see, and plainly nowhere else.
    fn are_moves_sure(&self, best: &Hypothesis, fits: &[Fit], rivals: &[Rival]) -> bool {
        let believed = self.after(Vec::new());
        let has_moved = |piece: usize| best.places[piece] != believed.places[piece];
        let is_clear = |piece: usize| best.places[piece].is_none() || fits[piece].is_plain_to_see();
        best.worth() > believed.score + GAIN
            && (0..best.places.len()).filter(|&piece| has_moved(piece)).all(is_clear)
            && self.are_ruled_out(rivals, has_moved)
    }

    fn absent_pieces(&self, best: &Hypothesis, fits: &[Fit]) -> Vec<usize> {
        let is_absent = |&piece: &usize| {
            let fit = fits[piece];
            let needed = if fit.is_amiss() { -ABSENT } else { ABSENT };
            fit.is_in_view()
                && self.comparison.knows(piece)
                && fit.likeness() < likeness_of(fits) - FAINT
                && self.without(best, piece) > best.score + needed * fit.seen
        };
        (0..best.places.len()).filter(is_absent).collect()
    }
}
