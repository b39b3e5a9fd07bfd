//! A checked layout, with what the rules need to know about each piece.

use crate::model::{Cell, Fault, Goal, Layout, Rect};
use crate::toys::Motion;

/// Where a target's top-left corner must end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Home {
    pub piece: usize,
    pub cell: Cell,
}

#[derive(Clone, Debug)]
pub struct Puzzle {
    layout: Layout,
    homes: Vec<Home>,
    /// For a car ahead of the target, the place from which it drives out.
    way_out: Vec<Option<Cell>>,
}

impl Puzzle {
    /// The one conversion from a layout. The error holds every fault, and at least one.
    pub fn new(layout: Layout) -> Result<Self, Vec<Fault>> {
        let faults = faults(&layout);
        if !faults.is_empty() {
            return Err(faults);
        }
        let homes = homes(&layout).ok_or_else(|| vec![Fault::NoTarget])?;
        let way_out = layout.pieces.iter().map(|piece| way_out(&layout, piece.rect)).collect();
        Ok(Self { layout, homes, way_out })
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// In the order of the layout's targets, or of its tiles.
    pub fn homes(&self) -> &[Home] {
        &self.homes
    }

    pub fn home_of(&self, piece: usize) -> Option<Cell> {
        self.homes.iter().find(|home| home.piece == piece).map(|home| home.cell)
    }

    pub fn motion(&self, piece: usize) -> Motion {
        let piece = &self.layout.pieces[piece];
        if piece.is_wall {
            return Motion::Fixed;
        }
        self.layout.toy.rules().motion_of(piece.rect.size())
    }

    /// Whether a piece pushes those in front of it.
    pub fn pushes(&self) -> bool {
        self.layout.toy.pushes()
    }

    pub fn rect_at(&self, piece: usize, origin: Cell) -> Rect {
        self.layout.pieces[piece].rect.moved_to(origin)
    }

    pub(crate) fn way_out(&self, piece: usize) -> Option<Cell> {
        self.way_out[piece]
    }

    pub(crate) fn pieces(&self) -> std::ops::Range<usize> {
        0..self.layout.pieces.len()
    }
}

/// Every fault of a layout, those of single pieces first.
fn faults(layout: &Layout) -> Vec<Fault> {
    let Layout { toy, size, ref pieces, .. } = *layout;
    if !toy.rules().allows_size(size) {
        return vec![Fault::Size { toy, size }];
    }
    let mut faults = Vec::new();
    for (index, piece) in pieces.iter().enumerate() {
        let rect = piece.rect;
        if layout.kind(index).is_none() {
            faults.push(Fault::Shape { toy, label: piece.label.clone(), rect });
        } else if !size.bounds().encloses(rect) {
            faults.push(Fault::OffBoard { rect });
        }
        if let Some(other) = pieces[..index].iter().find(|other| other.rect.overlaps(rect)) {
            let cell = Cell::new(rect.row.max(other.rect.row), rect.col.max(other.rect.col));
            let (earlier, later) = (other.label.clone(), piece.label.clone());
            faults.push(Fault::Overlap { earlier, later, cell });
        }
    }
    faults.extend(toy.rules().faults(layout));
    faults
}

fn homes(layout: &Layout) -> Option<Vec<Home>> {
    let rect = |piece: usize| layout.pieces[piece].rect;
    match &layout.goal {
        Goal::Exit => {
            let piece = layout.target()?;
            let cell = layout.exit?.doorstep(rect(piece).size(), layout.size).origin();
            Some(vec![Home { piece, cell }])
        }
        Goal::Exchange => {
            let [first, second] = layout.targets()[..] else { return None };
            let home = |piece, other| Home { piece, cell: rect(other).origin() };
            Some(vec![home(first, second), home(second, first)])
        }
        Goal::Order(order) => {
            let home = |piece: usize| {
                let index = order
                    .iter()
                    .position(|&number| Some(number) == layout.pieces[piece].number())?;
                Some(Home { piece, cell: layout.size.cell(index) })
            };
            (0..layout.pieces.len()).map(home).collect()
        }
    }
}

fn way_out(layout: &Layout, rect: Rect) -> Option<Cell> {
    let (exit, target) = (layout.exit?, layout.pieces[layout.target()?].rect);
    let is_ahead = layout.toy.rules().lets_others_out()
        && exit.is_in_line_with(rect)
        && exit.distance(rect, layout.size) < exit.distance(target, layout.size);
    is_ahead.then(|| exit.doorstep(rect.size(), layout.size).origin())
}
