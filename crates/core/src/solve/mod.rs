//! The exact search: chooses a packing, runs the breadth-first search in slices, and turns its
//! answer back into steps.

mod cluster;
mod describe;
mod replay;

pub use cluster::Cluster;
use unjam_search::{Count, End, Running, TileBoard, TileSearch};

use crate::model::Size;
use crate::rules::{Position, Puzzle, Step};
use crate::toys::{Method, is_plainly_stuck};

/// On a board of up to this many cells, trying every position takes less than a blink.
const QUICKLY_EXHAUSTED: i32 = 36;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Solved(Vec<Step>),
    /// A solution, but there may be a shorter one.
    Unproven(Vec<Step>),
    /// No position that can be reached is the goal.
    Unsolvable,
    /// The memory budget ran out first.
    Limit,
}

pub struct Search {
    puzzle: Puzzle,
    /// Cars that already touch the exit go first: they must go, and it can only help.
    opening: Vec<Step>,
    after_opening: Position,
    engine: Engine,
}

enum Engine {
    Breadth(Box<dyn Running>),
    Tiles(Box<TileSearch>),
    /// It has no solution, and needs no search to show that.
    Hopeless,
}

impl Search {
    /// `budget` is the most memory that the search may hold, in bytes.
    pub fn new(puzzle: &Puzzle, from: &Position, count: Count, budget: usize) -> Self {
        let mut position = from.clone();
        let opening: Vec<Step> = puzzle
            .pieces()
            .filter_map(|piece| Some(puzzle.step(piece, from.origin(piece)?, Vec::new())))
            .filter(|step| step.leaves)
            .collect();
        for step in &opening {
            position.make(step);
        }

        let Size { rows, cols } = puzzle.layout().size;
        let engine = match puzzle.layout().toy.rules().method() {
            _ if rows * cols > QUICKLY_EXHAUSTED && is_plainly_stuck(puzzle) => Engine::Hopeless,
            Method::Blocks => {
                let blocks = describe::blocks(puzzle, &position);
                Engine::Breadth(unjam_search::among_blocks(
                    [rows as usize, cols as usize],
                    &blocks,
                    count,
                    budget,
                ))
            }
            Method::Lanes => Engine::Breadth(unjam_search::in_lanes(
                describe::groups(puzzle, &position),
                count,
                budget,
            )),
            Method::Tiles => match puzzle.tile_board(&position).filter(TileBoard::is_solvable) {
                Some(board) => Engine::Tiles(Box::new(TileSearch::new(board, budget))),
                None => Engine::Hopeless,
            },
        };
        Self { puzzle: puzzle.clone(), opening, after_opening: position, engine }
    }

    /// Does a slice of the work, about a millisecond's worth. `None` means that there is more.
    pub fn advance(&mut self) -> Option<Outcome> {
        let end = match &mut self.engine {
            Engine::Hopeless => End::Unsolvable,
            Engine::Breadth(bfs) => bfs.advance()?,
            Engine::Tiles(tiles) => return if tiles.advance() { None } else { self.best_so_far() },
        };
        Some(match end {
            End::Solved(shifts) => {
                let found = replay::steps(&self.puzzle, &self.after_opening, &shifts);
                Outcome::Solved([self.opening.clone(), found].concat())
            }
            End::Unsolvable => Outcome::Unsolvable,
            End::Limit => Outcome::Limit,
        })
    }

    /// Only number tiles have a solution before their search ends.
    pub fn best_so_far(&mut self) -> Option<Outcome> {
        let Engine::Tiles(tiles) = &mut self.engine else { return None };
        let steps = self.puzzle.pushes_along(&self.after_opening, tiles.best());
        Some(if tiles.is_proven() { Outcome::Solved(steps) } else { Outcome::Unproven(steps) })
    }

    /// Runs to the end, and also gives the number of positions seen.
    pub fn finish(mut self) -> (Outcome, usize) {
        loop {
            if let Some(outcome) = self.advance() {
                return (outcome, self.states());
            }
        }
    }

    /// The distinct positions seen so far.
    pub fn states(&self) -> usize {
        match &self.engine {
            Engine::Breadth(bfs) => bfs.states(),
            Engine::Tiles(tiles) => tiles.positions(),
            Engine::Hopeless => 0,
        }
    }

    /// The bytes that a breadth-first search holds for those positions.
    pub fn memory(&self) -> usize {
        match &self.engine {
            Engine::Breadth(bfs) => bfs.memory(),
            Engine::Tiles(_) | Engine::Hopeless => 0,
        }
    }
}
