//! Each toy's long work. It stands apart from `Rules` so that the page, which leaves such work to
//! its worker, is built without it.

use unjam_search::{Census, Count, Want};

use crate::generate::{PuzzleSpec, Source};
use crate::model::Layout;
use crate::repair::Candidate;
use crate::rules::{Puzzle, Step};
use crate::solve::{
    Search, SearchRequest, Solver, among_blocks, among_rectangles, census_among_rectangles,
};

pub trait Engines: Sync {
    fn search(&self, request: SearchRequest, _solver: &Solver) -> Search {
        among_rectangles(request)
    }
    /// The search for any solution, where the search for the shortest has none until it ends.
    fn best_first(&self, request: SearchRequest) -> Option<Search> {
        Some(among_blocks(request, Want::Any))
    }

    /// Counts the positions at each depth, along steps that are shortest by this count.
    fn census(&self, puzzle: &Puzzle, steps: &[Step], count: Count) -> Option<Census> {
        Some(census_among_rectangles(puzzle, steps, count))
    }

    /// Does a slice of what a search of such a board would begin with. True while there is more.
    fn prepare(&self, _layout: &Layout, _solver: &Solver) -> bool {
        false
    }

    /// Whether it can be seen with no search that there is no solution.
    fn is_plainly_stuck(&self, _puzzle: &Puzzle) -> bool {
        false
    }
    /// The changes to one piece that would undo a likely slip in copying it.
    fn repairs(&self, _puzzle: &Puzzle, _piece: usize) -> Vec<Candidate> {
        Vec::new()
    }

    /// Hard boards that `scripts/stock` found, one a line.
    fn stock(&self) -> &'static str {
        ""
    }
    fn source(&self, spec: PuzzleSpec) -> Box<dyn Source>;
}
