//! The pieces that stand under the board, to be dragged onto it.

use unjam_core::{Colour, Size};

use crate::i18n::Message;

/// What the tray hands to a finger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrayPiece {
    pub shape: Size,
    pub colour: Option<Colour>,
    pub is_target: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrayItem {
    pub piece: TrayPiece,
    /// SVG markup.
    pub picture: String,
    pub caption: Option<Message>,
    /// A screen reader says this.
    pub name: Message,
    /// It is on the board, and has left its place in the tray empty.
    pub is_taken: bool,
}

impl TrayPiece {
    pub fn plain(shape: Size) -> Self {
        Self { shape, colour: None, is_target: false }
    }
}
