//! A board as the library keeps it.

use unjam_core::{Layout, Plain};

use crate::import::link;
use crate::toys::Board;

/// A name is cut to this many characters.
const LONGEST_NAME: usize = 40;

/// What the user calls a board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    pub name: Option<String>,
    /// Its number among the cards that came with the toy.
    pub card: Option<u16>,
}

impl Label {
    /// Takes from the other whatever this one lacks.
    pub fn or(self, other: &Self) -> Self {
        Self { name: self.name.or(other.name.clone()), card: self.card.or(other.card) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SavedBoard {
    board: Board,
    label: Label,
    /// A mended board has taken its place in the lists.
    is_miscopy: bool,
    /// It has had so many quarter turns clockwise since it got its id. Attempts are kept as if it
    /// had had none, so a turn changes no other record.
    turns: u8,
    link: String,
}

impl SavedBoard {
    pub fn new(board: Board, turns: u8) -> Self {
        let link = link::write(&board.layout);
        Self { link, board, label: Label::default(), is_miscopy: false, turns: turns % 4 }
    }

    /// A blank name is none.
    pub fn named(self, name: Option<&str>) -> Self {
        let shown = name.unwrap_or_default().trim().chars().filter(|&it| !Plain::is_control(it));
        let name: String = shown.take(LONGEST_NAME).collect();
        let label = Label { name: (!name.is_empty()).then_some(name), ..self.label };
        Self { label, ..self }
    }

    pub fn labelled(self, label: Label) -> Self {
        Self { label, ..self }
    }

    pub fn with_miscopy(self, is_miscopy: bool) -> Self {
        Self { is_miscopy, ..self }
    }

    pub fn is_miscopy(&self) -> bool {
        self.is_miscopy
    }

    pub fn label(&self) -> &Label {
        &self.label
    }

    pub fn is_labelled(&self) -> bool {
        self.label != Label::default()
    }

    pub fn card(&self) -> Option<u16> {
        self.label.card
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn layout(&self) -> &Layout {
        &self.board.layout
    }

    pub fn name(&self) -> Option<&str> {
        self.label.name.as_deref()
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
