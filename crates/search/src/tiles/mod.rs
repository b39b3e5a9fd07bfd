//! Number tiles, which have too many positions for a plain breadth-first search. Ever wider beams
//! find short ways, while on a small enough board a deepening search proves which is shortest.

mod beam;
mod board;
mod deepening;
mod pattern;
mod rows;
mod state_graph;
mod tables;

use beam::Beam;
pub use board::{Frame, TileBoard, Way};
use deepening::Deepening;
use pattern::MOST_PATTERN_CELLS;
pub use rows::{Line, Stage};
pub use state_graph::TileGraph;
pub use tables::PatternCache;
use tables::{LARGE, SMALL};

const BEAM_WIDTHS: [usize; 4] = [100, 800, 5_000, 40_000];
/// About what a beam holds for each position of its width.
const BYTES_A_WIDTH: usize = 1_400;
/// While a proof is under way, one slice in so many goes to the beams.
const BEAM_TURN: usize = 16;
/// A proof that has lasted as long as the large tables take to build goes over to them.
const POSITIONS_BEFORE_LARGE: usize = 300_000_000;
const BYTES_FOR_LARGE: usize = 700_000_000;

pub struct TileSearch {
    board: TileBoard,
    budget: usize,
    patterns: PatternCache,
    best: Option<Way>,
    beam: Option<Beam>,
    beams_done: usize,
    proof: Option<Deepening>,
    most_tiles: usize,
    /// No way is shorter.
    bound: usize,
    slices: usize,
    /// This counts the positions of the beams and the proof that are over.
    positions: usize,
}

impl Frame {
    pub fn can_be_proven(self) -> bool {
        self.cells() <= MOST_PATTERN_CELLS
    }
}

impl TileSearch {
    /// For a board that can be solved. `budget` is in bytes.
    pub fn new(board: TileBoard, budget: usize, patterns: PatternCache) -> Self {
        let frame = board.frame;
        let tiles = board
            .homes
            .iter()
            .enumerate()
            .filter(|&(_, &home)| usize::from(home) != frame.gap_home);
        let bound = tiles.map(|(cell, &home)| frame.distance(cell, home.into())).sum();
        Self {
            board,
            budget,
            patterns,
            best: None,
            beam: None,
            beams_done: 0,
            proof: None,
            most_tiles: SMALL,
            bound,
            slices: 0,
            positions: 0,
        }
    }

    /// Does a slice of the work. True while there is more.
    pub fn advance(&mut self) -> bool {
        let can_be_proven = self.board.frame.can_be_proven();
        // Building tables takes no turns, so the answer is the same whether or not they were at hand.
        self.slices += usize::from(self.proof.is_some());
        let is_beams_turn = self.slices == 0 && self.beams_done == 0
            || self.slices % BEAM_TURN == BEAM_TURN - 1 && self.proof.is_some();
        match self.next_width() {
            Some(width) if !can_be_proven || is_beams_turn => self.widen(width),
            _ if can_be_proven => self.prove(),
            _ => return false,
        }
        !self.is_proven()
    }

    /// The shortest way found so far.
    pub fn best(&mut self) -> &Way {
        self.best.get_or_insert_with(|| self.board.row_by_row())
    }

    pub fn is_proven(&self) -> bool {
        self.best.as_ref().is_some_and(|best| best.len() <= self.bound)
    }

    pub fn positions(&self) -> usize {
        let running = [
            self.beam.as_ref().map(|beam| beam.positions),
            self.proof.as_ref().map(|proof| proof.positions),
        ];
        running.into_iter().flatten().fold(self.positions, usize::saturating_add)
    }

    fn next_width(&self) -> Option<usize> {
        BEAM_WIDTHS
            .get(self.beams_done)
            .copied()
            .filter(|width| width * BYTES_A_WIDTH <= self.budget)
    }

    fn widen(&mut self, width: usize) {
        let to_beat = self.best().len();
        let beam = self.beam.get_or_insert_with(|| Beam::new(&self.board, width, to_beat));
        let Some(found) = beam.advance() else { return };
        self.positions = self.positions.saturating_add(beam.positions);
        self.best = found.or(self.best.take());
        self.beam = None;
        self.beams_done += 1;
    }

    fn prove(&mut self) {
        let Some(proof) = &mut self.proof else {
            let tables = self.patterns.tables(self.board.frame, self.most_tiles);
            self.proof = tables.map(|tables| Deepening::new(&self.board, tables, self.bound));
            return;
        };
        if let Some(shortest) = proof.advance() {
            self.best = Some(shortest);
        }
        self.bound = proof.bound;
        if proof.positions > POSITIONS_BEFORE_LARGE
            && self.most_tiles == SMALL
            && self.budget >= BYTES_FOR_LARGE
        {
            self.positions = self.positions.saturating_add(proof.positions);
            self.most_tiles = LARGE;
            self.proof = None;
        }
    }
}
