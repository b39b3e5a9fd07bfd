//! What each toy does for the editor. Where a method has a body, that suits most toys.

use unjam_core::{Cell, Direction, Layout, Size};

use super::edit::Edit;
use super::example::Example;
use super::jigsaw::Jigsaw;
use crate::common::{Button, Condition, Loss};
use crate::i18n::{Message, Words};

pub trait Editing {
    /// The controls that the editor and the settings show for this board.
    fn controls(&self, layout: &Layout) -> Vec<Condition>;
    /// The controls for a selected piece. With none, it only waits to change places with another.
    fn piece_controls(&self, _layout: &Layout, _piece: usize) -> &'static [Condition] {
        &[]
    }
    fn tray(&self) -> &'static [TrayItem] {
        &[]
    }
    /// While a piece is selected, the keys are for that piece.
    fn keypad(&self, _layout: &Layout, _has_selection: bool, _words: &Words) -> Option<Keypad> {
        None
    }
    /// The cell that the next key fills.
    fn caret(&self, _layout: &Layout) -> Option<Cell> {
        None
    }
    fn examples(&self) -> &'static [Example];
    /// The example that stands for the toy on Home.
    fn cover(&self) -> &'static Example {
        &self.examples()[0]
    }

    /// Readies the bare board of a first visit, for people who mostly hold the exit on this side.
    fn set_up(&self, _layout: &mut Layout, _usual_exit_side: Direction) {}
    /// The size as the user counts it.
    fn size(&self, layout: &Layout) -> Size {
        layout.size
    }
    /// Whether the user has yet to begin.
    fn is_empty(&self, layout: &Layout) -> bool {
        layout.pieces.is_empty()
    }
    /// Whether there is nothing on the board that is worth keeping.
    fn is_blank(&self, layout: &Layout) -> bool {
        layout.pieces.is_empty()
    }
    /// The number of gaps, where the user chooses it.
    fn gaps(&self, _layout: &Layout) -> Option<i32> {
        None
    }

    /// `None` if the edit cannot be made, and then the draft and the layout are to be dropped.
    fn edit(&mut self, layout: &mut Layout, edit: &Edit) -> Option<()>;
    /// What an edit has cost, given how many pieces fewer there are after it.
    fn loss(&self, edit: &Edit, lost: usize) -> Option<Loss> {
        Loss::of(edit, lost)
    }
    /// The edit that a tap on a cell makes, where it does more than select.
    fn tap(&self, _layout: &Layout, _cell: Cell, _selected: Option<usize>) -> Option<Edit> {
        None
    }
    fn swipe(&self) -> Option<Swipe> {
        None
    }

    /// Whether a finger traces its pieces cell by cell, in place of a swipe.
    fn is_traced(&self) -> bool {
        false
    }

    /// The picture that is being put together, which then takes the board's place.
    fn jigsaw(&self) -> Option<&Jigsaw> {
        None
    }

    /// Gives what the picture reader saw as a board of this toy, like the known one. The reader
    /// knows only some toys, and takes the others for whichever is nearest.
    fn recast(&self, seen: Layout, _known: &Layout) -> Layout {
        seen
    }
    /// Notes that the layout was read from a picture, and not chosen by the user.
    fn note_picture(&mut self, _layout: &Layout) {}
    fn saved(&self, _layout: &Layout) -> SavedDraft {
        SavedDraft::default()
    }
    fn restore(&mut self, _layout: &Layout, _saved: SavedDraft) {}
}

/// What stored data can hold of a draft.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedDraft {
    pub is_target_guessed: bool,
    pub gap: Option<Cell>,
    pub jigsaw: Option<Jigsaw>,
}

/// How a swipe across empty cells becomes a piece.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swipe {
    /// How far into each cell after the first the finger must be to take it.
    pub depths: &'static [f32],
    /// It keeps to the axis on which it set out.
    pub is_straight: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keypad {
    pub size: Size,
    /// The goal's numbers in reading order, with 0 for the gap.
    pub goal: Vec<u8>,
    /// Each cell of the goal has the markup of its face here, or nothing.
    pub goal_faces: Vec<String>,
    pub goal_name: String,
    pub keys: Vec<NumberKey>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NumberKey {
    pub button: Button,
    pub caption: String,
    /// It is still to be typed.
    pub is_left: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Piece(Size),
    Wall,
    Exit,
    Parking,
    /// It sets where a block must end: this one, or the next that is touched.
    Goal(Option<usize>),
}

pub struct TrayItem {
    pub shape: Size,
    pub caption: Message,
    /// A screen reader says this where two items share a caption.
    pub description: Option<Message>,
    pub paint: &'static str,
}

impl TrayItem {
    pub(crate) const fn piece(shape: Size, caption: Message, paint: &'static str) -> Self {
        Self { shape, caption, description: None, paint }
    }

    /// Makes the item of a piece that shares its caption with another.
    pub(crate) const fn described(
        shape: Size,
        caption: Message,
        description: Message,
        paint: &'static str,
    ) -> Self {
        Self { shape, caption, description: Some(description), paint }
    }
}
