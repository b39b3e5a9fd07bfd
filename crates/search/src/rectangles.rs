//! The packing for Klotski and the card swap: up to four kinds of rectangle, of up to 4 cells each.
//!
//! Like pieces form one class, held as a bitboard of top-left cells, so exchanging two of them
//! gives the same key. A piece that the goal names is a class of its own, held as a cell number.

use std::hint::select_unpredictable;

use crate::Count;
use crate::mirror::{self, Mirror};
use crate::packing::{Arrival, BATCH, Packing, each_bit, flood, ones};

const MOST_CLASSES: usize = 4;

pub struct Rectangle {
    /// Its top-left cell.
    pub origin: usize,
    /// Rows and columns.
    pub shape: [usize; 2],
    /// Whether it may go up, right, down and left. A wall may not.
    pub ways: [bool; 4],
    pub goal: Option<usize>,
}

struct Class {
    shape: [usize; 2],
    ways: [bool; 4],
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
    fn new(rectangle: &Rectangle, [rows, cols]: [usize; 2], shift: u32) -> Self {
        let Rectangle { shape: shape @ [height, width], ways, .. } = *rectangle;
        let (down, across) = (rows - height + 1, cols - width + 1);
        let (not_last_row, not_last_col) =
            (corner([down - 1, across], cols), corner([down, across - 1], cols));
        let room = [not_last_row << cols, not_last_col, not_last_row, not_last_col << 1];
        let may_go = std::array::from_fn(|way| if ways[way] { room[way] } else { 0 });
        let (origins, is_named) = (corner([down, across], cols), rectangle.goal.is_some());
        let largest = if is_named { u64::from(origins.ilog2()) } else { origins };
        let footprint = corner(shape, cols);
        let mask = u64::MAX >> largest.max(1).leading_zeros();
        assert!(shift + mask.count_ones() <= u64::BITS, "both toys fit in a word");
        let mut offsets = [0; 4];
        ones(footprint).enumerate().for_each(|(index, cell)| offsets[index] = cell as u32);
        Self { shape, ways, is_named, footprint, offsets, origins, may_go, shift, mask }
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

/// A rectangle of cells at the top left of a board.
fn corner([height, width]: [usize; 2], cols: usize) -> u64 {
    (0..height).fold(0, |cells, row| cells | ((1 << width) - 1) << (row * cols))
}

/// The pieces of one position that can move.
#[derive(Clone, Copy, Default)]
struct Survey {
    key: u64,
    empty: u64,
    /// Their top-left cells.
    movable: u64,
    /// For each of those cells, the two bits of its class's number.
    class_bits: [u64; 2],
}

#[derive(Clone, Copy)]
struct Lifted<'a> {
    /// The key without it.
    key: u64,
    class: &'a Class,
    targets: u64,
}

pub struct Rectangles {
    cols: usize,
    /// The cells without a wall.
    floor: u64,
    classes: Vec<Class>,
    start: u64,
    goal: u64,
    goal_mask: u64,
    mirror: Mirror,
}

impl Rectangles {
    pub fn new(board @ [_, cols]: [usize; 2], pieces: &[Rectangle]) -> Self {
        let floor = corner(board, cols);
        let mut rectangles = Self {
            cols,
            floor,
            classes: Vec::new(),
            start: 0,
            goal: 0,
            goal_mask: 0,
            mirror: Mirror::NONE,
        };
        for rectangle in pieces {
            if rectangle.ways.contains(&true) {
                rectangles.add(board, rectangle);
            } else {
                rectangles.floor &= !(corner(rectangle.shape, cols) << rectangle.origin);
            }
        }
        if cols == mirror::COLS && rectangles.floor == floor {
            rectangles.mirror = rectangles.symmetry().unwrap_or(Mirror::NONE);
        }
        rectangles
    }

    /// The mirror, if it leaves the rules and the goal as they are.
    fn symmetry(&self) -> Option<Mirror> {
        let add = |mirror: Mirror, class: &Class| {
            let ([_, width], [_, right, _, left]) = (class.shape, class.ways);
            (width <= 2 && right == left).then(|| match class.is_named {
                true => mirror.with_cell_number(class.shift, width),
                false => mirror.with_bitboard(class.mask << class.shift, width),
            })
        };
        let mirror = self.classes.iter().try_fold(Mirror::NONE, add)?;
        (mirror.flip(self.goal) == self.goal).then_some(mirror)
    }

    fn add(&mut self, board: [usize; 2], rectangle: &Rectangle) {
        let is_alike = |class: &Class| {
            rectangle.goal.is_none()
                && !class.is_named
                && (class.shape, class.ways) == (rectangle.shape, rectangle.ways)
        };
        let index = self.classes.iter().position(is_alike).unwrap_or_else(|| {
            let shift = self.classes.last().map_or(0, |last| last.shift + last.mask.count_ones());
            self.classes.push(Class::new(rectangle, board, shift.next_multiple_of(4)));
            assert!(self.classes.len() <= MOST_CLASSES, "neither toy has more kinds of piece");
            self.classes.len() - 1
        });
        let class = &self.classes[index];
        self.start += class.weight(rectangle.origin);
        if let Some(goal) = rectangle.goal {
            self.goal += class.weight(goal);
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

    #[inline(always)]
    fn survey(&self, key: u64, resting: u64) -> Survey {
        let mut empty = self.floor;
        for class in &self.classes {
            // Pieces never overlap, so multiplying stamps each footprint without a carry.
            empty &= !(class.pieces(key) * class.footprint);
        }
        let mut movable = [0; MOST_CLASSES];
        for (movable, class) in movable.iter_mut().zip(&self.classes) {
            *movable = class.pieces(key) & self.may_start(class, empty) & !resting;
        }
        let [first, second, third, fourth] = movable;
        Survey {
            key,
            empty,
            movable: first | second | third | fourth,
            class_bits: [second | fourth, third | fourth],
        }
    }

    /// Takes a movable piece off the board. Its targets are all the cells where it would fit.
    #[inline(always)]
    fn lift(&self, survey: &Survey, from: usize) -> Lifted<'_> {
        let [low, high] = survey.class_bits.map(|bits| bits >> from & 1);
        let class = &self.classes[(low + 2 * high) as usize];
        let targets = class.fits(survey.empty | class.footprint << from);
        Lifted { key: survey.key - class.weight(from), class, targets }
    }

    /// The cells from which a piece has an empty cell beyond both ends of one of its edges. No edge is
    /// longer than two cells, so those are the cells from which it can move.
    #[inline(always)]
    fn may_start(&self, class: &Class, empty: u64) -> u64 {
        let (height, width) = (class.shape[0] * self.cols, class.shape[1]);
        let across = empty & (empty >> (width - 1));
        let upright = empty & (empty >> (height - self.cols));
        let [up, right, down, left] = class.may_go;
        (up & (across << self.cols))
            | (down & (across >> height))
            | (left & (upright << 1))
            | (right & (upright >> width))
    }
}

impl Packing for Rectangles {
    type Key = u64;

    fn start(&self) -> u64 {
        self.start
    }

    #[inline(always)]
    fn folded(&self, key: u64) -> u64 {
        key.min(self.mirror.flip(key))
    }

    fn is_goal(&self, key: u64) -> bool {
        key & self.goal_mask == self.goal
    }

    /// Each named piece must go to its goal, and whatever else covers that must make way.
    fn lower_bound(&self, key: u64, count: Count) -> usize {
        let (mut bound, mut goals, mut others) = (0, 0, 0u64);
        for class in &self.classes {
            if !class.is_named {
                others |= class.pieces(key) * class.footprint;
                continue;
            }
            let [at, goal] =
                [key, self.goal].map(|key| class.pieces(key).trailing_zeros() as usize);
            let distance = (at / self.cols).abs_diff(goal / self.cols)
                + (at % self.cols).abs_diff(goal % self.cols);
            bound += if count == Count::Moves { distance.min(1) } else { distance };
            goals |= 1 << goal;
        }
        // Both goals may lie under one piece, unless all pieces are single cells.
        let are_single = self.classes.iter().all(|class| class.footprint == 1);
        bound
            + ((goals & others).count_ones() as usize).min(if are_single { usize::MAX } else { 1 })
    }

    fn lookahead(&self, count: Count) -> usize {
        if count == Count::Moves { 4 } else { 16 }
    }

    /// The arrival is the moved piece's cell plus 1. Moving it again would be the same move.
    fn successors(
        &self,
        keys: &[u64],
        arrivals: &[Arrival],
        count: Count,
        found: &mut Vec<(u64, Arrival)>,
    ) {
        let (mut surveys, mut waiting, mut pieces) = ([Survey::default(); BATCH + 1], 0, 0);
        for (&key, last) in keys.iter().zip(arrivals) {
            let resting = select_unpredictable(
                count == Count::Moves && *last > 0,
                1 << (last.wrapping_sub(1) % 64),
                0,
            );
            surveys[waiting] = self.survey(key, resting);
            pieces += surveys[waiting].movable.count_ones() as usize;
            waiting += usize::from(surveys[waiting].movable != 0);
        }

        let (mut lifted, mut moves) = (Vec::with_capacity(pieces), 0);
        each_bit(
            &surveys,
            pieces,
            |survey| survey.movable,
            |survey, from| {
                let piece = self.lift(survey, from);
                let reached = flood(1 << from, count, |cells| {
                    self.spread(piece.class, cells) & piece.targets
                });
                moves += reached.count_ones() as usize - 1;
                lifted.push(Lifted { targets: reached ^ 1 << from, ..piece });
            },
        );

        found.reserve(moves);
        each_bit(
            &lifted,
            moves,
            |piece| piece.targets,
            |Lifted { key, class, .. }, to| {
                let key = key + class.weight(to);
                let (folded, flipped) = (self.folded(key), mirror::flip_cell(to, class.shape[1]));
                found.push((
                    folded,
                    select_unpredictable(folded == key, to, flipped) as Arrival + 1,
                ));
            },
        );
    }

    fn moves(&self, key: u64, mut emit: impl FnMut(u64, usize)) {
        let survey = self.survey(key, 0);
        for from in ones(survey.movable) {
            let Lifted { key, class, targets: mut unvisited } = self.lift(&survey, from);
            let (mut front, mut length) = (1 << from, 0);
            while front != 0 {
                unvisited &= !front;
                (front, length) = (self.spread(class, front) & unvisited, length + 1);
                ones(front).for_each(|to| emit(key + class.weight(to), length));
            }
        }
    }

    fn shift(&self, before: u64, after: u64) -> (usize, usize) {
        let only_in = |key: u64, other: u64| {
            let cells = self.classes.iter().map(|class| class.pieces(key) & !class.pieces(other));
            cells.sum::<u64>().trailing_zeros() as usize
        };
        (only_in(before, after), only_in(after, before))
    }
}
