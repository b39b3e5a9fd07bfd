//! What each language must be able to say, and the data that it says it from.

use unjam_core::{Cell, Colour, Direction, Fleet, General, Kind, Level, Line, Target, Toy};

use super::label::Label;
use crate::common::{Counter, Length, Notice, Offer, TextNotice};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Person {
    CaoCao,
    General(General),
}

/// How a sentence picks out a piece. A kind of `None` is a shape that the toy doesn't have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PieceName {
    Person(Person),
    Card(Person, Target),
    /// The only one of its kind in a colour that the user has confirmed.
    Coloured(Option<Kind>, Colour),
    Starred(Option<Kind>),
    /// The one that the board outlines.
    Outlined(Option<Kind>, Option<Colour>),
    /// The one that the board marks with a diamond.
    Marked(Option<Kind>),
    /// The one that a hint's chain gives this number.
    Numbered(Option<Kind>, usize),
    /// For the ear.
    At(Option<Kind>, Option<Colour>, Cell),
    Lettered(Option<Kind>, String),
    Any(Option<Kind>),
    /// Number tiles, from the one that is touched to the one at the gap.
    Tiles(Vec<String>),
}

/// A straight part of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    pub direction: Direction,
    /// Left out where it goes without saying.
    pub cells: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Stops,
    /// A car ahead of the target.
    LeavesFirst,
    DrivesOut,
    /// With the side of the exit, where the piece must turn to go through it.
    Escapes(Option<Direction>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub piece: PieceName,
    pub legs: Vec<Leg>,
    pub ending: Ending,
}

/// A stage of solving number tiles row by row, with the one, two or three that it brings home.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub line: Line,
    pub tiles: Vec<String>,
}

/// What the player tells the user to do, or that there is nothing left to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Instruction {
    /// With the vehicles to fetch besides the target, if the toy has such.
    SetUp {
        toy: Toy,
        fleet: Option<Fleet>,
    },
    Aim(Toy),
    /// A search is catching up with the last move.
    Wait,
    ToGo(Length),
    /// What is in this piece's way? It is in the way of the one that it `blocks`.
    Ask {
        piece: PieceName,
        blocks: Option<PieceName>,
        left: Length,
    },
    /// A small aim, which the board marks. The direction is given where the way to it is straight.
    FirstGet {
        piece: PieceName,
        direction: Option<Direction>,
    },
    MovePiece {
        piece: PieceName,
        blocks: Option<PieceName>,
    },
    Make {
        step: Move,
        makes_room_for: Option<PieceName>,
        /// Something else must move before that piece can use the room.
        is_for_later: bool,
    },
    Stage(Task),
    Push {
        step: Move,
        task: Option<Task>,
    },
    /// With the cells, where those are what is counted.
    Solved {
        toy: Toy,
        moves: usize,
        cells: Option<usize>,
    },
}

/// What is written on a piece.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Captions {
    pub large: String,
    pub small: String,
}

pub trait Words: Sync {
    /// For the page's `lang` and for stored data.
    fn code(&self) -> &'static str;
    fn own_name(&self) -> &'static str;
    /// Whether a browser's language tag, in lower case, asks for this language.
    fn suits(&self, tag: &str) -> bool;
    /// The voices that can read it aloud, best first, by language and region in lower case. A star
    /// stands for any region. The user's own region comes before them all.
    fn voices(&self) -> &'static [&'static str];
    /// Where the exit is on the car toys that its speakers mostly own.
    fn usual_exit_side(&self) -> Direction;

    fn label(&self, label: Label) -> &'static str;
    fn toy(&self, toy: Toy) -> &'static str;
    fn how_to_copy(&self, toy: Toy) -> &'static str;
    fn how_to_hold(&self, exit_side: Direction) -> &'static str;
    fn colour(&self, colour: Colour) -> &'static str;
    fn person(&self, person: Person) -> &'static str;
    fn captions(&self, person: Person) -> Captions;
    /// On the cell where a card must end.
    fn home(&self, card: Target) -> String;

    fn notice(&self, notice: &Notice) -> String;
    fn offer(&self, offer: Offer) -> &'static str;
    fn searching(&self, positions: usize) -> String;

    fn length(&self, length: Length) -> String;
    fn counter(&self, counter: Counter) -> String;
    /// On a button.
    fn go_to(&self, counter: Counter) -> String;
    fn place(&self, cell: Cell) -> String;
    /// For a screen reader.
    fn cell(&self, cell: Cell, piece: Option<&PieceName>) -> String;
    fn step(&self, step: &Move) -> String;
    /// A line of the steps as text, with the piece's label where its name doesn't give it.
    fn numbered_step(&self, number: usize, step: &Move, label: Option<&str>, from: Cell) -> String;
    /// The player's large sentence.
    fn instruction(&self, instruction: &Instruction) -> String;
    /// The small one under it.
    fn aside(&self, instruction: &Instruction) -> String;

    fn piece(&self, piece: &PieceName) -> String;
    fn pace(&self, seconds: u32) -> String;
    fn level(&self, level: Level) -> String;
    /// On the button that makes a puzzle.
    fn start(&self, level: Level) -> String;
    /// The moves that a level's puzzles need.
    fn range(&self, least: usize, most: Option<usize>) -> String;
    /// A slide is one tile going one cell, so a push may be several.
    fn slides(&self, amount: usize) -> String;
    fn range_of_slides(&self, least: usize, most: Option<usize>) -> String;
    /// With the hardest level that the box allows, if it allows any.
    fn too_small(&self, wanted: Level, hardest: Option<Level>) -> String;
}

pub trait TextWords {
    fn text_notice(&self, notice: &TextNotice) -> String;
}
