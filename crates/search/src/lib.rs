//! The breadth-first search and its packings. It knows cells only by number, in reading order.
//!
//! This is a crate of its own so that the page can build it for speed and all else for size. Its
//! items serve `unjam-core`, and are not a stable interface.

mod best_first;
mod bfs;
mod blocks;
mod both_ends;
mod census;
mod distance_map;
mod headroom;
mod key;
mod lane_plan;
mod lanes;
mod mirror;
mod packing;
mod pages;
mod rectangles;
mod running;
mod state_graph;
mod tiles;
mod visited;

use std::rc::Rc;

use bfs::Bfs;
use serde::{Deserialize, Serialize};

use best_first::BestFirst;
use blocks::few_shapes;
pub use blocks::{Block, MOST_PIECES, among_blocks};
pub use census::{Census, Layer};
pub use distance_map::DistanceMap;
use lane_plan::LanePlan;
pub use lane_plan::{Group, Place};
use lanes::Lanes;
use packing::Packing;
pub use rectangles::Rectangle;
use rectangles::Rectangles;
pub use running::{End, Running, Shifts};
use state_graph::Explorable;
pub use tiles::{Frame, Line, PatternCache, Stage, TileBoard, TileSearch, Way};

/// What to minimise. Ties are broken by the other count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Count {
    #[default]
    Moves,
    Cells,
}

impl Count {
    pub const ALL: [Self; 2] = [Self::Moves, Self::Cells];

    pub fn name(self) -> &'static str {
        match self {
            Self::Moves => "moves",
            Self::Cells => "cells",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|count| count.name() == name)
    }
}

/// Which solution is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Want {
    Shortest,
    Any,
}

fn search<P>(packing: P, want: Want, count: Count, budget: usize) -> Box<dyn Running>
where
    P: Packing + Explorable<P::Key> + 'static,
{
    match want {
        Want::Shortest => Box::new(Bfs::new(packing, count, budget)),
        Want::Any => Box::new(BestFirst::new(Rc::new(packing), count, budget)),
    }
}

/// A search among cars that keep to their lanes, holding at most `budget` bytes.
#[inline(never)]
pub fn in_lanes(groups: Vec<Group>, want: Want, count: Count, budget: usize) -> Box<dyn Running> {
    let plan = LanePlan::new(groups);
    match (plan.key_bits, plan.words) {
        (..=64, 1) => search(Lanes::<u64, 1>::new(&plan), want, count, budget),
        (..=64, ..=3) => search(Lanes::<u64, 3>::new(&plan), want, count, budget),
        _ => search(Lanes::<u128, 5>::new(&plan), want, count, budget),
    }
}

/// The shortest way, but `None` unless the cars' places fit one word, as on nearly every 6 by 6 board.
#[inline(never)]
pub fn in_few_lanes(groups: Vec<Group>, count: Count, budget: usize) -> Option<Box<dyn Running>> {
    Some(Box::new(Bfs::new(few_lanes(groups)?, count, budget)))
}

fn few_lanes(groups: Vec<Group>) -> Option<Lanes<u64, 1>> {
    let plan = LanePlan::new(groups);
    (plan.words == 1 && plan.key_bits <= 64).then(|| Lanes::new(&plan))
}

/// A search among rectangles on a board of rows by columns, holding at most `budget` bytes.
#[inline(never)]
pub fn among_rectangles(
    board: [usize; 2],
    rectangles: &[Rectangle],
    count: Count,
    budget: usize,
) -> Box<dyn Running> {
    Box::new(Bfs::new(Rectangles::new(board, rectangles), count, budget))
}

/// `None` beyond `most` positions, or where the cars have more places than one word has bits.
#[inline(never)]
pub fn distances_of_lanes(groups: Vec<Group>, most: usize) -> Option<DistanceMap> {
    DistanceMap::of(Box::new(few_lanes(groups)?), most)
}

/// `None` beyond `most` positions.
#[inline(never)]
pub fn distances_of_rectangles(
    board: [usize; 2],
    rectangles: &[Rectangle],
    most: usize,
) -> Option<DistanceMap> {
    DistanceMap::of(Box::new(Rectangles::new(board, rectangles)), most)
}

/// A census along this way, which has a shift for each unit of `count`. `None` where the cars
/// have more places than one word has bits.
#[inline(never)]
pub fn count_lanes(groups: Vec<Group>, count: Count, way: Shifts) -> Option<Census> {
    Some(Census::new(Box::new(few_lanes(groups)?), count, way))
}

#[inline(never)]
pub fn count_rectangles(
    board: [usize; 2],
    rectangles: &[Rectangle],
    count: Count,
    way: Shifts,
) -> Census {
    Census::new(Box::new(Rectangles::new(board, rectangles)), count, way)
}

/// `None` beyond 16 cells.
#[inline(never)]
pub fn count_tiles(board: &TileBoard, way: Shifts) -> Option<Census> {
    Some(Census::new(Box::new(tiles::TileGraph::new(board)?), Count::Cells, way))
}

/// `None` where a position needs more than one word.
#[inline(never)]
pub fn count_blocks(
    board: [usize; 2],
    blocks: &[Block],
    count: Count,
    way: Shifts,
) -> Option<Census> {
    Some(Census::new(Box::new(few_shapes(board, blocks)?), count, way))
}

/// `None` beyond `most` positions, or as for a census.
#[inline(never)]
pub fn distances_of_blocks(
    board: [usize; 2],
    blocks: &[Block],
    most: usize,
) -> Option<DistanceMap> {
    DistanceMap::of(Box::new(few_shapes(board, blocks)?), most)
}
