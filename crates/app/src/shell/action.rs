//! What the page can tell the app, and what the app can ask of the page.

use unjam_core::{Cell, Count};

use super::sheet::SheetAction;
use crate::common::{Notice, Point};
use crate::editor::{EditorAction, Opening};
use crate::i18n::Language;
use crate::new_puzzles::NewPuzzlesAction;
use crate::player::{PlayerAction, Slide};
use crate::toys::{Edit, Tool};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Editor(EditorAction),
    Player(PlayerAction),
    Sheet(SheetAction),
    NewPuzzles(NewPuzzlesAction),
    Touch(Touch),
    Open(Opening),
    /// Takes the board that the open sheet offers, by its place there.
    Pick(usize),

    Solve,
    Hint,
    NewPuzzle,
    HarderPuzzle,
    NewCards,
    /// Fills the box with the vehicles on the board.
    BoxFromBoard,
    /// Starts or stops the steps playing by themselves.
    SetRunning(bool),
    /// A step has shown for long enough.
    Beat,
    /// By so many notches, or faster if negative.
    Slower(i32),
    Cancel,
    ShowEditor,
    ShowPlayer,
    /// The job has lasted long enough for its progress to be worth showing.
    ShowProgress,
    /// It has lasted so long that the best solution so far will do.
    Hurry,

    SetCount(Count),
    SetByRows(bool),
    /// Searches on for the shortest way, however long it takes.
    Prove,
    SetLanguage(Language),
    ToggleReadAloud,
    /// The keyboard's place on the board.
    MoveCursor(Cell),

    Tell(Notice),
    /// Like `Tell`, but it waits for its turn.
    Warn(Notice),
    /// The notice's button.
    Accept,
    /// Turns down a guess at what was miscopied.
    GuessAgain,
    Dismiss,
    /// Something that only the browser can do.
    Ask(Effect),
}

/// One finger or mouse button.
#[derive(Clone, Debug, PartialEq)]
pub enum Touch {
    /// With the tool, if it is in the tray.
    Press(Point, Option<Tool>),
    Drag(Point),
    /// With the action of the button that it began on, if any. A tap presses that button, but a
    /// swipe from it still draws.
    Lift(Point, Option<Box<Action>>),
    Cancel,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Animate(Vec<Slide>),
    FocusCursor,
    /// Says the step that is showing, though it has not changed.
    SpeakAgain,
    ShareLink,
    CopyBoard,
    CopySteps,
    /// Copies what the sheet offers for copying by hand.
    CopySelection,
    ChooseFile,
    TakePhoto,
    ChoosePhoto,
    Print,
}

impl From<Edit> for Action {
    fn from(edit: Edit) -> Self {
        Self::Editor(EditorAction::Edit(edit))
    }
}

impl From<EditorAction> for Action {
    fn from(action: EditorAction) -> Self {
        Self::Editor(action)
    }
}

impl From<PlayerAction> for Action {
    fn from(action: PlayerAction) -> Self {
        Self::Player(action)
    }
}

impl From<SheetAction> for Action {
    fn from(action: SheetAction) -> Self {
        Self::Sheet(action)
    }
}

impl From<Opening> for Action {
    fn from(opening: Opening) -> Self {
        Self::Open(opening)
    }
}

impl From<NewPuzzlesAction> for Action {
    fn from(action: NewPuzzlesAction) -> Self {
        Self::NewPuzzles(action)
    }
}
