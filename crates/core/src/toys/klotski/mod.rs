//! Blocks slide any way, until the one big block reaches the exit.

use super::engines::Engines;
use super::rules::Rules;
use crate::generate::{Fleet, PuzzleSpec, Source, Stock, Stocked};
use crate::model::{
    Direction, Exit, Fault, General, Goal, Kind, Layout, Role, Size, Target, Toy, read_grid,
};
use crate::repair::{Candidate, likely_slips};
use crate::rules::{Home, Puzzle};
use crate::solve::Cluster;

const BIG: Size = Size::new(2, 2);
const STOCK: &str = include_str!("../../../stock/klotski.txt");

pub struct Klotski;

impl Rules for Klotski {
    fn usual_size(&self) -> Size {
        Size::new(5, 4)
    }

    fn allows_size(&self, size: Size) -> bool {
        [size, size.turned()].contains(&self.usual_size())
    }

    fn usual_goal(&self, _: Size) -> Goal {
        Goal::Escape(Exit { side: Direction::Down, lane: 1 })
    }

    fn exit_width(&self) -> i32 {
        BIG.cols
    }

    fn own_board(&self, size: Size, grid: &str) -> Option<Layout> {
        let mut layout = Layout::new(Toy::Klotski, size, read_grid(size, grid)?);
        layout.mark_evident_targets();
        layout.name_generals();
        Some(layout)
    }

    fn kind_of(&self, shape: Size, _: Role) -> Option<Kind> {
        match (shape.rows, shape.cols) {
            (1, 1) => Some(Kind::Soldier),
            (1, 2) | (2, 1) => Some(Kind::General),
            (2, 2) => Some(Kind::Big),
            _ => None,
        }
    }

    fn allows_role(&self, role: Role, shape: Size) -> bool {
        match role {
            Role::Target(target) => target == Target::First && shape == BIG,
            Role::General(_) => self.kind_of(shape, role) == Some(Kind::General),
            Role::Plain | Role::Wall | Role::Tile(_) | Role::Placed(_) => false,
        }
    }

    fn evident_target(&self, layout: &Layout, index: usize) -> Option<Target> {
        (big_pieces(layout).next() == Some(index)).then_some(Target::First)
    }

    fn faults(&self, layout: &Layout) -> Vec<Fault> {
        let Some(target) = layout.target() else { return vec![Fault::NoBigPiece] };
        let second = big_pieces(layout).find(|&index| index != target);
        Vec::from_iter(
            second.map(|index| Fault::SecondBigPiece { rect: layout.pieces[index].rect }),
        )
    }

    fn homes(&self, layout: &Layout) -> Option<Vec<Home>> {
        Home::at_exit(layout)
    }

    fn level_floors(&self) -> [usize; 5] {
        [6, 15, 30, 50, 80]
    }

    fn most_moves(&self, _: Size, fleet: Fleet) -> usize {
        Stocked::most_moves(STOCK, fleet)
    }

    fn path(&self) -> &'static str {
        include_str!("../../../paths/klotski.txt")
    }
}

impl Engines for Klotski {
    fn repairs(&self, puzzle: &Puzzle, piece: usize) -> Vec<Candidate> {
        likely_slips(puzzle, piece)
    }

    fn stock(&self) -> &'static str {
        STOCK
    }

    fn source(&self, spec: PuzzleSpec) -> Box<dyn Source> {
        Box::new(Stock::new(spec, Cluster::among_rectangles))
    }
}

fn big_pieces(layout: &Layout) -> impl Iterator<Item = usize> {
    (0..layout.pieces.len()).filter(|&index| layout.pieces[index].rect.size() == BIG)
}

impl Layout {
    /// Gives the generals their usual names, with Guan Yu lying across. That is only true of the
    /// project's own layouts, since a family's set may stand in any order.
    pub(crate) fn name_generals(&mut self) {
        for index in self.indices_of(Kind::General).collect::<Vec<_>>() {
            let mut names = General::ALL.to_vec();
            if !self.pieces[index].rect.is_horizontal() {
                names.rotate_left(1);
            }
            let is_free =
                |&name: &General| self.pieces.iter().all(|piece| piece.general() != Some(name));
            if let Some(name) = names.into_iter().find(is_free) {
                self.give_role(index, Role::General(name));
            }
        }
    }
}
