//! Blocks slide any way, until the one big block reaches the exit.

use super::rules::{Method, Motion, Rules};
use crate::generate::{Source, Supply};
use crate::model::{Direction, Exit, Fault, Goal, Kind, Layout, Piece, Size, Target};

const BIG: Size = Size::new(2, 2);

pub struct Klotski;

impl Rules for Klotski {
    fn usual_size(&self) -> Size {
        Size::new(5, 4)
    }

    fn allows_size(&self, size: Size) -> bool {
        [size, size.turned()].contains(&self.usual_size())
    }

    fn usual_exit(&self) -> Option<Exit> {
        Some(Exit { side: Direction::Down, lane: 1 })
    }

    fn allows_exit(&self, exit: Option<Exit>, board: Size) -> bool {
        exit.is_some_and(|exit| (0..=exit.lanes(board) - self.exit_width()).contains(&exit.lane))
    }

    fn exit_width(&self) -> i32 {
        BIG.cols
    }

    fn goal(&self, _: Size) -> Goal {
        Goal::Exit
    }

    fn kind_of(&self, shape: Size, _: Option<Target>) -> Option<Kind> {
        match (shape.rows, shape.cols) {
            (1, 1) => Some(Kind::Soldier),
            (1, 2) | (2, 1) => Some(Kind::General),
            (2, 2) => Some(Kind::Big),
            _ => None,
        }
    }

    fn motion_of(&self, _: Size) -> Motion {
        Motion::Free
    }

    fn lets_others_out(&self) -> bool {
        false
    }

    fn method(&self) -> Method {
        Method::Blocks
    }

    fn supply(&self) -> Supply {
        let lines = include_str!("../../../stock/klotski.txt");
        Supply {
            floors: [6, 15, 30, 50, 80],
            source: Source::Stock { lines, has_choice_of_pieces: false },
        }
    }

    fn can_be(&self, target: Target, piece: &Piece) -> bool {
        target == Target::First && piece.rect.size() == BIG
    }

    fn evident_target(&self, layout: &Layout, index: usize) -> Option<Target> {
        (big_pieces(layout).next() == Some(index)).then_some(Target::First)
    }

    /// The target's size shows it already.
    fn make_target_evident(&self, _: &mut Layout) {}

    fn faults(&self, layout: &Layout) -> Vec<Fault> {
        let Some(target) = layout.target() else { return vec![Fault::NoBigPiece] };
        let second = big_pieces(layout).find(|&index| index != target);
        Vec::from_iter(
            second.map(|index| Fault::SecondBigPiece { rect: layout.pieces[index].rect }),
        )
    }
}

fn big_pieces(layout: &Layout) -> impl Iterator<Item = usize> {
    (0..layout.pieces.len()).filter(|&index| layout.pieces[index].rect.size() == BIG)
}
