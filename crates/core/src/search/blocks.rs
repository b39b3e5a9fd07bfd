//! The packing for pieces that slide both ways: up to 4 cells each, on a board of up to 64.
//!
//! Like pieces form one class, held as a bitboard of top-left cells, so exchanging two of them
//! gives the same key. A piece that the goal names is a class of its own, held as a cell number.

use super::Count;
use super::packing::{Arrival, Packing, ones};
use crate::{Cell, Direction, Motion, Position, Puzzle, Rect, Size};

const MOST_CLASSES: usize = 4;

struct Class {
    shape: Size,
    motion: Motion,
    is_named: bool,
    /// The cells of a piece whose top-left cell is cell 0.
    footprint: u64,
    /// Those cells by number, padded with zeros.
    offsets: [u32; 4],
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
        let mut offsets = [0; 4];
        ones(footprint).enumerate().for_each(|(index, cell)| offsets[index] = cell as u32);
        Self { shape, motion, is_named, footprint, offsets, origins, may_go, shift, mask }
    }

    /// The top-left cells of its pieces.
    #[inline(always)]
    fn pieces(&self, key: u64) -> u64 {
        let field = (key >> self.shift) & self.mask;
        if self.is_named { 1 << field } else { field }
    }

    /// What a piece at this cell adds to a key.
    #[inline(always)]
    fn weight(&self, cell: usize) -> u64 {
        (if self.is_named { cell as u64 } else { 1 << cell }) << self.shift
    }

    /// The top-left cells at which a piece would lie wholly within `free`.
    #[inline(always)]
    fn fits(&self, free: u64) -> u64 {
        let [_, a, b, c] = self.offsets;
        self.origins & free & (free >> a) & (free >> b) & (free >> c)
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
            assert!(self.classes.len() <= MOST_CLASSES, "no toy has more kinds of piece");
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
    #[inline(always)]
    fn spread(&self, class: &Class, cells: u64) -> u64 {
        let [up, right, down, left] = class.may_go;
        ((cells & up) >> self.cols)
            | ((cells & right) << 1)
            | ((cells & down) << self.cols)
            | ((cells & left) >> 1)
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
        let mut empty = self.floor;
        for class in &self.classes {
            // Pieces never overlap, so multiplying stamps each footprint without a carry.
            empty &= !(class.pieces(key) * class.footprint);
        }
        // The pieces of all classes go through one loop, which mispredicts less than one for each.
        let mut movable = [0; MOST_CLASSES];
        for (movable, class) in movable.iter_mut().zip(&self.classes) {
            *movable = class.pieces(key) & self.may_start(class, empty) & !resting;
        }
        let [first, second, third, fourth] = movable;
        for from in ones(first | second | third | fourth) {
            let index = (second >> from & 1) + 2 * (third >> from & 1) + 3 * (fourth >> from & 1);
            let class = &self.classes[index as usize];
            let without = key - class.weight(from);
            let mut unvisited = class.fits(empty | class.footprint << from) & !(1 << from);
            let (mut front, mut length) = (self.spread(class, 1 << from) & unvisited, 1);
            while front != 0 && length <= longest {
                for to in ones(front) {
                    emit(without + class.weight(to), to, length);
                }
                unvisited &= !front;
                (front, length) = (self.spread(class, front) & unvisited, length + 1);
            }
        }
    }

    /// The cells from which a piece has an empty cell beyond both ends of one of its edges.
    #[inline(always)]
    fn may_start(&self, class: &Class, empty: u64) -> u64 {
        let (height, width) = (class.shape.rows as usize * self.cols, class.shape.cols as usize);
        let across = empty & (empty >> (width - 1));
        let upright = empty & (empty >> (height - self.cols));
        let [up, right, down, left] = class.may_go;
        (up & (across << self.cols))
            | (down & (across >> height))
            | (left & (upright << 1))
            | (right & (upright >> width))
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
    fn successors(
        &self,
        keys: &[u64],
        arrivals: &[Arrival],
        count: Count,
        found: &mut Vec<(u64, Arrival)>,
    ) {
        for (&key, last) in keys.iter().zip(arrivals) {
            let (resting, longest) = match count {
                Count::Moves => (last.checked_sub(1).map_or(0, |cell| 1 << cell), usize::MAX),
                Count::Cells => (0, 1),
            };
            self.slides(key, resting, longest, |key, to, _| found.push((key, to as Arrival + 1)));
        }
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
