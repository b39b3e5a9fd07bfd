//! The cells that a piece covers, whatever its shape.

use serde::{Deserialize, Serialize};

use super::geometry::{Cell, Direction, Rect, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Region {
    /// The rectangle around it.
    pub rect: Rect,
    /// A bit for each cell of that rectangle that it lacks, in reading order.
    pub(super) notches: u128,
}

impl From<Rect> for Region {
    fn from(rect: Rect) -> Self {
        Self { rect, notches: 0 }
    }
}

impl Region {
    /// `None` for no cells, and for cells that no board could hold.
    pub fn of(cells: &[Cell]) -> Option<Self> {
        let around = |rect: Rect, cell: &Cell| {
            let (origin, last) = (rect.origin(), rect.last());
            Rect::spanning(
                Cell::new(origin.row.min(cell.row), origin.col.min(cell.col)),
                Cell::new(last.row.max(cell.row), last.col.max(cell.col)),
            )
        };
        let rect = cells.iter().fold(cells.first()?.rect(), around);
        if rect.size().area() > u128::BITS as i32 {
            return None;
        }
        let lacking = rect.cells().enumerate().filter(|(_, cell)| !cells.contains(cell));
        Some(Self { rect, notches: lacking.map(|(bit, _)| 1 << bit).sum() })
    }

    pub fn is_rectangle(self) -> bool {
        self.notches == 0
    }

    /// The top-left cell of its rectangle, which it may not cover.
    pub fn origin(self) -> Cell {
        self.rect.origin()
    }

    /// Its first cell in reading order, which tells it from every other piece on the board.
    pub fn first(self) -> Cell {
        Cell::new(self.rect.row, self.rect.col + self.notches.trailing_ones() as i32)
    }

    pub fn moved_to(self, origin: Cell) -> Self {
        Self { rect: self.rect.moved_to(origin), ..self }
    }

    /// The same shape with its first cell here.
    pub fn starting_at(self, first: Cell) -> Self {
        self.moved_to(Cell::new(first.row, first.col - self.notches.trailing_ones() as i32))
    }

    /// The same shape in the top-left corner of a board.
    pub fn shape(self) -> Self {
        self.moved_to(Cell::default())
    }

    pub fn step(self, direction: Direction) -> Self {
        self.moved_to(self.origin().step(direction))
    }

    pub fn contains(self, cell: Cell) -> bool {
        let within = Cell::new(cell.row - self.rect.row, cell.col - self.rect.col);
        self.rect.contains(cell)
            && (self.is_rectangle() || self.notches >> self.rect.size().index(within) & 1 == 0)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.rect.overlaps(other.rect)
            && (self.notches | other.notches == 0 || self.cells().any(|cell| other.contains(cell)))
    }

    /// Its cells in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.rect.cells().filter(move |&cell| self.contains(cell))
    }

    /// A bit for each of its cells, on a board that holds it.
    pub(crate) fn bits(self, board: Size) -> u128 {
        let Rect { height, width, .. } = self.rect;
        let row =
            |row: i32| (!self.notches >> (row * width) & ((1 << width) - 1)) << (row * board.cols);
        (0..height).map(row).sum::<u128>() << board.index(self.origin())
    }

    /// Where it lies once its board has had a quarter turn clockwise.
    pub fn turned(self, board: Size) -> Self {
        let cells = Vec::from_iter(self.cells().map(|cell| cell.rect().turned(board).origin()));
        Self::of(&cells).unwrap_or(self.rect.turned(board).into())
    }

    /// The first cell that is not joined to its very first one, side to side.
    pub fn detached(self) -> Option<Cell> {
        Some(self.parts(|_| true).get(1)?.first())
    }

    /// The parts that it falls into, in reading order, if only some neighbours hold together. Each
    /// pair comes with its upper or left cell first.
    pub fn parts(self, are_joined: impl Fn([Cell; 2]) -> bool) -> Vec<Self> {
        let mut parts: Vec<Self> = Vec::new();
        for first in self.cells() {
            if parts.iter().any(|part| part.contains(first)) {
                continue;
            }
            let (mut joined, mut next) = (vec![first], 0);
            while let Some(&cell) = joined.get(next) {
                for other in Direction::ALL.map(|direction| cell.step(direction)) {
                    if self.contains(other)
                        && !joined.contains(&other)
                        && are_joined([cell.min(other), cell.max(other)])
                    {
                        joined.push(other);
                    }
                }
                next += 1;
            }
            parts.extend(Self::of(&joined));
        }
        parts
    }

    /// The largest rectangle within it, which is where a mark on it goes.
    pub fn core(self) -> Rect {
        let mut core = self.first().rect();
        for (first, last) in
            self.cells().flat_map(|first| self.cells().map(move |last| (first, last)))
        {
            let rect = Rect::spanning(first, last);
            if rect.size().area() > core.size().area()
                && rect.cells().all(|cell| self.contains(cell))
            {
                core = rect;
            }
        }
        core
    }
}
