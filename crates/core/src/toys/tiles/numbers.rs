//! A board of tiles as its numbers, in reading order with 0 where there is no tile.

use crate::model::{Goal, Layout, Piece, Role, Size, Toy};

impl Layout {
    pub fn of_tiles(size: Size, numbers: &[u8]) -> Self {
        let mut layout = Self::bare(Toy::Tiles, size);
        for (cell, &number) in
            size.bounds().cells().zip(numbers).filter(|&(_, &number)| number != 0)
        {
            layout.pieces.push(Piece::new("", cell.rect()));
            layout.number_tile(layout.pieces.len() - 1, number);
        }
        layout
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

    /// The numbers as the goal has them. `None` for another toy.
    pub fn tile_order(&self) -> Option<&[u8]> {
        if let Goal::Order(order) = &self.goal { Some(order) } else { None }
    }

    /// `None`, with nothing changed, unless these are the board's own numbers in some order.
    pub fn set_tile_order(&mut self, order: Vec<u8>) -> Option<()> {
        let usual = self.tile_order()?;
        let is_alike =
            order.len() == usual.len() && usual.iter().all(|number| order.contains(number));
        is_alike.then(|| self.goal = Goal::Order(order))
    }
}
