//! Tiles that show a picture. Each has the number of its place in the finished picture.

use crate::model::{AtlasId, Cell, Face, Layout};

impl Layout {
    /// Whether the pieces' faces are parts of one picture, as on a picture slider.
    pub fn is_picture(&self) -> bool {
        self.rules().can_wear_picture() && self.has_faces()
    }

    /// The board with every tile where the goal has it. A piece keeps its index.
    pub fn finished_picture(&self) -> Self {
        let mut finished = self.clone();
        for (cell, &number) in self.size.bounds().cells().zip(self.tile_order().unwrap_or_default())
        {
            if let Some(tile) = self.tile_numbered(number) {
                finished.pieces[tile].rect = cell.rect();
            }
        }
        finished
    }

    /// Takes the goal from a board that has the same pieces where they must end, and numbers the
    /// tiles by that.
    pub fn finish_like(&mut self, finished: &Self) -> Option<()> {
        let (mut order, mut number) = (Vec::new(), 0);
        for cell in self.size.bounds().cells() {
            let tile = finished.piece_at(cell).filter(|&tile| !finished.pieces[tile].is_wall());
            number += u8::from(tile.is_some());
            order.push(tile.and_then(|tile| self.number_tile(tile, number)).map_or(0, |()| number));
        }
        self.set_tile_order(order)
    }

    /// Spreads a picture over the tiles so that the goal shows it whole, or takes their faces away.
    pub fn wear(&mut self, picture: Option<AtlasId>) {
        let (finished, grid) = (self.finished_picture(), self.size);
        self.set_groups(&[]);
        for (piece, home) in self.pieces.iter_mut().zip(finished.pieces) {
            piece.face =
                picture.and_then(|atlas| piece.number().map(|_| Face::new(atlas, grid, home.rect)));
        }
    }

    /// The two tiles that look most alike, if they could be taken for each other.
    pub fn twins(&self) -> Option<[usize; 2]> {
        let face = |tile: usize| self.pieces[tile].face;
        let mut pairs =
            (0..self.pieces.len()).flat_map(|second| (0..second).map(move |first| [first, second]));
        pairs.find(|&[first, second]| {
            face(first)
                .zip(face(second))
                .is_some_and(|(first, second)| first.twin == Some(second.number()))
        })
    }

    pub fn first_empty_cell(&self) -> Option<Cell> {
        self.size.bounds().cells().find(|&cell| self.piece_at(cell).is_none())
    }
}
