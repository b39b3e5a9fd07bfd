//! Every action, and every effect.

use unjam_core::{Cell, Layout, Level, Step, Toy};

use super::dialog::{BoxAction, ChildAction, DialogAction, MineAction, PasteAction};
use super::screen::{EditorAction, GameAction, GuideAction};
use crate::camera::CameraAction;
use crate::common::{AttemptId, BoardId, Child, Command, Notice, Point};
use crate::import::Import;
use crate::library::SettingsAction;
use crate::new_puzzles::NewPuzzlesAction;
use crate::photo::PhotoAction;
use crate::playback::Trail;
use crate::storage::Route;
use crate::toys::{Board, Edit};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    // These are for the screen. One that is for another screen does nothing.
    Editor(EditorAction),
    Guide(GuideAction),
    Game(GameAction),
    /// A move made by a finger or by the keyboard.
    Slide(Step),
    Camera(CameraAction),
    Touch(Touch),
    // These are for the dialogs.
    Dialog(DialogAction),
    Photo(PhotoAction),
    Paste(PasteAction),
    Mine(MineAction),
    NewPuzzles(NewPuzzlesAction),
    ToyBox(BoxAction),
    Child(ChildAction),
    // These lead from one screen to another.
    ShowHome,
    ShowEditor,
    /// Picks the toy that Home's buttons are for.
    ChooseToy(Toy),
    Scan,
    Draw,
    /// Goes on drawing the board, or the picture that is being read, as blocks of any shape.
    UseBlocks,
    Continue,
    Resume(AttemptId),
    Open(Opening),
    Play(PlayAction),
    // These are for the app as a whole.
    Settings(SettingsAction),
    Notice(NoticeAction),
    /// Stops the work whose progress is showing.
    Cancel,
    /// Merges the records of a backup.
    Restore(String),
    /// Brings back the last backup's boards that had been deleted here.
    RestoreDeleted,
    /// Moves the keyboard's cursor on the board.
    MoveCursor(Cell),
    /// Asks for something that only the browser can do.
    Ask(Effect),
}

/// One finger or mouse button.
#[derive(Clone, Debug, PartialEq)]
pub enum Touch {
    /// A press in the tray comes with the index of its item.
    Press(Point, Option<usize>),
    Drag(Point),
    /// With the action of the button that it began on, if any. A tap presses that button, but a
    /// swipe from it still draws.
    Lift(Point, Option<Box<Action>>),
    Cancel,
}

/// Something that brings another board to hand.
#[derive(Clone, Debug, PartialEq)]
pub enum Opening {
    Import(Import),
    /// It comes from a picture.
    Board(Board),
    Saved(BoardId),
    /// The part of an address after `#`, and what it holds.
    Link(String, Import),
    /// The browser has reloaded or gone back to an entry that the page wrote, with this after its `#`.
    OwnAddress(Route, String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum PlayAction {
    /// It goes on with an unfinished game, or else along the path. At Home it first asks who is
    /// playing, if that could be several children.
    Start,
    StartAs(Child),
    /// It plays the board at hand.
    Card,
    /// It plays the puzzle with this index on the path.
    Pick(usize),
    /// It leads on from a finished game.
    Next,
    Again,
    /// It plays a puzzle that has just been made, and that needs so many moves.
    New(Box<Layout>, Level, usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum NoticeAction {
    Tell(Notice),
    /// Like `Tell`, but it waits for its turn.
    Warn(Notice),
    /// Presses one of the notice's buttons, counting from the main one.
    Accept(usize),
    Dismiss,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Animate(Vec<Trail>),
    FocusCursor,
    /// Says the step that is showing, though it has not changed.
    SpeakAgain,
    ShareLink,
    CopyBoard,
    CopySteps,
    /// Copies what the dialog offers for copying by hand.
    CopySelection,
    ChooseFile,
    TakePhoto,
    ChoosePhoto,
    ChooseOwnPicture,
    SaveBackup,
    ChooseBackup,
    SwitchLens,
    Print,
}

impl Action {
    /// Whether its button is pressed several times over, and so leaves its dialog open.
    pub(crate) fn is_repeated(&self) -> bool {
        match self {
            Self::Editor(EditorAction::Press(button)) => button.command == Command::Lanes,
            other => matches!(other, Self::Editor(EditorAction::Step(..))),
        }
    }

    /// Whether it only moves something under a finger, so that nothing needs saving.
    pub fn is_passing(&self) -> bool {
        matches!(
            self,
            Self::Touch(Touch::Press(..) | Touch::Drag(_) | Touch::Cancel)
                | Self::Photo(PhotoAction::Drag(..) | PhotoAction::Resize(_))
                | Self::Camera(CameraAction::Press(_) | CameraAction::Drag(_))
        )
    }
}

macro_rules! actions_from {
    ($($variant:ident($part:ty),)*) => {$(
        impl From<$part> for Action {
            fn from(part: $part) -> Self {
                Self::$variant(part)
            }
        }
    )*};
}

actions_from! {
    Editor(EditorAction),
    Guide(GuideAction),
    Game(GameAction),
    Camera(CameraAction),
    Dialog(DialogAction),
    Photo(PhotoAction),
    Paste(PasteAction),
    Mine(MineAction),
    NewPuzzles(NewPuzzlesAction),
    ToyBox(BoxAction),
    Child(ChildAction),
    Open(Opening),
    Play(PlayAction),
    Settings(SettingsAction),
    Notice(NoticeAction),
}

impl From<Edit> for Action {
    fn from(edit: Edit) -> Self {
        Self::Editor(EditorAction::Edit(edit))
    }
}
