//! The positions that the toy may be in, each with what it would look like.

use unjam_core::{Layout, Position, Puzzle, Step};

use crate::look::EMPTY;
use crate::tiling::role_in;

/// One hand seldom makes more moves than this before it leaves the board.
const NEAR_MOVES: usize = 2;

/// What stands on a cell: a role for the board network, and the number of a tile or else 0.
#[derive(Clone, Copy, PartialEq)]
pub struct Content {
    pub role: usize,
    pub number: usize,
}

#[derive(Clone)]
pub struct Hypothesis {
    /// These lead from the believed position.
    pub steps: Vec<Step>,
    /// These are in reading order.
    pub cells: Vec<Content>,
}

impl Hypothesis {
    pub fn after(puzzle: &Puzzle, steps: Vec<Step>) -> Self {
        Self { cells: contents(&puzzle.layout_at(&puzzle.after(&steps))), steps }
    }
}

pub fn contents(layout: &Layout) -> Vec<Content> {
    let mut cells = vec![Content { role: EMPTY, number: 0 }; layout.size.area() as usize];
    for piece in &layout.pieces {
        for cell in piece.rect.cells() {
            let (role, number) = (role_in(piece.rect, cell), piece.number().unwrap_or(0).into());
            cells[layout.size.index(cell)] = Content { role, number };
        }
    }
    cells
}

/// Lists the believed position and those a few moves on, nearest first. Of those that look alike,
/// only the nearest is kept, which is how pieces keep their identity.
pub fn near(puzzle: &Puzzle) -> Vec<Hypothesis> {
    let mut all = vec![Hypothesis::after(puzzle, Vec::new())];
    let mut next = 0;
    while let Some(way) = all.get(next).map(|known| known.steps.clone()) {
        next += 1;
        let position = puzzle.after(&way);
        if way.len() == NEAR_MOVES || puzzle.is_solved(&position) {
            continue;
        }
        for step in puzzle.all_moves(&position) {
            let longer = Hypothesis::after(puzzle, [&way[..], &[step]].concat());
            if all.iter().all(|known| known.cells != longer.cells) {
                all.push(longer);
            }
        }
    }
    let gone: Vec<Hypothesis> = all.iter().filter_map(|it| with_target_gone(puzzle, it)).collect();
    all.extend(gone);
    all
}

/// A child pushes the target right out through the exit, and so off the board.
fn with_target_gone(puzzle: &Puzzle, solved: &Hypothesis) -> Option<Hypothesis> {
    let position: Position = puzzle.after(&solved.steps);
    solved.steps.last().filter(|step| puzzle.is_solved(&position) && puzzle.goes_out(step))?;
    let mut layout = puzzle.layout_at(&position);
    layout.pieces.retain(|piece| piece.target().is_none());
    Some(Hypothesis { cells: contents(&layout), steps: solved.steps.clone() })
}
