//! A short way with no proof: breadth-first search that keeps only the best of each layer.

use super::board::{MOST_CELLS, OFF, TileBoard, Way};
use crate::key::Key;

const POSITIONS_A_SLICE: usize = 12_000;
/// The slots that remember positions, for each one kept in a layer.
const MEMORY: usize = 32;

#[derive(Clone, Copy)]
struct Position {
    homes: [u8; MOST_CELLS],
    gap: u8,
    former_gap: u8,
    disorder: u16,
    hash: u64,
}

#[derive(Clone, Copy)]
struct Child {
    parent: u32,
    gap: u8,
    disorder: u16,
}

pub struct Beam {
    width: usize,
    /// It gives up on ways as long as this.
    to_beat: usize,
    neighbours: Vec<[u8; 4]>,
    /// This is indexed by a tile's home and cell.
    disorders: Vec<[u16; MOST_CELLS]>,
    layer: Vec<Position>,
    expanded: usize,
    children: Vec<Child>,
    /// For each layer, each position's parent with its gap in the lowest byte.
    trail: Vec<Vec<u32>>,
    /// A position may be forgotten, which only wastes a place in the beam.
    seen: Vec<u32>,
    pub positions: usize,
}

fn hash_of(home: u8, cell: u8) -> u64 {
    (u64::from(home) << 8 | u64::from(cell) | 1 << 16).hash().hash()
}

impl Beam {
    pub fn new(board: &TileBoard, width: usize, to_beat: usize) -> Self {
        let frame = board.frame;
        let mut disorders = vec![[0; MOST_CELLS]; frame.cells()];
        for (home, cell) in
            (0..frame.cells().pow(2)).map(|pair| (pair / frame.cells(), pair % frame.cells()))
        {
            // Squares send far tiles on their way first, so that few are left behind for the end.
            let [down, across] = frame.apart(home, cell);
            disorders[home][cell] =
                if home == frame.gap_home { 0 } else { (down * down + across * across) as u16 };
        }
        let mut start = Position {
            homes: [0; MOST_CELLS],
            gap: board.gap() as u8,
            former_gap: OFF,
            disorder: 0,
            hash: 0,
        };
        for (cell, &home) in board.homes.iter().enumerate() {
            start.homes[cell] = home;
            start.disorder += disorders[usize::from(home)][cell];
        }
        Self {
            width,
            to_beat,
            neighbours: frame.neighbours(),
            disorders,
            layer: vec![start],
            expanded: 0,
            children: Vec::new(),
            trail: Vec::new(),
            seen: vec![0; (MEMORY * width).next_power_of_two()],
            positions: 0,
        }
    }

    /// Does a slice of the work. At the end it gives the way, if it found one short enough.
    pub fn advance(&mut self) -> Option<Option<Way>> {
        let until = self.positions + POSITIONS_A_SLICE;
        while self.positions < until {
            if self.expanded < self.layer.len() {
                self.expand();
                continue;
            }
            if self.trail.len() + 1 >= self.to_beat || self.children.is_empty() {
                return Some(None);
            }
            self.keep_best();
            if let Some(goal) = self.layer.iter().position(|position| position.disorder == 0) {
                return Some(Some(self.way_to(goal)));
            }
        }
        None
    }

    fn expand(&mut self) {
        let parent = &self.layer[self.expanded];
        for gap in self.neighbours[usize::from(parent.gap)] {
            if gap == OFF || gap == parent.former_gap {
                continue;
            }
            let own = &self.disorders[usize::from(parent.homes[usize::from(gap)])];
            let disorder = parent.disorder + own[usize::from(parent.gap)] - own[usize::from(gap)];
            self.children.push(Child { parent: self.expanded as u32, gap, disorder });
        }
        self.expanded += 1;
        self.positions += 1;
    }

    /// The most disorder that a child may have, and how many with just so much there is room for.
    fn threshold(&self) -> (u16, usize) {
        let least = self.children.iter().map(|child| child.disorder).min().unwrap_or_default();
        let most = self.children.iter().map(|child| child.disorder).max().unwrap_or_default();
        let mut counts = vec![0; usize::from(most - least) + 1];
        for child in &self.children {
            counts[usize::from(child.disorder - least)] += 1;
        }
        let mut room = self.width;
        for (disorder, count) in (least..).zip(counts) {
            if count >= room {
                return (disorder, room);
            }
            room -= count;
        }
        (most, self.width)
    }

    fn keep_best(&mut self) {
        let (worst, mut room) = self.threshold();
        let (mut layer, mut links) =
            (Vec::with_capacity(self.width), Vec::with_capacity(self.width));
        for Child { parent, gap, disorder } in self.children.drain(..) {
            if disorder > worst || disorder == worst && room == 0 {
                continue;
            }
            let Position { mut homes, gap: former_gap, hash, .. } = self.layer[parent as usize];
            let tile = homes[usize::from(gap)];
            let hash = hash ^ hash_of(tile, gap) ^ hash_of(tile, former_gap);
            let slot = (hash >> 32) as usize & (self.seen.len() - 1);
            if std::mem::replace(&mut self.seen[slot], hash as u32 | 1) == hash as u32 | 1 {
                continue;
            }
            room -= usize::from(disorder == worst);
            homes.swap(gap.into(), former_gap.into());
            layer.push(Position { homes, gap, former_gap, disorder, hash });
            links.push(parent << 8 | u32::from(gap));
        }
        self.layer = layer;
        self.expanded = 0;
        self.trail.push(links);
    }

    fn way_to(&self, mut number: usize) -> Way {
        let mut way = Way::new();
        for links in self.trail.iter().rev() {
            way.push(links[number] as u8);
            number = links[number] as usize >> 8;
        }
        way.reverse();
        way
    }
}
