//! A board as the library keeps it.

use unjam_core::{Layout, Plain};

use crate::import::link;
use crate::toys::Board;

/// A name is cut to this many characters.
const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct SavedBoard {
    board: Board,
    name: Option<String>,
    /// It has had so many quarter turns clockwise since it got its id. Attempts are kept as if it
    /// had had none, so a turn changes no other record.
    turns: u8,
    link: String,
}

impl SavedBoard {
    pub fn new(board: Board, turns: u8) -> Self {
        Self { link: link::write(&board.layout), board, name: None, turns: turns % 4 }
    }

    /// A blank name is none.
    pub fn named(self, name: Option<&str>) -> Self {
        let shown = name.unwrap_or_default().trim().chars().filter(|&it| !Plain::is_control(it));
        let name: String = shown.take(LONGEST_NAME).collect();
        Self { name: (!name.is_empty()).then_some(name), ..self }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn layout(&self) -> &Layout {
        &self.board.layout
    }

    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    pub fn turns(&self) -> u8 {
        self.turns
    }

    pub fn link(&self) -> &str {
        &self.link
    }
}

/// Whether two layouts differ in no more than colours, faces, names and labels.
pub fn is_same_puzzle(first: &Layout, second: &Layout) -> bool {
    let has_twin = |piece: &unjam_core::Piece| second.pieces.iter().any(|it| it.rect == piece.rect);
    let identity = |layout: &Layout| link::write(&layout.without_looks());
    first.pieces.len() == second.pieces.len()
        && first.pieces.iter().all(has_twin)
        && identity(first) == identity(second)
}
