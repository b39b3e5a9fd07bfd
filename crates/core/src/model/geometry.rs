//! Cells, rectangles and directions. Rows and columns count from 0.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Cell {
    pub row: i32,
    pub col: i32,
}

impl Cell {
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    pub fn step(self, direction: Direction) -> Self {
        let (rows, cols) = direction.delta();
        Self::new(self.row + rows, self.col + cols)
    }

    /// Counts the steps from one cell to the other.
    pub fn distance(self, other: Self) -> i32 {
        (self.row - other.row).abs() + (self.col - other.col).abs()
    }

    pub fn rect(self) -> Rect {
        Size::CELL.at(self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Size {
    pub rows: i32,
    pub cols: i32,
}

impl Size {
    pub const CELL: Self = Self::new(1, 1);

    pub const fn new(rows: i32, cols: i32) -> Self {
        Self { rows, cols }
    }

    pub fn area(self) -> i32 {
        self.rows * self.cols
    }

    pub fn turned(self) -> Self {
        Self::new(self.cols, self.rows)
    }

    pub fn has_sides_within(self, sides: RangeInclusive<i32>) -> bool {
        sides.contains(&self.rows) && sides.contains(&self.cols)
    }

    /// Each place where a piece of this size covers a cell, first the one that starts there.
    pub fn covering(self, cell: Cell) -> impl Iterator<Item = Rect> {
        let parts = self.bounds().cells();
        parts.map(move |part| self.at(Cell::new(cell.row - part.row, cell.col - part.col)))
    }

    pub fn at(self, cell: Cell) -> Rect {
        Rect::new(cell.row, cell.col, self.rows, self.cols)
    }

    /// The rectangle of a whole board of this size.
    pub fn bounds(self) -> Rect {
        self.at(Cell::default())
    }

    /// The cell's number in reading order.
    pub fn index(self, cell: Cell) -> usize {
        (cell.row * self.cols + cell.col) as usize
    }

    /// The cell with that number.
    pub fn cell(self, index: usize) -> Cell {
        Cell::new(index as i32 / self.cols, index as i32 % self.cols)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Rect {
    pub row: i32,
    pub col: i32,
    pub height: i32,
    pub width: i32,
}

impl Rect {
    pub const fn new(row: i32, col: i32, height: i32, width: i32) -> Self {
        Self { row, col, height, width }
    }

    /// The smallest rectangle that holds both cells.
    pub fn spanning(a: Cell, b: Cell) -> Self {
        let size = Size::new((a.row - b.row).abs() + 1, (a.col - b.col).abs() + 1);
        size.at(Cell::new(a.row.min(b.row), a.col.min(b.col)))
    }

    pub fn origin(self) -> Cell {
        Cell::new(self.row, self.col)
    }

    /// The bottom-right cell.
    pub fn last(self) -> Cell {
        Cell::new(self.row + self.height - 1, self.col + self.width - 1)
    }

    pub fn size(self) -> Size {
        Size::new(self.height, self.width)
    }

    pub fn moved_to(self, origin: Cell) -> Self {
        self.size().at(origin)
    }

    pub fn step(self, direction: Direction) -> Self {
        self.moved_to(self.origin().step(direction))
    }

    pub fn length(self) -> i32 {
        self.height.max(self.width)
    }

    pub fn is_horizontal(self) -> bool {
        self.width > self.height
    }

    pub fn contains(self, cell: Cell) -> bool {
        (self.row..self.row + self.height).contains(&cell.row)
            && (self.col..self.col + self.width).contains(&cell.col)
    }

    pub fn encloses(self, other: Self) -> bool {
        self.contains(other.origin()) && self.contains(other.last())
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.row < other.row + other.height
            && other.row < self.row + self.height
            && self.col < other.col + other.width
            && other.col < self.col + self.width
    }

    /// Its cells in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height * self.width)
            .map(move |n| Cell::new(self.row + n / self.width, self.col + n % self.width))
    }

    /// The nearest place for this rectangle on a board.
    pub fn clamped(self, board: Size) -> Self {
        let row = self.row.min(board.rows - self.height).max(0);
        self.moved_to(Cell::new(row, self.col.min(board.cols - self.width).max(0)))
    }

    /// Where it lies once its board has had a quarter turn clockwise.
    pub fn turned(self, board: Size) -> Self {
        Self::new(self.col, board.rows - self.row - self.height, self.width, self.height)
    }
}

/// A way to slide, and the side of the board that lies that way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    /// These run clockwise.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The change in row and column.
    pub fn delta(self) -> (i32, i32) {
        match self {
            Self::Up => (-1, 0),
            Self::Right => (0, 1),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
        }
    }

    pub fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    pub fn turned(self) -> Self {
        match self {
            Self::Up => Self::Right,
            Self::Right => Self::Down,
            Self::Down => Self::Left,
            Self::Left => Self::Up,
        }
    }

    pub fn opposite(self) -> Self {
        self.turned().turned()
    }

    pub fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Right => 'R',
            Self::Down => 'D',
            Self::Left => 'L',
        }
    }

    /// Spells the side as options and links do.
    pub fn side_name(self) -> &'static str {
        match self {
            Self::Up => "top",
            Self::Right => "right",
            Self::Down => "bottom",
            Self::Left => "left",
        }
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter)
    }

    pub fn from_side_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|side| side.side_name() == name)
    }
}

/// The gap in the rim. Its lane is a row on the left or right side, and a column otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exit {
    pub side: Direction,
    pub lane: i32,
}

impl Exit {
    /// The exits at the two ends of a car's lane.
    pub fn in_line_with(rect: Rect) -> impl Iterator<Item = Self> {
        let facing = Direction::ALL.map(|side| Self::facing(side, rect));
        facing.into_iter().filter(move |exit| exit.is_in_line_with(rect))
    }

    /// The exit on `side` that lines up with `rect`.
    pub fn facing(side: Direction, rect: Rect) -> Self {
        Self { side, lane: if side.is_horizontal() { rect.row } else { rect.col } }
    }

    /// Every place for an exit of this width.
    pub fn all(board: Size, width: i32) -> impl Iterator<Item = Self> {
        Direction::ALL.into_iter().flat_map(move |side| {
            (0..=Self { side, lane: 0 }.lanes(board) - width).map(move |lane| Self { side, lane })
        })
    }

    /// How many lanes meet this exit's side.
    pub fn lanes(self, board: Size) -> i32 {
        if self.side.is_horizontal() { board.rows } else { board.cols }
    }

    /// Whether a car lies in the exit's lane, along it.
    pub fn is_in_line_with(self, rect: Rect) -> bool {
        rect.length() > 1
            && rect.is_horizontal() == self.side.is_horizontal()
            && Self::facing(self.side, rect) == self
    }

    /// Where a piece of this shape touches the exit.
    pub fn doorstep(self, shape: Size, board: Size) -> Rect {
        shape.at(match self.side {
            Direction::Up => Cell::new(0, self.lane),
            Direction::Right => Cell::new(self.lane, board.cols - shape.cols),
            Direction::Down => Cell::new(board.rows - shape.rows, self.lane),
            Direction::Left => Cell::new(self.lane, 0),
        })
    }

    /// The cells between a piece in the lane and the exit.
    pub fn distance(self, rect: Rect, board: Size) -> i32 {
        let doorstep = self.doorstep(rect.size(), board);
        doorstep.origin().distance(rect.origin())
    }
}

/// This text is for people, so it counts from 1.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row + 1, self.col + 1)
    }
}
