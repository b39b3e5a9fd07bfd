//! The buttons, by their `data-do` and `data-value`.

use strum::{EnumString, IntoStaticStr, VariantArray};

/// The markup spells these with hyphens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Command {
    Turn,
    Clear,
    Undo,
    Rotate,
    Delete,
    MakeTarget,
    Colours,
    Paint,
    Name,
    Rows,
    Columns,
    Gaps,
    Toy,
    OtherToys,
    Load,
    Solve,
    Hint,
    Cancel,
    Next,
    Back,
    Jump,
    Hinting,
    Play,
    PathPuzzle,
    NextPuzzle,
    Again,
    Restart,
    GameUndo,
    GameHint,
    ShowSolution,
    PlayCard,
    ForParents,
    Garage,
    Drive,
    Players,
    EditPlayers,
    PlayAs,
    ChoosePlayer,
    TogglePlayer,
    AskNumber,
    Number,
    Mark,
    Mute,
    Path,
    Chart,
    PuzzleSize,
    Auto,
    Pause,
    Slower,
    Home,
    Draw,
    Continue,
    Levels,
    Level,
    NewPuzzle,
    Harder,
    Pack,
    AddCards,
    Easiest,
    Hardest,
    NewCards,
    OtherCards,
    Print,
    MyBox,
    Vehicle,
    PaintVehicle,
    Cars,
    Trucks,
    BoxFromPhoto,
    BoxFromBoard,
    CommonBox,
    UndoBox,
    LeaveBox,
    Key,
    Side,
    Goal,
    ByRows,
    Prove,
    Edit,
    Count,
    Language,
    ReadAloud,
    Accept,
    Settings,
    Board,
    Walls,
    Exit,
    PlaceGoal,
    DropGoal,
    JoinOrSplit,
    Lanes,
    UseBlocks,
    Parking,
    NoParking,
    Assemble,
    Split,
    SmallNumbers,
    OwnPicture,
    NoPicture,
    ReadAsPicture,
    ReadAsBlocks,
    PictureRows,
    PictureColumns,
    ShareLink,
    ShowCode,
    PrintBoard,
    Examples,
    Recent,
    Older,
    Puzzles,
    Naming,
    NameRecent,
    StopNaming,
    Deleting,
    DeleteRecent,
    Steps,
    Paste,
    Close,
    OpenFile,
    Scan,
    Follow,
    LeaveCamera,
    Correct,
    Torch,
    SwitchLens,
    LooksDifferent,
    MatchByHand,
    TakePhoto,
    ChoosePhoto,
    Share,
    CopyBoard,
    CopySteps,
    CopySelection,
    SaveBackup,
    RestoreBackup,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Button {
    pub command: Command,
    /// An index in a list, or an amount to add. 0 where the command takes none.
    pub value: i32,
}

impl Button {
    pub fn parse(command: &str, value: Option<&str>) -> Option<Self> {
        Some(Self { command: command.parse().ok()?, value: value.unwrap_or("0").parse().ok()? })
    }

    pub(crate) fn at(command: Command, index: usize) -> Self {
        Self { command, value: index as i32 }
    }

    /// A negative value is past the end of every list.
    pub(crate) fn index(self) -> usize {
        usize::try_from(self.value).unwrap_or(usize::MAX)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ButtonState {
    Plain,
    Disabled,
    /// One of a set of choices, or a switch.
    Pressed(bool),
}

impl ButtonState {
    pub(crate) fn enabled_if(is_enabled: bool) -> Self {
        if is_enabled { Self::Plain } else { Self::Disabled }
    }
}
