//! Half of all arrangements have no solution, which parity shows with no search.

use super::search;
use crate::model::{Goal, Layout, ParityFix, TileOrder};
use crate::rules::Puzzle;

fn has_wrong_parity(puzzle: &Puzzle) -> bool {
    search::board(puzzle, &puzzle.start()).is_some_and(|board| !board.is_solvable())
}

/// `None` unless parity leaves it no solution.
pub fn fix(puzzle: &Puzzle) -> Option<ParityFix> {
    if !has_wrong_parity(puzzle) {
        return None;
    }
    let (layout, homes) = (puzzle.layout(), puzzle.homes());
    let cell = |piece: usize| layout.pieces[piece].rect.origin();
    let pairs = (0..homes.len()).flat_map(|second| (0..second).map(move |first| [first, second]));
    let gain = |&[first, second]: &[usize; 2]| {
        let nearer = |own: usize, other: usize| {
            homes[own].cell.distance(cell(own)) - homes[own].cell.distance(cell(other))
        };
        (nearer(first, second) + nearer(second, first), -cell(first).distance(cell(second)))
    };
    let [first, second] =
        pairs.max_by_key(gain)?.map(|piece| layout.pieces[piece].number().unwrap_or_default());
    let can_reach = |sequence: &TileOrder| {
        let other = Layout { goal: Goal::Order(sequence.order(layout.size)), ..layout.clone() };
        Puzzle::new(other).is_ok_and(|puzzle| !has_wrong_parity(&puzzle))
    };
    Some(ParityFix {
        exchange: [first.min(second), first.max(second)],
        goal: TileOrder::ALL.into_iter().find(can_reach),
    })
}
