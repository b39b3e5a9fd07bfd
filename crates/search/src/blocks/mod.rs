//! The searches among pieces of any shape, and the choice between them.

mod a_star;
mod any_way;
mod beam;
mod group;
mod guided;
mod obstacles;
mod passing;
mod plan;
mod rooms;
mod shapes;
mod simpler;
mod slider;

use a_star::AStar;
use any_way::AnyWay;
pub use plan::Block;
use plan::{Class, ShapePlan};
use rooms::InTurn;
pub use shapes::MOST_PIECES;
use shapes::{ROOMY, Shapes};

use crate::both_ends::BothEnds;
use crate::key::{Bitboard, Key, Wide};
use crate::packing::Packing;
use crate::running::{Hopeless, OrElse, Running};
use crate::{Count, Want, search};

/// With so many moves at the start, a breadth-first search would not get beyond a few layers.
const MOVES_WHEN_OPEN: usize = 100;
/// On a roomy board A* has a short try first, in case the answer is plain.
const BYTES_FOR_A_TRY: usize = 2_000_000;

/// A search among blocks of any shape, of which some have goals. It holds at most `budget` bytes.
#[inline(never)]
pub fn among_blocks(
    board: [usize; 2],
    blocks: &[Block],
    want: Want,
    count: Count,
    budget: usize,
) -> Box<dyn Running> {
    match ShapePlan::new(board, blocks).map(|plan| rooms::rooms(&plan)) {
        Some(rooms) if !rooms.iter().any(passing::has_stuck_pair) => {
            Box::new(InTurn::new(rooms, move |room| in_room(room, want, count, budget)))
        }
        _ => Box::new(Hopeless),
    }
}

fn in_room(plan: &ShapePlan, want: Want, count: Count, budget: usize) -> Box<dyn Running> {
    let start = match (plan.cells, plan.key_bits()) {
        (..=32, ..=64) => among_shapes::<u32, u64>,
        (..=64, ..=64) => among_shapes::<u64, u64>,
        (..=64, ..=128) => among_shapes::<u64, u128>,
        (_, ..=128) => among_shapes::<u128, u128>,
        _ => among_shapes::<u128, Wide>,
    };
    start(plan, want, count, budget)
}

fn among_shapes<B: Bitboard, K: Key>(
    plan: &ShapePlan,
    want: Want,
    count: Count,
    budget: usize,
) -> Box<dyn Running> {
    let shapes = Shapes::<B, K>::new(plan);
    let mut moves = 0;
    shapes.moves(shapes.start(), |_, _| moves += 1);
    match want {
        Want::Any if moves >= MOVES_WHEN_OPEN => return search(shapes, want, count, budget),
        Want::Any => return Box::new(AnyWay::<B, K>::new(plan, count, budget)),
        Want::Shortest => {}
    }
    let backward = plan.classes.iter().all(Class::is_placed).then(|| Shapes::new(plan).reversed());
    let is_pattern = slider::is_slider(plan) && plan.empty_cells() == 1 && backward.is_none();
    if moves >= MOVES_WHEN_OPEN || is_pattern {
        return Box::new(AStar::<B, K>::new(plan, count, budget));
    }
    let breadth_first = move || match backward {
        Some(backward) => Box::new(BothEnds::new([shapes, backward], count, budget)),
        None => search(shapes, want, count, budget),
    };
    if plan.empty_cells() < ROOMY {
        return breadth_first();
    }
    let slack = if count == Count::Moves { 2 } else { 6 };
    let a_star = AStar::<B, K>::new(plan, count, budget.min(BYTES_FOR_A_TRY));
    OrElse::boxed(a_star.within(slack), breadth_first)
}

/// `None` where a position needs more than one word.
pub fn few_shapes(board: [usize; 2], blocks: &[Block]) -> Option<Shapes<u64, u64>> {
    let plan = ShapePlan::new(board, blocks)?;
    (plan.cells <= 64 && plan.key_bits() <= 64).then(|| Shapes::new(&plan))
}
