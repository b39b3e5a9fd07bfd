//! The empty cells that a finger has passed through, which make a piece of any shape.

use unjam_core::{Cell, Direction, Layout, Rect, Region};

use crate::common::Point;

/// A finger takes a cell once it is this far in.
const DEPTH: f32 = 0.3;
/// A quick finger is reported seldom, so its way is followed in steps of this length.
const STRIDE: f32 = 0.1;

pub struct Trace {
    cells: Vec<Cell>,
    /// The finger was last well within this cell, and is now at this point.
    cell: Cell,
    point: Point,
}

impl Trace {
    /// `None` unless the point is on an empty cell.
    pub fn new(start: Point, layout: &Layout) -> Option<Self> {
        let cell = start.cell();
        layout.has_room_for(cell.rect(), None).then(|| Self {
            cells: vec![cell],
            cell,
            point: start,
        })
    }

    pub fn region(&self) -> Option<Region> {
        Region::of(&self.cells)
    }

    pub fn follow(&mut self, to: Point, layout: &Layout) {
        let (from, strides) = (self.point, (self.point.distance(to) / STRIDE) as u16 + 1);
        for stride in 1..=strides {
            let share = f32::from(stride) / f32::from(strides);
            self.pass(
                Point { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share },
                layout,
            );
        }
        self.point = to;
    }

    fn pass(&mut self, point: Point, layout: &Layout) {
        let depth = |at: f32, own: i32| (at - (own + 1) as f32).max(own as f32 - at);
        let depths = [depth(point.x, self.cell.col), depth(point.y, self.cell.row)];
        if depths.iter().any(|&depth| (0.0..DEPTH).contains(&depth)) || point.cell() == self.cell {
            return;
        }
        // A finger that cuts through a corner means the whole square around it.
        let square = Rect::spanning(self.cell, point.cell());
        let is_one_step = square.length() == 2 && self.cells.contains(&self.cell);
        self.cell = point.cell();
        for cell in square.cells().filter(|_| is_one_step).chain([self.cell]) {
            let touches = Direction::ALL.iter().any(|&way| self.cells.contains(&cell.step(way)));
            if touches && !self.cells.contains(&cell) && layout.has_room_for(cell.rect(), None) {
                self.cells.push(cell);
            }
        }
    }
}
