//! What the user is pointing at in the editor, and what a toy makes of a gesture or a button.

use super::edit::Edit;
use super::tray::TrayPiece;
use crate::common::Notice;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    #[default]
    Nothing,
    /// A tool was tapped, and the next tap on the board uses it.
    Armed(Tool),
    /// A piece has just been drawn, and may be given a colour.
    Drawn(usize),
    /// A piece has just come from the tray, and a tap turns it.
    Placed(usize),
    Selected(usize),
    /// The next colour is for this piece, and then the turn passes to one that has none.
    Colouring(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Piece(TrayPiece),
    /// It makes a target of the piece that is tapped next.
    Target,
    Wall,
    Exit,
    Parking,
    /// It joins two blocks at their seam, or splits one.
    Seam,
    /// It sets where a block must end: this one, or the next that is touched.
    Goal(Option<usize>),
}

impl Focus {
    pub fn piece(self) -> Option<usize> {
        match self {
            Self::Drawn(index)
            | Self::Placed(index)
            | Self::Selected(index)
            | Self::Colouring(index) => Some(index),
            Self::Nothing | Self::Armed(_) => None,
        }
    }

    pub fn tool(self) -> Option<Tool> {
        if let Self::Armed(tool) = self { Some(tool) } else { None }
    }

    /// Choosing the same thing again lets it go.
    pub fn toggled(self, chosen: Self) -> Self {
        if self == chosen { Self::Nothing } else { chosen }
    }
}

/// What the editor is to do. If the edit is refused, the focus stays where it was.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reaction {
    pub edit: Option<Edit>,
    pub focus: Focus,
    pub notice: Option<Notice>,
}

impl Reaction {
    pub fn then(self, focus: Focus) -> Self {
        Self { focus, ..self }
    }

    pub fn no_room(focus: Focus) -> Self {
        Self { edit: None, focus, notice: Some(Notice::NoRoom) }
    }
}

impl From<Edit> for Reaction {
    fn from(edit: Edit) -> Self {
        Self { edit: Some(edit), ..Self::default() }
    }
}

impl From<Focus> for Reaction {
    fn from(focus: Focus) -> Self {
        Self { focus, ..Self::default() }
    }
}

/// A tap selects the piece under it. One on the selected piece, or on no piece, selects nothing.
pub fn select(tapped: Option<usize>, focus: Focus) -> Reaction {
    tapped.map(|piece| focus.toggled(Focus::Selected(piece))).unwrap_or_default().into()
}
