//! A toy's numbered puzzles, which rise from the shortest to the hardest. Stars are stored by number,
//! so a released path may grow at its end but never change.

use crate::model::{Layout, Toy};

/// A line of a path: the fewest moves, and the grid.
#[derive(Clone, Copy, Debug)]
pub struct PathPuzzle {
    toy: Toy,
    grid: &'static str,
    pub moves: usize,
}

impl Toy {
    pub fn path(self) -> impl Iterator<Item = PathPuzzle> {
        self.rules().path().lines().filter_map(move |line| {
            let (moves, grid) = line.split_once(' ')?;
            Some(PathPuzzle { toy: self, grid, moves: moves.parse().ok()? })
        })
    }
}

impl PathPuzzle {
    pub fn layout(self) -> Layout {
        Layout::from_grid(self.toy, self.grid).expect("a test reads every path")
    }
}
