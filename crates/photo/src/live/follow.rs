//! Decides which position a known toy is in: the believed one, one near it, or one further off.

use unjam_core::{FEW_MOVES, Finding, Layout, Puzzle, Step};

use super::beliefs::{Content, Hypothesis, contents, near};
use super::likeness::Faces;
use super::lock::Lock;
use super::numbers::Numbers;
use crate::evidence::{Evidence, Inference};
use crate::look::probability;
use crate::picture::Picture;
use crate::reader::Reader;
use crate::{goal, tiles, tiling};

// Costs are negative log probabilities, summed over the board.
const MOVE_COST: f32 = 1.5;
/// However many moves a way has, it costs no more than this.
const FAR_COST: f32 = 6.0;
/// It costs this much to suppose that the corners have lost their order.
const TURN_COST: f32 = 4.0;
/// It costs this much to suppose a target, or an exit, where none is seen.
const GOAL_COST: f32 = 4.0;
/// Above this cost of its kind and size, the grid is not the believed board, or lies another way.
const OTHER_BOARD: f32 = 4.0;
/// A position is taken only if any other costs this much more.
const MARGIN: f32 = 2.5;
/// A position that costs no more than this explains the picture, and nothing further off is tried.
const GOOD_FIT: f32 = 3.0;
/// One that costs more than this is not what the camera sees.
const WORST_FIT: f32 = 9.0;
/// The evidence is the mean of this many of the latest clear looks.
const LOOKS: usize = 3;
/// A frame reads this many numerals that no move calls for.
const SPARE_NUMERALS: usize = 2;

pub enum Verdict {
    Found(Finding),
    /// No position of this puzzle looks like the toy.
    Contradicted,
}

pub struct Follower {
    puzzle: Puzzle,
    hypotheses: Vec<Hypothesis>,
    /// These were seen, and no few moves lead to them. It saves searching again at each frame.
    out_of_reach: Vec<Layout>,
    numbers: Numbers,
    knows_which_way_up: bool,
    /// The frame before favoured this hypothesis.
    favoured: Option<usize>,
}

/// How well the likeliest hypothesis does, with the grid's corners in one order.
#[derive(Clone, Copy)]
struct Match {
    hypothesis: usize,
    misfit: f32,
    cost: f32,
    margin: f32,
}

impl Follower {
    /// What is known of the real toy carries over from an earlier belief, or from a fresh reading.
    pub fn new(layout: &Layout, earlier: Option<Self>, read: Option<Layout>) -> Option<Self> {
        let puzzle = Puzzle::new(layout.clone()).ok()?;
        let is_same_toy = |other: &Layout| other.rearranged(layout).is_some();
        let (numbers, knows_which_way_up) = match (earlier, read) {
            (_, Some(read)) => (Numbers::default(), contents(&read) == contents(layout)),
            (Some(earlier), None) if is_same_toy(earlier.layout()) => {
                (earlier.numbers, earlier.knows_which_way_up)
            }
            _ => (Numbers::default(), false),
        };
        let (hypotheses, out_of_reach) = (near(&puzzle), Vec::new());
        Some(Self { puzzle, hypotheses, out_of_reach, numbers, knows_which_way_up, favoured: None })
    }

    pub fn layout(&self) -> &Layout {
        self.puzzle.layout()
    }

    pub fn knows_which_way_up(&self) -> bool {
        self.knows_which_way_up
    }

    /// The board is hidden, so anything may change.
    pub fn interrupt(&mut self, is_lost: bool) {
        self.numbers.forget();
        self.favoured = None;
        self.knows_which_way_up &= !is_lost;
    }

    fn has_numbers(&self) -> bool {
        self.layout().pieces.iter().any(|piece| piece.number().is_some())
    }

    pub fn is_picture(&self) -> bool {
        self.has_numbers() && self.layout().has_faces()
    }

    pub fn see(
        &mut self,
        reader: &Reader,
        frame: &Picture,
        atlas: Option<&Picture>,
        lock: &mut Lock,
    ) -> Verdict {
        let best = if self.is_picture() {
            atlas.and_then(|atlas| self.match_picture(frame, atlas, lock))
        } else if self.has_numbers() {
            self.match_tiles(reader, frame, lock)
        } else {
            Some(self.match_shapes(lock))
        };
        let favoured = std::mem::take(&mut self.favoured);
        let Some(best) = best.filter(|best| best.misfit < WORST_FIT) else {
            self.knows_which_way_up = false;
            return Verdict::Contradicted;
        };
        self.knows_which_way_up = true;
        self.favoured = Some(best.hypothesis);
        let steps = &self.hypotheses[best.hypothesis].steps;
        let slide = |step: &Step| (step.from, step.path.clone());
        Verdict::Found(if best.margin < MARGIN {
            Finding::Unsure
        } else if steps.is_empty() {
            Finding::Unchanged
        } else if favoured == self.favoured {
            Finding::Moved(steps.iter().map(slide).collect())
        } else {
            Finding::Unsure
        })
    }

    /// Tries each order of the corners, and leaves the lock in the best.
    fn match_shapes(&mut self, lock: &mut Lock) -> Match {
        let present = self.rank(latest(lock));
        if self.knows_which_way_up && present.misfit < GOOD_FIT {
            return present;
        }
        let turn_cost = if self.knows_which_way_up { TURN_COST } else { 0.0 };
        let mut matches = Vec::new();
        for turns in 0..4 {
            let inferences = latest(lock);
            let seen = Evidence::of_board(inferences, self.layout().toy(), self.layout().size);
            let mut found = self.rank(inferences);
            if found.misfit > GOOD_FIT && seen.board_cost() < OTHER_BOARD {
                let layout = goal::layout(&seen, &tiling::cheapest(&seen)[0].pieces);
                // Klotski has the same pieces upside down, and enough moves lead there too. So the
                // further the toy is from the belief, the more the exit must be seen to agree.
                match (goal::is_exit_seen(&seen, &layout), layout.exit() == self.layout().exit()) {
                    (true, true) => self.consider(layout, usize::MAX),
                    (true, false) => {}
                    (false, _) => self.consider(layout, FEW_MOVES),
                }
                found = self.rank(inferences);
            }
            let cost = found.cost + self.goal_cost(&seen, found);
            matches.push((turns, found, cost + if turns > 0 { turn_cost } else { 0.0 }));
            lock.turn();
        }
        matches.sort_by(|(.., first), (.., second)| first.total_cmp(second));
        let ((turns, best, cost), (.., rival_cost)) = (matches[0], matches[1]);
        if best.misfit < WORST_FIT {
            (0..turns).for_each(|_| lock.turn());
        }
        Match { margin: best.margin.min(rival_cost - cost), ..best }
    }

    /// Some positions look the same upside down, but for their target and their exit.
    fn goal_cost(&self, seen: &Evidence, found: Match) -> f32 {
        let layout =
            self.puzzle.layout_at(&self.puzzle.after(&self.hypotheses[found.hypothesis].steps));
        let target = layout.target().map(|index| seen.is_target(layout.pieces[index].rect));
        let exit = layout.exit().map(|exit| seen.is_exit(exit));
        GOAL_COST * (2.0 - target.map_or(0.0, probability) - exit.unwrap_or(0.0))
    }

    /// The gap shows which moves are likely, and the numerals of the tiles that they move decide.
    fn match_tiles(&mut self, reader: &Reader, frame: &Picture, lock: &mut Lock) -> Option<Match> {
        let size = self.layout().size;
        if self.knows_which_way_up {
            let mut unread = self.numbers.due(SPARE_NUMERALS, size);
            let best = loop {
                for cell in unread {
                    self.numbers.read(&reader.numerals, frame, &lock.grid()?, size, cell);
                }
                let best = self.rank(latest(lock));
                let [before, after] = [0, best.hypothesis].map(|it| &self.hypotheses[it].cells);
                let is_due =
                    |&cell: &usize| before[cell] != after[cell] && !self.numbers.is_read(cell);
                unread = (0..before.len()).filter(is_due).collect();
                if unread.is_empty() {
                    break best;
                }
            };
            if best.misfit < WORST_FIT {
                return Some(best);
            }
        }
        let turns = tiles::turns(lock.grid()?, size).map(|(grid, _)| (grid, size));
        let (upright, _) = tiles::upright(&reader.numerals, frame, turns)?;
        lock.turn_to(upright);
        for cell in 0..size.area() as usize {
            self.numbers.read(&reader.numerals, frame, &upright, size, cell);
        }
        if self.rank(latest(lock)).misfit > GOOD_FIT {
            self.consider(self.numbers.likeliest_layout(size), usize::MAX);
        }
        Some(self.rank(latest(lock)))
    }

    /// The faces alone decide, since the network takes a plain tile for the gap.
    fn match_picture(
        &mut self,
        frame: &Picture,
        atlas: &Picture,
        lock: &mut Lock,
    ) -> Option<Match> {
        let (size, faces) = (self.layout().size, Faces::new(atlas, self.layout())?);
        let (upright, likeness) = faces.best_turn(frame, lock.grid()?, size)?;
        lock.turn_to(upright);
        self.numbers.replace(likeness.costs);
        if self.rank(latest(lock)).misfit > GOOD_FIT {
            self.consider(self.numbers.likeliest_layout(size), usize::MAX);
        }
        Some(self.rank(latest(lock)))
    }

    /// Adds what was seen to the hypotheses, if moves are found that lead there, and no more than so many.
    fn consider(&mut self, seen: Layout, most_moves: usize) {
        let cells = contents(&seen);
        let is_known = self.hypotheses.iter().any(|known| known.cells == cells)
            || self.out_of_reach.iter().any(|known| contents(known) == cells);
        if is_known || self.layout().rearranged(&seen).is_none() {
            return;
        }
        match self.puzzle.way_to(&seen).filter(|steps| steps.len() <= most_moves) {
            Some(steps) => self.hypotheses.push(Hypothesis { steps, cells }),
            None => self.out_of_reach.push(seen),
        }
    }

    fn rank(&self, inferences: &[Inference]) -> Match {
        let (toy, size) = (self.layout().toy(), self.layout().size);
        let (evidence, is_picture) = (Evidence::of_board(inferences, toy, size), self.is_picture());
        let misfit = |hypothesis: &Hypothesis| -> f32 {
            let cost = |(index, &content): (usize, &Content)| {
                let cell = size.cell(index);
                let of_shape = evidence.cost(cell, content.role) - evidence.least_cost(cell);
                self.numbers.cost(index, content) + if is_picture { 0.0 } else { of_shape }
            };
            hypothesis.cells.iter().enumerate().map(cost).sum()
        };
        let mut ranked: Vec<Match> = Vec::new();
        for (index, hypothesis) in self.hypotheses.iter().enumerate() {
            let misfit = misfit(hypothesis);
            let cost = misfit + (MOVE_COST * hypothesis.steps.len() as f32).min(FAR_COST);
            ranked.push(Match { hypothesis: index, misfit, cost, margin: f32::INFINITY });
        }
        ranked.sort_by(|first, second| first.cost.total_cmp(&second.cost));
        let best = ranked[0];
        let steps = |it: &Match| &self.hypotheses[it.hypothesis].steps;
        let rival = ranked.iter().find(|&rival| steps(rival) != steps(&best));
        Match { margin: rival.map_or(f32::INFINITY, |rival| rival.cost - best.cost), ..best }
    }
}

fn latest(lock: &Lock) -> &[Inference] {
    let all = lock.clear_inferences();
    &all[all.len().saturating_sub(LOOKS)..]
}
