//! Typing number tiles in reading order, with 0 for the gap.

use unjam_core::{Cell, Piece};

use super::board::Board;

impl Board {
    /// The keys that are still to be typed, the gap last. None once every tile is there.
    pub fn keys_left(&self) -> Vec<u8> {
        let (Some(order), typed) = (self.layout.tile_order(), self.layout.numbers()) else {
            return Vec::new();
        };
        if self.gaps() <= 1 {
            return Vec::new();
        }
        let numbers = (1..order.len() as u8).filter(|number| !typed.contains(number));
        numbers.chain(self.gap.is_none().then_some(0)).collect()
    }

    /// The cell that the next key fills.
    pub fn caret(&self) -> Option<Cell> {
        let is_open = |&cell: &Cell| Some(cell) != self.gap && self.layout.piece_at(cell).is_none();
        self.layout.size.bounds().cells().find(is_open).filter(|_| !self.keys_left().is_empty())
    }

    /// A last key needs no typing.
    pub(crate) fn type_key(&mut self, key: u8) -> Option<()> {
        let caret = self.caret().filter(|_| self.keys_left().contains(&key))?;
        match key {
            0 => self.gap = Some(caret),
            _ => {
                self.layout.pieces.push(Piece::new("", caret.rect()));
                self.layout.number_tile(self.layout.pieces.len() - 1, key)?;
            }
        }
        match self.keys_left()[..] {
            [last] => self.type_key(last),
            _ => Some(()),
        }
    }

    /// Gives a tile the number that the board lacks, where a text has repeated one or strayed.
    pub(crate) fn renumber(&mut self, index: usize) -> Option<()> {
        let typed = self.layout.numbers();
        let missing = (1..typed.len() as u8).find(|number| !typed.contains(number))?;
        self.layout.number_tile(index, missing)
    }

    /// Whether a tile's number is another's too, or none of the board's.
    pub(crate) fn is_misnumbered(&self, index: usize) -> bool {
        let (pieces, Some(order)) = (&self.layout.pieces, self.layout.tile_order()) else {
            return false;
        };
        let is_known = pieces[index].number().is_some_and(|number| order.contains(&number));
        !is_known || pieces.iter().filter(|other| other.label == pieces[index].label).count() > 1
    }
}
