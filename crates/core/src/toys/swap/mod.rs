//! Cards of one cell slide into the gaps, until cards A and B have changed places.

use super::engines::Engines;
use super::rules::Rules;
use crate::generate::{Fleet, Level, PuzzleSpec, Rng, Source};
use crate::model::{Fault, Goal, Kind, Layout, Piece, Role, Size, Target, Toy, read_grid};
use crate::rules::Home;

const SIZES: [Size; 3] = [Size::new(2, 3), Size::new(4, 4), Size::new(5, 5)];
/// For each size, about one deal in a hundred needs this many moves.
const MOST_MOVES: [usize; 3] = [18, 31, 40];

pub struct Swap;

impl Rules for Swap {
    fn usual_size(&self) -> Size {
        Size::new(2, 3)
    }

    fn allows_size(&self, size: Size) -> bool {
        size.has_sides_within(2..=5)
    }

    fn usual_goal(&self, _: Size) -> Goal {
        Goal::Exchange
    }

    fn own_board(&self, size: Size, grid: &str) -> Option<Layout> {
        let mut layout = Layout::new(Toy::Swap, size, read_grid(size, grid)?);
        layout.mark_evident_targets();
        Some(layout)
    }

    fn kind_of(&self, shape: Size, role: Role) -> Option<Kind> {
        let kind = if let Role::Target(_) = role { Kind::Card } else { Kind::Soldier };
        (shape == Size::CELL).then_some(kind)
    }

    fn allows_role(&self, role: Role, _: Size) -> bool {
        matches!(role, Role::Target(_))
    }

    fn evident_target(&self, layout: &Layout, index: usize) -> Option<Target> {
        match layout.pieces[index].label.as_str() {
            "A" | "a" | "关" => Some(Target::First),
            "B" | "b" | "张" => Some(Target::Second),
            _ => None,
        }
    }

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

    fn homes(&self, layout: &Layout) -> Option<Vec<Home>> {
        let [first, second] = layout.targets()[..] else { return None };
        let home = |piece, other: usize| Home { piece, cell: layout.pieces[other].rect.origin() };
        Some(vec![home(first, second), home(second, first)])
    }

    fn level_floors(&self) -> [usize; 5] {
        [4, 10, 15, 22, 30]
    }

    fn sizes(&self) -> &'static [Size] {
        &SIZES
    }

    /// The first three levels fit the toy itself.
    fn size_at(&self, level: Level) -> Size {
        SIZES[[0, 0, 0, 1, 2][level.index()]]
    }

    fn most_moves(&self, size: Size, _: Fleet) -> usize {
        SIZES.iter().position(|&own| own == size).map_or(0, |index| MOST_MOVES[index])
    }

    fn path(&self) -> &'static str {
        include_str!("../../../paths/swap.txt")
    }
}

impl Engines for Swap {
    fn source(&self, spec: PuzzleSpec) -> Box<dyn Source> {
        Box::new(move |rng: &mut Rng| deal(spec, rng))
    }
}

/// Few short puzzles have just one gap, so for those a card or two may be left out.
fn deal(PuzzleSpec { size, most, .. }: PuzzleSpec, rng: &mut Rng) -> Layout {
    let gaps = if most < 12 { 1 + rng.below(3) } else { 1 };
    let mut cells: Vec<_> = size.bounds().cells().collect();
    rng.shuffle(&mut cells);
    let labels = ["A", "B"].into_iter().chain(std::iter::repeat("*"));
    let pieces =
        labels.zip(&cells[gaps..]).map(|(label, cell)| Piece::new(label, cell.rect())).collect();
    let mut layout = Layout::new(Toy::Swap, size, pieces);
    layout.mark_evident_targets();
    layout
}
