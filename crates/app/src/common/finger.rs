//! Places on the board, and one finger's way across it. All lengths are in cells.

use unjam_core::{Cell, Direction, Rect, Size};

/// A finger that stays this close to where it landed is tapping.
const TAP_RADIUS: f32 = 0.22;

/// Measured from the top-left corner of the first cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn centre_of(rect: Rect) -> Self {
        let Rect { row, col, height, width } = rect;
        Self { x: col as f32 + width as f32 / 2.0, y: row as f32 + height as f32 / 2.0 }
    }

    /// Where this point of a board that is drawn turned lies on the board itself.
    pub fn turned_back(self, board: Size, turns: u8) -> Self {
        let (Self { x, y }, rows, cols) = (self, board.rows as f32, board.cols as f32);
        match turns % 4 {
            0 => self,
            1 => Self { x: y, y: rows - x },
            2 => Self { x: cols - x, y: rows - y },
            _ => Self { x: cols - y, y: x },
        }
    }

    pub(crate) fn cell(self) -> Cell {
        Cell::new(self.y.floor() as i32, self.x.floor() as i32)
    }

    pub(crate) fn nearest_corner(self) -> Cell {
        Self { x: self.x + 0.5, y: self.y + 0.5 }.cell()
    }

    pub(crate) fn distance(self, other: Self) -> f32 {
        (self.x - other.x).hypot(self.y - other.y)
    }

    pub(crate) fn is_off(self, board: Size, margin: f32) -> bool {
        let is_outside = |at: f32, side: i32| at < -margin || at > side as f32 + margin;
        is_outside(self.x, board.cols) || is_outside(self.y, board.rows)
    }

    pub(crate) fn is_past(self, side: Direction, board: Size) -> bool {
        match side {
            Direction::Up => self.y < 0.0,
            Direction::Right => self.x > board.cols as f32,
            Direction::Down => self.y > board.rows as f32,
            Direction::Left => self.x < 0.0,
        }
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Self { x: cell.col as f32, y: cell.row as f32 }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Finger {
    pub start: Point,
    pub now: Point,
    pub is_drag: bool,
}

impl Finger {
    pub fn at(start: Point) -> Self {
        Self { start, now: start, is_drag: false }
    }

    pub fn move_to(&mut self, point: Point) {
        self.now = point;
        self.is_drag |= point.distance(self.start) > TAP_RADIUS;
    }

    pub fn travel(&self) -> Point {
        Point { x: self.now.x - self.start.x, y: self.now.y - self.start.y }
    }

    /// The way that it has mostly gone.
    pub fn heading(&self) -> Direction {
        let Point { x, y } = self.travel();
        match (x.abs() > y.abs(), x > 0.0, y > 0.0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        }
    }

    /// Where it has pulled a corner that began at `origin`.
    pub fn dragged(&self, origin: Cell) -> Point {
        let (origin, travel) = (Point::from(origin), self.travel());
        Point { x: origin.x + travel.x, y: origin.y + travel.y }
    }
}

/// A piece of the board under the finger.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Carried {
    pub piece: usize,
    pub corner: Point,
}
