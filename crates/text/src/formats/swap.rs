//! The card swap: cards A and B, soldiers and gaps.

use unjam_core::{Piece, Size, Toy};

use super::Attempt;
use crate::marks;
use crate::problem::Problem;
use crate::scan::Grid;

/// Too small for a car park, or made of cards and soldiers alone.
pub fn is_recognised(grid: &Grid) -> bool {
    let Size { rows, cols } = grid.size;
    let count = |test: fn(char) -> bool| grid.marks.iter().filter(|&&mark| test(mark)).count();
    let (cards, soldiers) = (count(marks::is_card), count(marks::is_soldier));
    let has_only_cards = count(marks::belongs_in_swap) + 1 >= grid.marks.len();
    let is_each_once = cards == 2 && count(|mark| matches!(mark, 'A' | 'a' | '关')) == 1;
    if rows.min(cols) < 4 {
        has_only_cards || soldiers > 0
    } else {
        has_only_cards && (is_each_once || soldiers > 0 && cards <= 3 && rows.max(cols) <= 5)
    }
}

pub fn read(grid: &Grid) -> Attempt {
    let mut attempt = Attempt::new(Toy::Swap, grid.size);
    for (cell, mark) in grid.cells() {
        if marks::is_card(mark) || marks::is_soldier(mark) {
            attempt.layout.pieces.push(Piece::new(mark, cell.rect()));
        } else if !marks::belongs_in_swap(mark) {
            attempt.problems.push(Problem::UnknownMark { mark, cell });
        }
    }
    attempt
}
