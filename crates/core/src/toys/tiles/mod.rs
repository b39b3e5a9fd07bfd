//! Numbered tiles slide into one gap, until they stand in order.

mod search;

pub use search::{ParityFix, Stage};

use super::rules::{Method, Motion, Rules};
use crate::generate::{Level, Rng, Source, Supply};
use crate::model::{Direction, Exit, Fault, Goal, Kind, Layout, Piece, Size, Target, TileOrder};

pub struct Tiles;

impl Rules for Tiles {
    fn usual_size(&self) -> Size {
        Size::new(4, 4)
    }

    fn allows_size(&self, size: Size) -> bool {
        size.has_sides_within(2..=6)
    }

    fn usual_exit(&self) -> Option<Exit> {
        None
    }

    fn allows_exit(&self, exit: Option<Exit>, _: Size) -> bool {
        exit.is_none()
    }

    fn exit_width(&self) -> i32 {
        0
    }

    fn goal(&self, board: Size) -> Goal {
        Goal::Order(TileOrder::GapLast.order(board))
    }

    fn kind_of(&self, shape: Size, _: Option<Target>) -> Option<Kind> {
        (shape == Size::CELL).then_some(Kind::Tile)
    }

    fn motion_of(&self, _: Size) -> Motion {
        Motion::Free
    }

    fn lets_others_out(&self) -> bool {
        false
    }

    fn method(&self) -> Method {
        Method::Tiles
    }

    fn supply(&self) -> Supply {
        Supply { floors: [4, 11, 21, 29, 39], source: Source::Deal(shuffled) }
    }

    fn can_be(&self, _: Target, _: &Piece) -> bool {
        false
    }

    fn evident_target(&self, _: &Layout, _: usize) -> Option<Target> {
        None
    }

    /// It has none.
    fn make_target_evident(&self, _: &mut Layout) {}

    fn faults(&self, layout: &Layout) -> Vec<Fault> {
        let (numbers, highest) = (layout.numbers(), layout.size.area() as u8 - 1);
        let missing = (1..=highest).find(|number| !numbers.contains(number));
        let wrong = |(index, piece): (usize, &Piece)| {
            let cell = piece.rect.origin();
            let Some(number) = piece.number().filter(|&number| number <= highest) else {
                return Some(Fault::StrayNumber { label: piece.label.clone(), cell, highest });
            };
            let first = layout.pieces[..index]
                .iter()
                .find(|other| other.label == piece.label)?
                .rect
                .origin();
            Some(Fault::NumberTwice { number, first, second: cell, missing })
        };
        let faults = layout.pieces.iter().enumerate().filter_map(wrong);
        faults.chain(missing.map(|number| Fault::MissingNumber { number })).collect()
    }
}

/// The first three levels are on 3 by 3. The gap wanders, but never straight back.
fn shuffled(level: Level, rng: &mut Rng) -> Layout {
    let (side, slides) = [(3, 7), (3, 17), (3, 60), (4, 38), (4, 56)][level.index()];
    let size = Size::new(side, side);
    let (mut numbers, mut gap) = (TileOrder::GapLast.order(size), size.bounds().last());
    let mut former = gap;
    for _ in 0..slides + rng.below(4) {
        let mut onward = Direction::ALL.map(|direction| gap.step(direction)).to_vec();
        onward.retain(|&cell| size.bounds().contains(cell) && cell != former);
        former = gap;
        gap = onward[rng.below(onward.len())];
        numbers.swap(size.index(former), size.index(gap));
    }
    Layout::of_tiles(size, &numbers)
}
