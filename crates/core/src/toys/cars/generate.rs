//! New car puzzles. A stocked board is changed at random while it still holds one of the wanted
//! length, and then whatever plays no part is taken off.

use crate::generate::{Choice, Fleet, PuzzleSpec, Rng, Source, Stock, fewest_moves};
use crate::model::{Kind, Layout, Piece, Rect, Size};
use crate::solve::{Cluster, Solver};

/// The most positions of a cluster that a change may lead to.
pub const LARGEST_VARIED: usize = 6_000;
/// The positions that one random walk may visit. Each change also counts for what setting it up costs.
const WALK: usize = 120_000;
const EACH_CHANGE: usize = 600;

pub struct RandomWalk {
    stock: Stock,
    fleet: Fleet,
    choice: Option<Choice>,
    effort: usize,
}

impl RandomWalk {
    pub fn new(spec: PuzzleSpec) -> Self {
        Self {
            stock: Stock::new(spec, Cluster::in_lanes),
            fleet: spec.fleet,
            choice: None,
            effort: 0,
        }
    }
}

impl Source for RandomWalk {
    fn advance(&mut self, rng: &mut Rng) -> Option<Layout> {
        let Some(mut choice) = self.choice.take() else {
            self.choice = self.stock.choose(rng);
            self.effort = self.choice.as_ref()?.cluster.positions();
            return None;
        };
        if self.effort >= WALK {
            return Some(lettered(pared(choice.board(rng)?, choice.moves)));
        }
        let board = choice.cluster.board(rng.below(choice.cluster.positions()));
        let changed = Cluster::in_lanes(varied(board, self.fleet, rng), LARGEST_VARIED);
        let positions = changed.as_ref().map_or(LARGEST_VARIED / 2, Cluster::positions);
        self.effort += EACH_CHANGE + positions;
        self.stock.positions += positions;
        if let Some(cluster) = changed.filter(|cluster| cluster.farthest >= choice.moves) {
            choice.cluster = cluster;
        }
        self.choice = Some(choice);
        None
    }

    fn positions(&self) -> usize {
        self.stock.positions
    }
}

impl Fleet {
    /// The vehicles on a board.
    pub fn of(layout: &Layout) -> Self {
        let others = |kind| {
            layout.indices_of(kind).filter(|&index| layout.pieces[index].target().is_none()).count()
        };
        Self { cars: others(Kind::Car), trucks: others(Kind::Truck) }
    }
}

/// Gives the layout one vehicle more, one fewer, or one in another's stead.
pub fn varied(mut layout: Layout, fleet: Fleet, rng: &mut Rng) -> Layout {
    let (removes, adds) = [(true, false), (false, true), (true, true), (true, true)][rng.below(4)];
    let others: Vec<usize> =
        (0..layout.pieces.len()).filter(|&index| layout.pieces[index].target().is_none()).collect();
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
            && layout.exit().is_none_or(|exit| !exit.is_in_line_with(rect))
    });
    places
}

/// Without each piece that it is as hard without. One pass will do, since taking a piece off never
/// makes a board harder.
fn pared(mut layout: Layout, moves: usize) -> Layout {
    for index in (0..layout.pieces.len()).rev() {
        let mut without = layout.clone();
        without.pieces.remove(index);
        if fewest_moves(&without, &Solver::default()) == Some(moves) {
            layout = without;
        }
    }
    layout
}

/// As on the best-known cards: X for the target, then cars and trucks each in reading order.
pub fn lettered(mut layout: Layout) -> Layout {
    layout.sort();
    let mut car_letters = "ABCDEFGHIJKLMNYZW".chars();
    let mut truck_letters = "OPQRSTUVabcd".chars();
    for index in 0..layout.pieces.len() {
        let letter = match layout.kind(index) {
            _ if layout.pieces[index].target().is_some() => Some('X'),
            Some(Kind::Truck) => truck_letters.next(),
            _ => car_letters.next(),
        };
        layout.pieces[index].label = String::from_iter(letter);
    }
    layout
}
