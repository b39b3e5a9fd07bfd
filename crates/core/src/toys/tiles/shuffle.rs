//! New puzzles of number tiles. The gap wanders, but never straight back.

use crate::generate::{PuzzleSpec, Rng};
use crate::model::{Cell, Direction, Layout, Size, TileOrder};

/// With `only_outward`, each slide takes its tile further from home. The way back is then the
/// shortest, which proves the length of a board that is too large to search.
pub fn shuffled(spec: PuzzleSpec, only_outward: bool, rng: &mut Rng) -> Layout {
    let PuzzleSpec { size, least, most, .. } = spec;
    let slides = least + rng.below(if only_outward { most - least + 1 } else { least + 4 });
    loop {
        if let Some(numbers) = wander(size, slides, only_outward, rng) {
            return Layout::of_tiles(size, &numbers);
        }
    }
}

/// `None` if the gap comes to a dead end.
fn wander(size: Size, slides: usize, only_outward: bool, rng: &mut Rng) -> Option<Vec<u8>> {
    let (mut numbers, mut gap) = (TileOrder::GapLast.order(size), size.bounds().last());
    let mut former = gap;
    for _ in 0..slides {
        let leads_outward = |cell: Cell| {
            let home = size.cell(usize::from(numbers[size.index(cell)]) - 1);
            home.distance(gap) > home.distance(cell)
        };
        let mut onward = Direction::ALL.map(|direction| gap.step(direction)).to_vec();
        onward.retain(|&cell| size.bounds().contains(cell) && cell != former);
        onward.retain(|&cell| !only_outward || leads_outward(cell));
        (former, gap) = (gap, *rng.pick(&onward)?);
        numbers.swap(size.index(former), size.index(gap));
    }
    Some(numbers)
}
