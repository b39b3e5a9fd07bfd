//! What can be asked of the dialogs.

use unjam_core::{Colour, Kind};

use crate::common::{Child, Prize, Stop};
use crate::import::{Import, OpenedFile};
use crate::library::Mark;
use crate::photo::Match;
use crate::toys::ToyBox;

/// The dialogs that a button opens with no more said.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogName {
    Settings,
    Share,
    Board,
    Puzzles,
    Steps,
    Chart,
    Paste,
    Levels,
    ToyBox,
    /// It shows the cards that were last made, if there are any.
    Pack,
    OtherCards,
    OtherToys,
    ForParents,
    Garage,
    Players,
    EditPlayers,
    CardNumber,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Path,
    Mine,
    Classics,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DialogAction {
    Show(DialogName),
    /// Shows Puzzles, at this tab.
    ShowTab(Tab),
    CopyByHand(String),
    AskWayUp(Vec<Match>),
    AskWhichStop(Vec<Stop>),
    /// Takes the board that the dialog offers at this index.
    Pick(usize),
    /// Gives the board at hand this number in the card box, or takes it out.
    Number(Option<u16>),
    Close,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PasteAction {
    /// It has the box's whole text, and what that holds.
    Type(String, Import),
    OpenFile(OpenedFile),
}

#[derive(Clone, Debug, PartialEq)]
pub enum MineAction {
    ShowOlder,
    /// Switches between this mode and opening.
    ToggleMode(ListMode),
    /// Deletes the board at this index, or brings it back.
    ToggleDeleted(usize),
    StartNaming(usize),
    /// It has the whole of the name as it now stands.
    Name(String),
    StopNaming,
    /// Gives the card at this index a mark, or takes that mark away.
    ToggleMark(usize, Mark),
}

/// What a tap on a board of Mine does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListMode {
    Opening,
    Naming,
    Deleting,
}

#[derive(Clone, Debug, PartialEq)]
pub enum BoxAction {
    /// Chooses a vehicle, by its index in the box.
    Choose(usize),
    Paint(Colour),
    Add(Kind),
    Remove(Kind),
    Fill(ToyBox),
    FillFromBoard,
    Undo,
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChildAction {
    Choose(Child),
    /// Puts the child on the list of players, or takes them off.
    Toggle(Child),
    /// With `None`, it is the toy's own car.
    Drive(Option<Prize>),
}
