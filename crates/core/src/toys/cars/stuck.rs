//! Sees, with no search, that a car board has no solution.

use crate::model::{Cell, Direction, Rect};
use crate::rules::{Home, Motion, Puzzle};

/// Whether a car or a wall can be shown, with no search, never to clear the target's way.
pub fn is_plainly_stuck(puzzle: &Puzzle) -> bool {
    let &[Home { piece: target, cell: doorstep }] = puzzle.homes() else { return false };
    let ranges = widest_ranges(puzzle);
    let [start, end] = [puzzle.layout().pieces[target].rect, puzzle.rect_at(target, doorstep)];
    let way = Rect::spanning(start.origin().min(end.origin()), start.last().max(end.last()));
    let never_clears = |piece: usize| {
        piece != target
            && puzzle.way_out(piece).is_none()
            && way.cells().any(|cell| always_covers(ranges[piece], cell))
    };
    puzzle.pieces().any(never_clears)
}

/// The two ends of a piece's travel.
type Range = [Rect; 2];

fn always_covers(range: Range, cell: Cell) -> bool {
    range.iter().all(|end| end.contains(cell))
}

/// Bounds each piece's travel by assuming that whatever might get out of its way does so.
fn widest_ranges(puzzle: &Puzzle) -> Vec<Range> {
    let layout = puzzle.layout();
    let mut ranges: Vec<Range> = layout.pieces.iter().map(|piece| [piece.rect; 2]).collect();
    loop {
        let before = ranges.clone();
        for piece in puzzle.pieces() {
            let directions = match puzzle.motion(piece) {
                Motion::Horizontal => [Direction::Left, Direction::Right],
                Motion::Vertical => [Direction::Up, Direction::Down],
                Motion::Fixed | Motion::Free => continue,
            };
            for (end, direction) in directions.into_iter().enumerate() {
                let further = ranges[piece][end].step(direction);
                let blocks = |other: usize| {
                    if puzzle.motion(other) == puzzle.motion(piece) {
                        // A car in the same lane gives way no further than its own limit.
                        ranges[other][end].overlaps(further)
                            && (ranges[other][end] > ranges[piece][end]) == (end == 1)
                    } else {
                        further.cells().any(|cell| always_covers(ranges[other], cell))
                    }
                };
                let mut others = puzzle
                    .pieces()
                    .filter(|&other| other != piece && puzzle.way_out(other).is_none());
                if layout.size.bounds().encloses(further) && !others.any(blocks) {
                    ranges[piece][end] = further;
                }
            }
        }
        if ranges == before {
            return ranges;
        }
    }
}
