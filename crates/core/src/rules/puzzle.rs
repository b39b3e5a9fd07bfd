//! A checked layout, with what the rules need to know about each piece.

use super::motion::Motion;
use crate::model::{Cell, Fault, Layout, Rect, Region};

/// Where the top-left corner of a piece, or of one like it, must end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Home {
    pub piece: usize,
    pub cell: Cell,
}

impl Home {
    /// The target, touching the exit.
    pub(crate) fn at_exit(layout: &Layout) -> Option<Vec<Self>> {
        let piece = layout.target()?;
        let cell = layout.exit()?.doorstep(layout.pieces[piece].rect.size(), layout.size).origin();
        Some(vec![Self { piece, cell }])
    }
}

#[derive(Clone, Debug)]
pub struct Puzzle {
    layout: Layout,
    homes: Vec<Home>,
    /// A car ahead of the target has a place here, from which it drives out.
    way_out: Vec<Option<Cell>>,
}

impl Puzzle {
    /// The one conversion from a layout. The error holds every fault, and at least one.
    pub fn new(layout: Layout) -> Result<Self, Vec<Fault>> {
        let faults = faults(&layout);
        if !faults.is_empty() {
            return Err(faults);
        }
        let homes = layout.rules().homes(&layout).ok_or_else(|| vec![Fault::NoTarget])?;
        let way_out =
            layout.pieces.iter().map(|piece| layout.rules().way_out(&layout, piece.rect)).collect();
        Ok(Self { layout, homes, way_out })
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The homes are in the order of the layout's targets, or of its tiles.
    pub fn homes(&self) -> &[Home] {
        &self.homes
    }

    pub fn home_of(&self, piece: usize) -> Option<Cell> {
        self.homes.iter().find(|home| home.piece == piece).map(|home| home.cell)
    }

    pub fn motion(&self, piece: usize) -> Motion {
        let piece = &self.layout.pieces[piece];
        if piece.is_wall() {
            return Motion::Fixed;
        }
        self.layout.rules().motion_of(&self.layout, piece.rect.size())
    }

    pub fn rect_at(&self, piece: usize, origin: Cell) -> Rect {
        self.layout.pieces[piece].rect.moved_to(origin)
    }

    pub fn region_at(&self, piece: usize, origin: Cell) -> Region {
        self.layout.pieces[piece].region().moved_to(origin)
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
    let (toy, size, pieces) = (layout.toy(), layout.size, &layout.pieces);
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
        let region = piece.region();
        if let Some(other) = pieces[..index].iter().find(|other| other.region().overlaps(region)) {
            let cell =
                region.cells().find(|&cell| other.region().contains(cell)).unwrap_or_default();
            let (earlier, later) = (other.label.clone(), piece.label.clone());
            faults.push(Fault::Overlap { earlier, later, cell });
        }
    }
    faults.extend(toy.rules().faults(layout));
    faults
}
