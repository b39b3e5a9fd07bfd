//! What the page can tell the app, and what the app can ask of the page.

use unjam_core::{Cell, Size, Toy};

use super::faces::FaceAction;
use super::playing::PlayAction;
use super::sheet::SheetAction;
use crate::camera::CameraAction;
use crate::common::{Notice, Point, SettingsAction};
use crate::editor::{EditorAction, Opening};
use crate::library::{PasteAction, RecentAction};
use crate::new_puzzles::{BoxAction, NewPuzzlesAction};
use crate::photo::{PhotoAction, Recognition};
use crate::player::{Help, PlayerAction, Resume, Slide};
use crate::toys::Edit;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Editor(EditorAction),
    Player(PlayerAction),
    Play(PlayAction),
    Photo(PhotoAction),
    Faces(FaceAction),
    Camera(CameraAction),
    Paste(PasteAction),
    Recent(RecentAction),
    NewPuzzles(NewPuzzlesAction),
    ToyBox(BoxAction),
    Settings(SettingsAction),
    Sheet(SheetAction),
    Notice(NoticeAction),
    Job(JobAction),
    Touch(Touch),

    // These lead from one screen to another.
    ShowHome,
    /// Picks the toy that Home's buttons are for.
    ChooseToy(Toy),
    Draw,
    /// Goes on drawing the board, or the picture that is being read, as blocks of any shape.
    UseBlocks,
    /// Goes back to the board that is midway.
    Continue,
    Open(Opening),
    Solve(Help),
    Resume(Resume),
    ShowEditor,
    /// A later photo shows the toy like this, and the player goes on from there.
    GoOnFrom(Box<Recognition>),
    MatchByHand,

    /// Merges the stored value of a backup.
    Restore(String),
    /// Moves the keyboard's place on the board.
    MoveCursor(Cell),
    /// Asks for something that only the browser can do.
    Ask(Effect),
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum JobAction {
    /// The job has lasted long enough for its progress to be worth showing.
    ShowProgress,
    Cancel,
}

/// One finger or mouse button.
#[derive(Clone, Debug, PartialEq)]
pub enum Touch {
    /// A press in the tray comes with the shape of its piece.
    Press(Point, Option<Size>),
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
    ChooseOwnPicture,
    SaveBackup,
    ChooseBackup,
    SwitchLens,
    Print,
}

impl Action {
    /// Whether it only moves something under a finger, so that nothing needs saving.
    pub fn is_passing(&self) -> bool {
        matches!(
            self,
            Self::Touch(Touch::Press(..) | Touch::Drag(_) | Touch::Cancel)
                | Self::Photo(PhotoAction::Drag(..) | PhotoAction::Resize(_))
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
    Player(PlayerAction),
    Play(PlayAction),
    Photo(PhotoAction),
    Faces(FaceAction),
    Camera(CameraAction),
    Paste(PasteAction),
    Recent(RecentAction),
    NewPuzzles(NewPuzzlesAction),
    ToyBox(BoxAction),
    Settings(SettingsAction),
    Sheet(SheetAction),
    Notice(NoticeAction),
    Job(JobAction),
    Open(Opening),
}

impl From<Edit> for Action {
    fn from(edit: Edit) -> Self {
        Self::Editor(EditorAction::Edit(edit))
    }
}
