//! The packing for pieces that slide both ways, on a board of up to 64 cells.
//!
//! Like pieces form one class, held as a bitboard of top-left cells, so exchanging two of them
//! gives the same key. A piece that the goal names is a class of its own, held as a cell number.

use super::Count;
use super::packing::{Arrival, Packing, ones};
use crate::{Cell, Direction, Motion, Position, Puzzle, Rect, Size};

struct Class {
    shape: Size,
    motion: Motion,
    is_named: bool,
    /// The cells of a piece whose top-left cell is cell 0.
    footprint: u64,
    /// The top-left cells that keep the piece on the board.
    origins: u64,
    /// Those from which it may go up, right, down and left.
    may_go: [u64; 4],
    shift: u32,
    mask: u64,
}

impl Class {
    fn new(shape: Size, motion: Motion, is_named: bool, board: Size, shift: u32) -> Self {
        let room = Size::new(board.rows - shape.rows + 1, board.cols - shape.cols + 1).bounds();
        let may_go = Direction::ALL.map(|direction| {
            let goes =
                |cell: &Cell| motion.allows(direction) && room.contains(cell.step(direction));
            bitboard(board, room.cells().filter(goes))
        });
        let origins = bitboard(board, room.cells());
        let largest = if is_named { u64::from(origins.ilog2()) } else { origins };
        let footprint = bitboard(board, shape.bounds().cells());
        let mask = u64::MAX >> largest.max(1).leading_zeros();
        assert!(shift + mask.count_ones() <= u64::BITS, "every toy's position fits in a word");
        Self { shape, motion, is_named, footprint, origins, may_go, shift, mask }
    }

    /// The top-left cells of its pieces.
    fn pieces(&self, key: u64) -> u64 {
        let field = (key >> self.shift) & self.mask;
        if self.is_named { 1 << field } else { field }
    }

    /// What a piece at this cell adds to a key.
    fn weight(&self, cell: usize) -> u64 {
        (if self.is_named { cell as u64 } else { 1 << cell }) << self.shift
    }

    /// The top-left cells at which a piece would lie wholly within `free`.
    fn fits(&self, free: u64) -> u64 {
        ones(self.footprint).fold(self.origins, |fits, offset| fits & (free >> offset))
    }
}

fn bitboard(board: Size, cells: impl Iterator<Item = Cell>) -> u64 {
    cells.fold(0, |bits, cell| bits | 1 << board.index(cell))
}

pub struct Blocks {
    cols: usize,
    /// The cells without a wall.
    floor: u64,
    classes: Vec<Class>,
    start: u64,
    goal: u64,
    goal_mask: u64,
}

impl Blocks {
    pub fn new(puzzle: &Puzzle, position: &Position) -> Self {
        let board = puzzle.layout().size;
        let mut blocks = Self {
            cols: board.cols as usize,
            floor: bitboard(board, board.bounds().cells()),
            classes: Vec::new(),
            start: 0,
            goal: 0,
            goal_mask: 0,
        };
        for piece in puzzle.pieces() {
            let goal = puzzle.goal().iter().find(|goal| goal.0 == piece).map(|goal| goal.1);
            match (puzzle.rect(position, piece), puzzle.motion(piece)) {
                (Some(rect), Motion::Fixed) => blocks.floor &= !bitboard(board, rect.cells()),
                (Some(rect), motion) => blocks.add_piece(board, rect, motion, goal),
                (None, _) => {}
            }
        }
        blocks
    }

    fn add_piece(&mut self, board: Size, rect: Rect, motion: Motion, goal: Option<Cell>) {
        let is_alike = |class: &Class| {
            goal.is_none()
                && !class.is_named
                && (class.shape, class.motion) == (rect.size(), motion)
        };
        let index = self.classes.iter().position(is_alike).unwrap_or_else(|| {
            let shift = self.classes.last().map_or(0, |last| last.shift + last.mask.count_ones());
            self.classes.push(Class::new(rect.size(), motion, goal.is_some(), board, shift));
            self.classes.len() - 1
        });
        let class = &self.classes[index];
        self.start += class.weight(board.index(rect.origin()));
        if let Some(goal) = goal {
            self.goal += class.weight(board.index(goal));
            self.goal_mask |= class.mask << class.shift;
        }
    }

    /// The cells one step from `cells`, for a piece of this class.
    fn spread(&self, class: &Class, cells: u64) -> u64 {
        let [up, right, down, left] = class.may_go.map(|allowed| cells & allowed);
        (up >> self.cols) | (right << 1) | (down << self.cols) | (left >> 1)
    }

    /// Calls `emit` with the new key, cell and length of each slide of up to `longest` cells, for
    /// every piece but those at `resting`.
    #[inline(always)]
    fn slides(
        &self,
        key: u64,
        resting: u64,
        longest: usize,
        mut emit: impl FnMut(u64, usize, usize),
    ) {
        // Pieces never overlap, so multiplying stamps each footprint without a carry.
        let covered = self.classes.iter().map(|class| class.pieces(key) * class.footprint);
        let empty = covered.fold(self.floor, |empty, cells| empty & !cells);
        for class in &self.classes {
            let Size { rows, cols } = class.shape;
            // A piece can start only where the first cell of its leading edge is empty.
            let [up, right, down, left] = class.may_go;
            let hopeful = (up & (empty << self.cols))
                | (right & (empty >> cols))
                | (down & (empty >> (rows as usize * self.cols)))
                | (left & (empty << 1));
            for from in ones(class.pieces(key) & hopeful & !resting) {
                let without = key - class.weight(from);
                let mut unvisited = class.fits(empty | class.footprint << from) & !(1 << from);
                let mut front = 1 << from;
                for length in 1..=longest {
                    front = self.spread(class, front) & unvisited;
                    ones(front).for_each(|to| emit(without + class.weight(to), to, length));
                    unvisited &= !front;
                    if front == 0 || unvisited == 0 {
                        break;
                    }
                }
            }
        }
    }
}

impl Packing for Blocks {
    type Key = u64;

    fn start(&self) -> u64 {
        self.start
    }

    fn is_goal(&self, key: u64) -> bool {
        key & self.goal_mask == self.goal
    }

    /// The arrival is the moved piece's cell plus 1. Moving it again would be the same move.
    #[inline(always)]
    fn successors(
        &self,
        key: u64,
        last: Arrival,
        count: Count,
        mut emit: impl FnMut(u64, Arrival),
    ) {
        let (resting, longest) = match count {
            Count::Moves => (last.checked_sub(1).map_or(0, |cell| 1 << cell), usize::MAX),
            Count::Cells => (0, 1),
        };
        self.slides(key, resting, longest, |key, to, _| emit(key, to as Arrival + 1));
    }

    fn moves(&self, key: u64, mut emit: impl FnMut(u64, usize)) {
        self.slides(key, 0, usize::MAX, |key, _, length| emit(key, length));
    }

    fn shift(&self, before: u64, after: u64) -> (Cell, Cell) {
        let only_in = |key: u64, other: u64| {
            let cells = self.classes.iter().map(|class| class.pieces(key) & !class.pieces(other));
            let index = cells.sum::<u64>().trailing_zeros() as usize;
            Cell::new((index / self.cols) as i32, (index % self.cols) as i32)
        };
        (only_in(before, after), only_in(after, before))
    }
}
