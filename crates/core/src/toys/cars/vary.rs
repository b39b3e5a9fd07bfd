//! Small random changes to a board of cars, and taking off what plays no part.

use unjam_search::Count;

use crate::generate::{Fleet, Rng};
use crate::model::{Kind, Layout, Piece, Rect, Size};
use crate::rules::Puzzle;
use crate::solve::{Outcome, Search};

/// No board of the usual size comes near this many bytes.
const BUDGET: usize = 64_000_000;

impl Fleet {
    /// The vehicles on a board.
    pub fn of(layout: &Layout) -> Self {
        let others = |kind| {
            layout.indices_of(kind).filter(|&index| layout.pieces[index].target.is_none()).count()
        };
        Self { cars: others(Kind::Car), trucks: others(Kind::Truck) }
    }
}

/// With one vehicle more, one fewer, or one in another's stead.
pub fn varied(mut layout: Layout, fleet: Fleet, rng: &mut Rng) -> Layout {
    let (removes, adds) = [(true, false), (false, true), (true, true), (true, true)][rng.below(4)];
    let others: Vec<usize> =
        (0..layout.pieces.len()).filter(|&index| layout.pieces[index].target.is_none()).collect();
    if let Some(&index) = rng.pick(&others).filter(|_| removes) {
        layout.pieces.remove(index);
    }
    if let Some(&rect) = rng.pick(&places(&layout, fleet)).filter(|_| adds) {
        layout.pieces.push(Piece::new(layout.spare_label(rect.size()), rect));
    }
    layout
}

/// As on a maker's cards, only the target lies along the exit's lane.
fn places(layout: &Layout, fleet: Fleet) -> Vec<Rect> {
    let used = Fleet::of(layout);
    let mut places = Vec::new();
    for (length, is_left) in [(2, used.cars < fleet.cars), (3, used.trucks < fleet.trucks)] {
        for shape in [Size::new(1, length), Size::new(length, 1)] {
            places.extend(
                layout.size.bounds().cells().map(|cell| shape.at(cell)).filter(|_| is_left),
            );
        }
    }
    places.retain(|&rect| {
        layout.has_room_for(rect, None)
            && layout.exit.is_none_or(|exit| !exit.is_in_line_with(rect))
    });
    places
}

/// By the search itself. Each tile that slides is a move.
pub fn fewest_moves(layout: &Layout) -> Option<usize> {
    let puzzle = Puzzle::new(layout.clone()).ok()?;
    match Search::new(&puzzle, &puzzle.start(), Count::Moves, BUDGET).finish().0 {
        Outcome::Solved(steps) => Some(steps.iter().map(|step| step.parts().len()).sum()),
        Outcome::Unproven(_) | Outcome::Unsolvable | Outcome::Limit => None,
    }
}

/// Without each piece that it is as hard without. One pass will do, since taking a piece off never
/// makes a board harder.
pub fn pared(mut layout: Layout, moves: usize) -> Layout {
    for index in (0..layout.pieces.len()).rev() {
        let mut without = layout.clone();
        without.pieces.remove(index);
        if fewest_moves(&without) == Some(moves) {
            layout = without;
        }
    }
    layout
}
