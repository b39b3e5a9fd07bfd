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
    /// Where its first cell must end.
    pub goal: Option<u32>,
}

/// Pieces that may change places without changing the position.
pub struct Class {
    /// The cells of a piece whose first cell is cell 0.
    pub footprint: u128,
    pub places: u128,
    /// The places from which it may go up, right, down and left.
    pub may_go: [u128; 4],
    pub starts: u128,
    /// A piece that has one is a class of its own.
    pub goal: Option<u32>,
}

impl Class {
    /// The width of a piece's field in a key.
    pub fn bits(&self) -> u32 {
        self.places.count_ones().next_power_of_two().ilog2().max(1)
    }

    /// The places one step from these.
    fn spread(&self, places: u128, cols: u32) -> u128 {
        (0..4).fold(0, |reached, way| reached | stepped(places & self.may_go[way], way, cols))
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

pub struct ShapePlan {
    pub cols: u32,
    pub cells: u32,
    /// The cells that no wall and no immovable piece covers.
    pub floor: u128,
    pub classes: Vec<Class>,
}

impl ShapePlan {
    pub fn new([rows, cols]: [usize; 2], blocks: &[Block]) -> Self {
        let (cols, cells) = (cols as u32, (rows * cols) as u32);
        let is_wall = |block: &&Block| !block.ways.contains(&true);
        let floor =
            blocks.iter().filter(is_wall).fold((1 << cells) - 1, |floor, wall| floor & !wall.cells);
        let mut plan = Self { cols, cells, floor, classes: Vec::new() };
        for block in blocks.iter().filter(|block| !is_wall(block)) {
            let own = plan.class_of(block);
            let is_alike = |class: &&mut Class| {
                class.goal.or(own.goal).is_none()
                    && (class.footprint, class.places, class.may_go)
                        == (own.footprint, own.places, own.may_go)
            };
            match plan.classes.iter_mut().find(is_alike) {
                Some(class) => class.starts |= own.starts,
                None => plan.classes.push(own),
            }
        }
        plan
    }

    fn class_of(&self, &Block { cells, ways, goal }: &Block) -> Class {
        let (footprint, starts) = (cells >> cells.first(), 1 << cells.first());
        let mut class = Class { footprint, places: starts, may_go: [0; 4], starts, goal };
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

    /// The places where a class may end: its goal, or else those that leave every goal free.
    fn ends(&self, class: &Class) -> u128 {
        let others = self
            .classes
            .iter()
            .filter(|other| other.goal.is_some() && !std::ptr::eq(*other, class));
        let taken =
            others.fold(0, |taken, other| taken | other.footprint << other.goal.unwrap_or(0));
        let wanted = class.places & class.goal.map_or(!0, |goal| 1 << goal);
        wanted.cells().filter(|cell| class.footprint << cell & taken == 0).map(u128::of).sum()
    }

    /// For each cell, the fewest steps from there to where the class may end.
    pub fn distances(&self, class: &Class) -> Vec<u8> {
        let mut distances = vec![0; self.cells as usize];
        let (mut front, mut unvisited, mut distance) = (self.ends(class), class.places, 0);
        while front != 0 {
            front.cells().for_each(|cell| distances[cell as usize] = distance);
            unvisited &= !front;
            (front, distance) = (class.spread(front, self.cols) & unvisited, distance + 1);
        }
        distances
    }
}
