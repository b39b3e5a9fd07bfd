//! Cards of one cell slide into the gaps, until cards A and B have changed places.

use super::rules::{Method, Motion, Rules};
use crate::generate::{Level, Rng, Source, Supply};
use crate::model::{Exit, Fault, Goal, Kind, Layout, Piece, Size, Target, Toy};

pub struct Swap;

impl Rules for Swap {
    fn usual_size(&self) -> Size {
        Size::new(2, 3)
    }

    fn allows_size(&self, size: Size) -> bool {
        size.has_sides_within(2..=5)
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

    fn goal(&self, _: Size) -> Goal {
        Goal::Exchange
    }

    fn kind_of(&self, shape: Size, target: Option<Target>) -> Option<Kind> {
        let kind = if target.is_some() { Kind::Card } else { Kind::Soldier };
        (shape == Size::CELL).then_some(kind)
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
        Supply { floors: [4, 10, 15, 22, 30], source: Source::Deal(deal) }
    }

    fn can_be(&self, _: Target, piece: &Piece) -> bool {
        !piece.is_wall
    }

    fn evident_target(&self, layout: &Layout, index: usize) -> Option<Target> {
        match layout.pieces[index].label.as_str() {
            "A" | "a" | "关" => Some(Target::First),
            "B" | "b" | "张" => Some(Target::Second),
            _ => None,
        }
    }

    /// Its targets are never anything but what their labels say.
    fn make_target_evident(&self, _: &mut Layout) {}

    fn faults(&self, layout: &Layout) -> Vec<Fault> {
        let mut faults = Vec::new();
        for &card in Target::ALL {
            let mut cells = layout.marked(card).map(|index| layout.pieces[index].rect.origin());
            match (cells.next(), cells.next()) {
                (None, _) => faults.push(Fault::MissingCard { card }),
                (Some(first), Some(second)) => {
                    faults.push(Fault::CardTwice { card, first, second })
                }
                (Some(_), None) => {}
            }
        }
        if layout.size.bounds().cells().all(|cell| layout.piece_at(cell).is_some()) {
            faults.push(Fault::NoGap);
        }
        faults
    }
}

/// The first three levels fit the toy itself, the first with a card left out.
fn deal(level: Level, rng: &mut Rng) -> Layout {
    let (rows, cols, gaps) = [(2, 3, 2), (2, 3, 1), (2, 3, 1), (4, 4, 1), (5, 5, 1)][level.index()];
    let size = Size::new(rows, cols);
    let mut cells: Vec<_> = size.bounds().cells().collect();
    rng.shuffle(&mut cells);
    let labels = ["A", "B"].into_iter().chain(std::iter::repeat("*"));
    let pieces =
        labels.zip(&cells[gaps..]).map(|(label, cell)| Piece::new(label, cell.rect())).collect();
    let mut layout = Layout { size, pieces, ..Layout::empty(Toy::Swap) };
    layout.mark_evident_targets();
    layout
}
