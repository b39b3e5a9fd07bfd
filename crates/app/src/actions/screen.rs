//! What can be asked of each screen.

use unjam_core::Direction;

use crate::common::{Button, Point};
use crate::photo::Recognition;
use crate::toys::{Dimension, Edit, Reaction, Tool};

/// The jigsaw takes these too.
#[derive(Clone, Debug, PartialEq)]
pub enum EditorAction {
    /// One of the buttons that the toy supplies.
    Press(Button),
    Edit(Edit),
    Tap(Point),
    /// A drag has ended, and this is what it comes to.
    Release(Box<Reaction>),
    Step(Dimension, i32),
    Arm(Tool),
    /// A tap on the item of the tray with this index.
    TapTray(usize),
    Undo,
    Solve(Help),
}

/// How much of a solution the user has asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    Steps,
    /// The first hint shows at once.
    Hint,
    /// Nothing shows until Hint is pressed.
    OnRequest,
}

#[derive(Clone, Debug, PartialEq)]
pub enum GuideAction {
    Next,
    Back,
    /// It goes to where this many moves are finished.
    Jump(usize),
    /// Chooses hints or else steps, here and for every later Scan. Scan takes this too.
    SetHinting(bool),
    /// Starts or stops the steps playing by themselves.
    SetRunning(bool),
    /// A step has shown for long enough.
    Beat,
    /// Searches on for the shortest way, however long it takes.
    Prove,
    /// A later photo shows the toy like this.
    UsePhoto(Box<Recognition>),
    /// Hands the toy as it now stands to the editor, where any piece can be put anywhere.
    MatchByHand,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameAction {
    Hint,
    Undo,
    Restart,
    ShowSolution,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction),
    ShiftArrow(Direction),
    Enter,
    Delete,
    Escape,
    Undo,
}
