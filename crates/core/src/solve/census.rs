//! Counts the positions at each depth, along a shortest solution.

use unjam_search::{Census, Count};

use super::describe;
use crate::model::Size;
use crate::rules::{Puzzle, Step};

pub fn census_among_rectangles(puzzle: &Puzzle, steps: &[Step], count: Count) -> Census {
    let Size { rows, cols } = puzzle.layout().size;
    let rectangles = describe::rectangles(puzzle, &puzzle.start());
    unjam_search::count_rectangles(
        [rows as usize, cols as usize],
        &rectangles,
        count,
        shifts(puzzle, steps, count),
    )
}

pub fn census_in_lanes(puzzle: &Puzzle, steps: &[Step], count: Count) -> Option<Census> {
    let groups = describe::groups(puzzle, &puzzle.start());
    unjam_search::count_lanes(groups, count, shifts(puzzle, steps, count))
}

/// For each move or cell, the numbers of the cells where its piece was and is.
pub fn shifts(puzzle: &Puzzle, steps: &[Step], count: Count) -> Vec<(usize, usize)> {
    let (mut shifts, size) = (Vec::new(), puzzle.layout().size);
    for part in steps.iter().flat_map(Step::parts) {
        let stops = match count {
            Count::Moves => vec![part.from, part.to()],
            Count::Cells => part.trail().collect(),
        };
        shifts.extend(stops.windows(2).map(|pair| (size.index(pair[0]), size.index(pair[1]))));
    }
    shifts
}
