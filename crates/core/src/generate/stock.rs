//! Climbing to a hard board takes too long for a phone, so some toys start from one that was found
//! beforehand, and take a position of its cluster at the wanted distance from the goal.

use super::generator::Source;
use super::level::{Fleet, PuzzleSpec};
use super::rng::Rng;
use crate::model::Layout;
use crate::solve::Cluster;

/// The most positions of a cluster in the stock.
pub const LARGEST_STOCKED: usize = 120_000;
/// Of this many positions, the one with the target furthest from the exit is taken.
const CANDIDATES: usize = 4;

/// A line of a stock: moves, cars, trucks and the grid.
#[derive(Clone, Copy)]
pub struct Stocked {
    pub moves: usize,
    pub fleet: Fleet,
    pub grid: &'static str,
}

impl Stocked {
    pub fn within(lines: &'static str, fleet: Fleet) -> impl Iterator<Item = Self> {
        lines.lines().filter_map(Self::parse).filter(move |board| fleet.holds(board.fleet))
    }

    pub(crate) fn most_moves(lines: &'static str, fleet: Fleet) -> usize {
        Self::within(lines, fleet).map(|board| board.moves).max().unwrap_or_default()
    }

    fn parse(line: &'static str) -> Option<Self> {
        let mut words = line.split(' ');
        let mut number = || words.next()?.parse().ok();
        let (moves, fleet) = (number()?, Fleet { cars: number()?, trucks: number()? });
        Some(Self { moves, fleet, grid: words.next()? })
    }
}

/// The stock's boards that are hard enough, and that the fleet allows.
pub struct Stock {
    spec: PuzzleSpec,
    boards: Vec<Stocked>,
    explore: fn(Layout, usize) -> Option<Cluster>,
    pub positions: usize,
}

/// A cluster, and how many moves the puzzle that is taken from it is to need.
pub struct Choice {
    pub cluster: Cluster,
    pub moves: usize,
}

impl Stock {
    pub fn new(spec: PuzzleSpec, explore: fn(Layout, usize) -> Option<Cluster>) -> Self {
        let all = Stocked::within(spec.toy.engines().stock(), spec.fleet);
        Self {
            spec,
            boards: all.filter(|board| board.moves >= spec.least).collect(),
            explore,
            positions: 0,
        }
    }

    pub fn choose(&mut self, rng: &mut Rng) -> Option<Choice> {
        let PuzzleSpec { toy, least, most, .. } = self.spec;
        let layout = Layout::from_grid(toy, rng.pick(&self.boards)?.grid)?;
        let cluster = (self.explore)(layout, LARGEST_STOCKED)?;
        self.positions += cluster.positions();
        Some(Choice { moves: least + rng.below(most.min(cluster.farthest) + 1 - least), cluster })
    }
}

impl Choice {
    pub fn board(&self, rng: &mut Rng) -> Option<Layout> {
        let numbers = self.cluster.needing(self.moves);
        let candidates =
            (0..CANDIDATES).filter_map(|_| Some(self.cluster.board(*rng.pick(&numbers)?)));
        candidates.max_by_key(|layout| {
            Some(layout.exit()?.distance(layout.pieces[layout.target()?].rect, layout.size))
        })
    }
}

impl Source for Stock {
    fn advance(&mut self, rng: &mut Rng) -> Option<Layout> {
        self.choose(rng)?.board(rng)
    }

    fn positions(&self) -> usize {
        self.positions
    }
}
