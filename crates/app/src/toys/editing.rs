//! What each toy does for the editor. Where a method has a body, that suits most toys.

use serde::{Deserialize, Serialize};
use unjam_core::{Cell, Direction, Fault, Layout, Size};

use super::board::Board;
use super::cars::ToyBox;
use super::drag::{Drag, TrayDrag};
use super::edit::{Dimension, Edit, Refused};
use super::example::Example;
use super::focus::{Focus, Reaction, Tool};
use super::tray::{TrayItem, TrayPiece};
use crate::common::{Button, ButtonState, Condition, Finger, Loss, Point};
use crate::i18n::{Message, Words};
use crate::scene::Scene;

pub trait Editing {
    // What is shown.
    fn controls(&self, board: &Board, focus: Focus) -> Controls;
    fn tray(&self, _layout: &Layout, _toy_box: &ToyBox) -> Vec<TrayItem> {
        Vec::new()
    }
    fn keypad(&self, _layout: &Layout, _focus: Focus, _words: &Words) -> Option<Keypad> {
        None
    }
    /// Adds the toy's own marks to the editor's scene.
    fn mark(&self, _scene: &mut Scene, _layout: &Layout, _focus: Focus) {}
    fn examples(&self) -> &'static [Example];
    /// The example that stands for the toy on Home.
    fn cover(&self) -> &'static Example {
        &self.examples()[0]
    }

    // What the user's gestures and buttons mean.
    fn tap(&self, board: &Board, point: Point, focus: Focus) -> Reaction;
    /// What a finger takes hold of, now that it has set out. `None` if nothing.
    fn grip(&self, board: &Board, finger: &Finger, focus: Focus) -> Option<Box<dyn Drag>>;
    fn take_from_tray(&self, piece: TrayPiece) -> Box<dyn Drag> {
        Box::new(TrayDrag(piece.shape))
    }
    /// The tool with which one tap would mend a fault.
    fn tool_for(&self, _fault: &Fault) -> Option<Tool> {
        None
    }
    /// `None` for a button that does nothing at present.
    fn press(&self, board: &Board, button: Button, focus: Focus) -> Option<Reaction>;
    fn button_state(&self, _board: &Board, _button: Button, _focus: Focus) -> ButtonState {
        ButtonState::Plain
    }
    /// The number between a plus and a minus button, if the toy has those buttons.
    fn measure(&self, layout: &Layout, dimension: Dimension) -> Option<i32> {
        match dimension {
            Dimension::Rows => Some(layout.size.rows),
            Dimension::Columns => Some(layout.size.cols),
            Dimension::Gaps => None,
        }
    }
    /// The edit that gives that number this value.
    fn set_measure(&self, layout: &Layout, dimension: Dimension, to: i32) -> Option<Edit> {
        dimension.resizing(layout.size, to)
    }

    // Edits.
    /// After a refusal, the draft and the layout may be half changed, and must be dropped.
    fn edit(&mut self, layout: &mut Layout, edit: &Edit) -> Result<(), Refused>;
    /// What an edit has cost, given how many pieces fewer there are after it.
    fn loss(&self, edit: &Edit, lost: usize) -> Option<Loss> {
        match edit {
            _ if lost == 0 => None,
            Edit::Clear => Some(Loss::Everything),
            Edit::Resize(_) => Some(Loss::CutOff(lost)),
            _ => Some(Loss::Piece),
        }
    }
    /// Readies the bare board of a first visit, for people who mostly hold the exit on this side.
    fn set_up(&self, _layout: &mut Layout, _usual_exit_side: Direction) {}
    /// Whether there is nothing on the board that is worth keeping.
    fn is_blank(&self, layout: &Layout) -> bool {
        layout.pieces.is_empty()
    }
    /// Whether the user is still entering the board, so that nothing should be said of it yet.
    fn is_being_entered(&self, _layout: &Layout) -> bool {
        false
    }

    // Pictures and storage.
    /// Gives what the picture reader saw as a board of this toy, like the known one. The reader
    /// knows only some toys, and takes the others for whichever is nearest.
    fn recast(&self, seen: Layout, _known: &Layout) -> Layout {
        seen
    }
    /// Notes that the layout was read from a picture, and not chosen by the user.
    fn note_picture(&mut self, _layout: &Layout) {}
    /// Adds to the family's box what this board shows of their toy.
    fn teach(&self, _layout: &Layout, _toy_box: &mut ToyBox) {}
    fn saved(&self, _layout: &Layout) -> SavedDraft {
        SavedDraft::default()
    }
    fn restore(&mut self, _layout: &Layout, _saved: SavedDraft) {}
}

/// What a toy shows around its board.
#[derive(Clone, Debug, PartialEq)]
pub struct Controls {
    /// These parts of the markup show, whatever is said.
    pub conditions: Vec<Condition>,
    /// These fill the row under the board, unless words need the room.
    pub tools: Vec<Condition>,
    /// These show only while nothing at all is said.
    pub extras: Vec<Condition>,
    /// The tools leave room for a line of words above them.
    pub leaves_a_line: bool,
    /// What to do next.
    pub advice: Option<Message>,
}

/// What stored data can hold of a draft.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedDraft {
    pub is_target_guessed: bool,
    pub source: Option<Source>,
    pub gap: Option<Cell>,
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

/// How a board was copied from the family's own toy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    Hand,
    Picture,
}
