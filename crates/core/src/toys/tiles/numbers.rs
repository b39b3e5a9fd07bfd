//! A board of tiles as its numbers, in reading order with 0 where there is no tile.

use super::parking::NO_TILE;
use crate::model::{Goal, Layout, Piece, Role, Size, Toy};

impl Layout {
    pub fn of_tiles(size: Size, numbers: &[u8]) -> Self {
        let mut layout = Self::bare(Toy::Tiles, size);
        layout.add_tiles(numbers);
        layout
    }

    /// `None` if a tile would be on a wall.
    pub fn add_tiles(&mut self, numbers: &[u8]) -> Option<()> {
        for (cell, &number) in
            self.size.bounds().cells().zip(numbers).filter(|&(_, &number)| number != 0)
        {
            self.piece_at(cell).is_none().then(|| self.pieces.push(Piece::new("", cell.rect())))?;
            self.number_tile(self.pieces.len() - 1, number);
        }
        self.sort();
        Some(())
    }

    pub fn number_tile(&mut self, index: usize, number: u8) -> Option<()> {
        self.give_role(index, Role::Tile(number))?;
        self.pieces[index].label = number.to_string();
        Some(())
    }

    pub fn numbers(&self) -> Vec<u8> {
        let number = |cell| self.pieces[self.piece_at(cell)?].number();
        self.size.bounds().cells().map(|cell| number(cell).unwrap_or_default()).collect()
    }

    pub fn highest_number(&self) -> u8 {
        self.tile_area().size().area() as u8 - u8::from(self.parking().is_none())
    }

    /// The numbers as the goal has them. `None` for another toy.
    pub fn tile_order(&self) -> Option<&[u8]> {
        if let Goal::Order(order) = &self.goal { Some(order) } else { None }
    }

    /// `None`, with nothing changed, unless these are the board's own numbers in some order. Whatever
    /// stands for a wall is passed over, and a parking place must end empty.
    pub fn set_tile_order(&mut self, mut order: Vec<u8>) -> Option<()> {
        let usual = self.tile_order()?;
        for (number, _) in order.iter_mut().zip(usual).filter(|&(_, &old)| old == NO_TILE) {
            *number = NO_TILE;
        }
        let is_alike = order.len() == usual.len()
            && usual.iter().all(|number| order.contains(number))
            && self.parking().is_none_or(|parking| order[self.size.index(parking.cell)] == 0);
        is_alike.then(|| self.goal = Goal::Order(order))
    }

    pub fn tile_numbered(&self, number: u8) -> Option<usize> {
        self.pieces.iter().position(|piece| piece.number() == Some(number))
    }
}
