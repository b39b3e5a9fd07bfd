//! The numerals of a board that is being followed. Reading them all takes as long as several looks,
//! so a frame reads only those that matter most.

use unjam_core::{Layout, Size};

use super::beliefs::Content;
use crate::numeral::{Costs, Numerals};
use crate::picture::Picture;
use crate::quad::Quad;
use crate::tiles;

/// No one numeral outweighs the rest of the board by more than this.
const HIGHEST_COST: f32 = 7.0;

/// A cell has costs if it has been read since anything last hid the board.
#[derive(Default)]
pub struct Numbers {
    cells: Vec<Option<Costs>>,
    /// The cells take turns to be read again, which catches what a hand changed unseen.
    next: usize,
}

impl Numbers {
    pub fn forget(&mut self) {
        self.cells.clear();
    }

    pub fn replace(&mut self, costs: Vec<Costs>) {
        self.cells = costs.into_iter().map(Some).collect();
    }

    pub fn is_read(&self, cell: usize) -> bool {
        self.cells.get(cell).is_some_and(Option::is_some)
    }

    pub fn cost(&self, cell: usize, content: Content) -> f32 {
        let costs = self.cells.get(cell).and_then(Option::as_ref);
        costs.map_or(0.0, |costs| costs[content.number].min(HIGHEST_COST))
    }

    /// Every cell must have been read.
    pub fn likeliest_layout(&self, size: Size) -> Layout {
        let costs: Vec<Costs> = self.cells.iter().flatten().copied().collect();
        tiles::layout_of(size, &tiles::cheapest_numbers(&costs))
    }

    /// Picks the next cells in turn.
    pub fn due(&mut self, count: usize, size: Size) -> Vec<usize> {
        self.next += count;
        (self.next - count..self.next).map(|turn| turn % size.area() as usize).collect()
    }

    pub fn read(
        &mut self,
        numerals: &Numerals,
        frame: &Picture,
        grid: &Quad,
        size: Size,
        cell: usize,
    ) {
        self.cells.resize(size.area() as usize, None);
        self.cells[cell] = Some(tiles::costs_of_cell(numerals, frame, grid, size, size.cell(cell)));
    }
}
