//! Half of all arrangements have no solution, which parity shows with no search.

use super::search;
use crate::model::{Goal, Layout, ParityFix, TileOrder};
use crate::rules::Puzzle;

fn has_wrong_parity(puzzle: &Puzzle) -> bool {
    search::board(puzzle, &puzzle.start()).is_some_and(|board| !board.is_solvable())
}

impl Layout {
    /// A copy in which two like tiles are told apart, by the numbers that parity lets them reach.
    pub fn with_twins_numbered(&self) -> Self {
        let mut plain = self.clone();
        let Some(&[first, second]) = self.groups().first().map(Vec::as_slice) else { return plain };
        plain.set_groups(&[]);
        if Puzzle::new(plain.clone()).is_ok_and(|puzzle| has_wrong_parity(&puzzle)) {
            for (tile, twin) in [(first, second), (second, first)] {
                plain.number_tile(tile, self.pieces[twin].number().unwrap_or_default());
            }
        }
        plain
    }
}

/// `None` unless parity leaves it no solution.
pub fn fix(puzzle: &Puzzle) -> Option<ParityFix> {
    if !has_wrong_parity(puzzle) {
        return None;
    }
    let (layout, corner) =
        (puzzle.layout(), puzzle.layout().parking().map(|parking| parking.corner));
    let homes = Vec::from_iter(puzzle.homes().iter().filter(|home| Some(home.cell) != corner));
    let tile = |index: usize| &layout.pieces[homes[index].piece];
    let cell = |index: usize| tile(index).rect.origin();
    let pairs = (0..homes.len()).flat_map(|second| (0..second).map(move |first| [first, second]));
    let gain = |&[first, second]: &[usize; 2]| {
        let nearer = |own: usize, other: usize| {
            homes[own].cell.distance(cell(own)) - homes[own].cell.distance(cell(other))
        };
        (nearer(first, second) + nearer(second, first), -cell(first).distance(cell(second)))
    };
    let [first, second] =
        pairs.max_by_key(gain)?.map(|index| tile(index).number().unwrap_or_default());
    let can_reach = |sequence: &TileOrder| {
        let other = Layout { goal: Goal::Order(sequence.order(layout.size)), ..layout.clone() };
        Puzzle::new(other).is_ok_and(|puzzle| !has_wrong_parity(&puzzle))
    };
    Some(ParityFix {
        exchange: [first.min(second), first.max(second)],
        goal: TileOrder::ALL.into_iter().filter(|_| corner.is_none()).find(can_reach),
    })
}
