//! Counts the positions at each depth, along a shortest solution.

use unjam_search::{Census, Count};

use super::describe;
use crate::model::Cell;
use crate::rules::{Puzzle, Step};

pub fn census_among_rectangles(puzzle: &Puzzle, steps: &[Step], count: Count) -> Census {
    let rectangles = describe::rectangles(puzzle, &puzzle.start());
    unjam_search::count_rectangles(
        describe::board(puzzle),
        &rectangles,
        count,
        shifts(puzzle, steps, count),
    )
}

pub fn census_among_blocks(puzzle: &Puzzle, steps: &[Step], count: Count) -> Option<Census> {
    let blocks = describe::blocks(puzzle, &puzzle.start());
    unjam_search::count_blocks(
        describe::board(puzzle),
        &blocks,
        count,
        shifts(puzzle, steps, count),
    )
}

pub fn census_in_lanes(puzzle: &Puzzle, steps: &[Step], count: Count) -> Option<Census> {
    let groups = describe::groups(puzzle, &puzzle.start());
    unjam_search::count_lanes(groups, count, shifts(puzzle, steps, count))
}

/// For each move or cell, the numbers of its piece's first cell before and after.
pub fn shifts(puzzle: &Puzzle, steps: &[Step], count: Count) -> Vec<(usize, usize)> {
    let (mut shifts, size) = (Vec::new(), puzzle.layout().size);
    for part in steps.iter().flat_map(Step::parts) {
        let stops = match count {
            Count::Moves => vec![part.from, part.to()],
            Count::Cells => part.trail().collect(),
        };
        let number = |origin: Cell| size.index(puzzle.region_at(part.piece, origin).first());
        shifts.extend(stops.windows(2).map(|pair| (number(pair[0]), number(pair[1]))));
    }
    shifts
}
