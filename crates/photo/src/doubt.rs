//! Which parts of a reading are worth a second look.

use unjam_core::{Cell, Rect};

use crate::evidence::Evidence;
use crate::tiling::{self, Tiling};

/// Another tiling that costs no more than this much extra explains the picture nearly as well.
pub const NEARLY_AS_CHEAP: f32 = 3.5;
/// A cell whose role costs more than this was not seen clearly.
const UNCLEAR: f32 = 1.2;
/// More marks than this would say nothing.
const MOST_DOUBTS: usize = 6;

/// The pieces and empty cells in doubt. With no solution, there is always one.
pub fn parts<'a>(
    evidence: &Evidence,
    chosen: &Tiling,
    tilings: &[Tiling],
    witnesses: impl Iterator<Item = Evidence<'a>>,
    is_unsolvable: bool,
) -> Vec<Rect> {
    let by_witness: Vec<Tiling> =
        witnesses.map(|witness| tiling::cheapest(&witness).swap_remove(0)).collect();
    let rivals = tilings
        .iter()
        .filter(|rival| rival.cost < chosen.cost + NEARLY_AS_CHEAP)
        .chain(&by_witness);
    let rivals: Vec<&Tiling> = rivals.collect();
    let unclarity = |cell: Cell| evidence.cost(cell, chosen.role_at(cell));
    let is_disputed =
        |cell: Cell| rivals.iter().any(|rival| rival.role_at(cell) != chosen.role_at(cell));

    let mut cells: Vec<Cell> = evidence.size.bounds().cells().collect();
    cells.sort_by(|&first, &second| unclarity(second).total_cmp(&unclarity(first)));
    let least_clear = cells[0];
    cells.retain(|&cell| is_disputed(cell) || unclarity(cell) > UNCLEAR);
    if cells.is_empty() && is_unsolvable {
        cells.push(least_clear);
    }

    // Pieces come first, since a mark on one also draws the eye to the empty cells beside it.
    let (on_pieces, empty): (Vec<Cell>, Vec<Cell>) =
        cells.iter().partition(|&&cell| chosen.pieces.contains(&chosen.part_at(cell)));
    let mut parts: Vec<Rect> = Vec::new();
    for part in on_pieces.into_iter().map(|cell| chosen.part_at(cell)) {
        if !parts.contains(&part) {
            parts.push(part);
        }
    }
    for cell in empty {
        let around = Rect::new(cell.row - 1, cell.col - 1, 3, 3);
        if !parts.iter().any(|part| part.overlaps(around)) {
            parts.push(cell.rect());
        }
    }
    parts.truncate(MOST_DOUBTS);
    parts
}
