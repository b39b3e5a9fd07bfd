//! A toy that has every tile, and one spare cell outside a corner. The board has a row or column
//! more for that cell, and walls fill the rest of it.

use crate::model::{Cell, Direction, Exit, Goal, Layout, Piece, Rect, Size, Toy};

/// Stands for a wall in the order of the tiles.
pub const NO_TILE: u8 = u8::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parking {
    pub cell: Cell,
    /// The cell beside it, whose tile is the only one that can park.
    pub corner: Cell,
}

impl Layout {
    /// The cells that the tiles end on, with the gap if it ends among them.
    pub fn tile_area(&self) -> Rect {
        let order = self.tile_order().unwrap_or_default();
        let is_open = |line: Rect| {
            line.cells().all(|cell| order.get(self.size.index(cell)) != Some(&NO_TILE))
        };
        let Size { rows, cols } = self.size;
        let areas = [
            self.size.bounds(),
            Rect::new(0, 0, rows - 1, cols),
            Rect::new(1, 0, rows - 1, cols),
            Rect::new(0, 0, rows, cols - 1),
            Rect::new(0, 1, rows, cols - 1),
        ];
        // A lone wall leaves two such areas, and the parking place tells which is meant.
        let lacks_gap = |area: &Rect| area.cells().all(|cell| order[self.size.index(cell)] != 0);
        let mut open = areas.into_iter().filter(|&area| is_open(area));
        open.find(|area| *area == areas[0] || lacks_gap(area)).unwrap_or(areas[0])
    }

    pub fn parking(&self) -> Option<Parking> {
        let cell = self.size.cell(self.tile_order()?.iter().position(|&number| number == 0)?);
        let area = self.tile_area();
        let corner =
            Direction::ALL.map(|way| cell.step(way)).into_iter().find(|&it| area.contains(it))?;
        (!area.contains(cell)).then_some(Parking { cell, corner })
    }

    /// The parking place as a gap in the rim of the tiles' own area.
    pub fn parking_place(&self) -> Option<Exit> {
        let (Parking { cell, corner }, area) = (self.parking()?, self.tile_area());
        let side = Direction::ALL.into_iter().find(|&way| corner.step(way) == cell)?;
        Some(Exit::facing(side, Cell::new(corner.row - area.row, corner.col - area.col).rect()))
    }

    /// A board of tiles that has only its walls, with the numbers in reading order as its goal.
    /// `None` unless the place is at a corner, and the board is then of a size that tiles may have.
    pub fn with_parking(area: Size, place: Exit) -> Option<Self> {
        let (down, across) = place.side.delta();
        let size = Size::new(area.rows + down.abs(), area.cols + across.abs());
        let is_at_corner = [0, place.lanes(area) - 1].contains(&place.lane);
        let rules = Toy::Tiles.rules();
        (is_at_corner && rules.allows_size(area) && rules.allows_size(size)).then_some(())?;

        let area = area.at(Cell::new((-down).max(0), (-across).max(0)));
        let parking = place.doorstep(Size::CELL, size).origin();
        let (mut numbers, mut walls) = (1.., Vec::new());
        let order = size.bounds().cells().map(|cell| match cell {
            _ if area.contains(cell) => numbers.next().unwrap_or_default(),
            _ if cell == parking => 0,
            _ => {
                walls.push(Piece::wall(cell));
                NO_TILE
            }
        });
        Some(Self { size, goal: Goal::Order(order.collect()), pieces: walls, hides_labels: false })
    }
}

impl Exit {
    /// Every place beside a corner.
    pub fn at_corners(board: Size) -> impl Iterator<Item = Self> {
        Self::all(board, 1).filter(move |place| [0, place.lanes(board) - 1].contains(&place.lane))
    }
}
