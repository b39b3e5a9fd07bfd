//! Sorts pieces of any shape into classes, and finds where each could go on an empty board.
//!
//! A piece's place goes by its first cell in reading order, which no other piece can share.

use crate::key::Bitboard;

#[derive(Clone, Copy)]
pub struct Block {
    /// A bit for each of its cells.
    pub cells: u128,
    /// Whether it may go up, right, down and left. A wall may not.
    pub ways: [bool; 4],
    /// Where the first cell of some piece of its group must end.
    pub goal: Option<u32>,
    /// Pieces with the same number have the same shape, and may fill each other's goals.
    pub group: usize,
}

/// Pieces that may change places without changing the position.
#[derive(Clone)]
pub struct Class {
    /// The cells of a piece whose first cell is cell 0.
    pub footprint: u128,
    pub places: u128,
    /// The places from which it may go up, right, down and left.
    pub may_go: [u128; 4],
    pub starts: u128,
    /// Each of these places must end with one of its pieces.
    pub goals: u128,
    /// `None` for pieces that the goal does not speak of.
    group: Option<usize>,
}

impl Class {
    /// The width of a piece's field in a key.
    pub fn bits(&self) -> u32 {
        self.places.count_ones().next_power_of_two().ilog2().max(1)
    }

    /// Whether the goal says where all its pieces end.
    pub fn is_placed(&self) -> bool {
        self.goals.count() == self.starts.count()
    }

    /// The cells that pieces at these places cover.
    pub fn cover(&self, places: u128) -> u128 {
        self.footprint.cells().fold(0, |cells, offset| cells | places << offset)
    }

    /// Its places that overlap none of these cells.
    pub fn clear_of(&self, cells: u128) -> u128 {
        self.footprint.cells().fold(self.places, |places, offset| places & !(cells >> offset))
    }

    /// The places one step from these.
    pub fn spread(&self, places: u128, cols: u32) -> u128 {
        (0..4).fold(0, |reached, way| reached | stepped(places & self.may_go[way], way, cols))
    }

    /// Its places by their distance from these, nearest first.
    pub fn rings(&self, centre: u128, cols: u32) -> impl Iterator<Item = u128> {
        let mut unvisited = self.places;
        let wider = move |&ring: &u128| {
            unvisited &= !ring;
            Some(self.spread(ring, cols) & unvisited).filter(|&next| next != 0)
        };
        std::iter::successors(Some(centre), wider)
    }
}

/// Moves cells up, right, down or left. None may be at the edge on that side.
#[inline(always)]
pub fn stepped<B: Bitboard>(cells: B, way: usize, cols: u32) -> B {
    match way {
        0 => cells >> cols,
        1 => cells << 1,
        2 => cells << cols,
        _ => cells >> 1,
    }
}

#[derive(Clone)]
pub struct ShapePlan {
    pub cols: u32,
    pub cells: u32,
    /// The cells that no wall and no immovable piece covers.
    pub floor: u128,
    pub classes: Vec<Class>,
}

impl ShapePlan {
    /// `None` if walls and lanes leave some goal with no piece to fill it.
    pub fn new([rows, cols]: [usize; 2], blocks: &[Block]) -> Option<Self> {
        let (cols, cells) = (cols as u32, (rows * cols) as u32);
        let is_wall = |block: &&Block| !block.ways.contains(&true);
        let floor =
            blocks.iter().filter(is_wall).fold((1 << cells) - 1, |floor, wall| floor & !wall.cells);
        let mut plan = Self { cols, cells, floor, classes: Vec::new() };
        for block in blocks.iter().filter(|block| !is_wall(block)) {
            let is_wanted = blocks.iter().any(|it| it.group == block.group && it.goal.is_some());
            let own = plan.class_of(block, is_wanted.then_some(block.group));
            let is_alike = |class: &&mut Class| {
                (class.group, class.footprint, class.places, class.may_go)
                    == (own.group, own.footprint, own.places, own.may_go)
            };
            match plan.classes.iter_mut().find(is_alike) {
                Some(class) => class.starts |= own.starts,
                None => plan.classes.push(own),
            }
        }
        // Walls or lanes may part a group into several classes. No two of those share a place.
        for (group, goal) in blocks.iter().filter_map(|block| Some((block.group, block.goal?))) {
            let can_fill = |class: &&mut Class| {
                class.group == Some(group) && class.places >> goal & 1 == 1 && !class.is_placed()
            };
            plan.classes.iter_mut().find(can_fill)?.goals |= 1 << goal;
        }
        Some(plan)
    }

    fn class_of(&self, &Block { cells, ways, .. }: &Block, group: Option<usize>) -> Class {
        let (footprint, starts) = (cells >> cells.first(), 1 << cells.first());
        let mut class =
            Class { footprint, places: starts, may_go: [0; 4], starts, goals: 0, group };
        let row = (1 << self.cols) - 1;
        let col: u128 = (0..self.cells).step_by(self.cols as usize).map(|cell| 1 << cell).sum();
        let edges = [row, col << (self.cols - 1), row << (self.cells - self.cols), col];

        let mut waiting = vec![cells];
        while let Some(cells) = waiting.pop() {
            for way in (0..4).filter(|&way| ways[way] && cells & edges[way] == 0) {
                let next = stepped(cells, way, self.cols);
                if next & !self.floor == 0 {
                    class.may_go[way] |= 1 << cells.first();
                    waiting.extend((class.places >> next.first() & 1 == 0).then_some(next));
                    class.places |= 1 << next.first();
                }
            }
        }
        class
    }

    pub fn key_bits(&self) -> u32 {
        self.classes.iter().map(|class| class.bits() * class.starts.count_ones()).sum()
    }

    pub fn empty_cells(&self) -> usize {
        let covered = self.classes.iter().map(|class| class.cover(class.starts).count());
        self.floor.count() - covered.sum::<usize>()
    }

    /// The places where a piece may end: its class's goals, and for one that they can do without,
    /// those that leave every goal free.
    pub fn ends(&self, class: &Class) -> u128 {
        let wanted = self.classes.iter().fold(0, |cells, other| cells | other.cover(other.goals));
        class.goals | if class.is_placed() { 0 } else { class.clear_of(wanted) }
    }

    /// For each cell, the fewest steps from there to where the class may end.
    pub fn distances(&self, class: &Class) -> Vec<u8> {
        let mut distances = vec![0; self.cells as usize];
        for (distance, ring) in (0..).zip(class.rings(self.ends(class), self.cols)) {
            ring.cells().for_each(|cell| distances[cell as usize] = distance);
        }
        distances
    }
}
