//! The dialog that is open over the screen, with its data.

use strum::EnumDiscriminants;

use crate::library::{RecentBoards, RecentList};
use crate::new_puzzles::Card;
use crate::photo::{Match, PhotoSession};

#[derive(EnumDiscriminants)]
#[strum_discriminants(name(SheetName))]
pub enum Sheet {
    Settings,
    Share,
    /// It has the size, the walls and the exit.
    Board,
    Puzzles {
        tab: Tab,
        mine: RecentList,
    },
    Steps,
    Chart,
    /// Its text is kept when it closes, so the app holds that.
    Paste,
    /// It has text to copy by hand, where the browser offers no clipboard.
    Copy(String),
    Photo(Box<PhotoSession>),
    /// It asks which way up a later sight of the toy is.
    WayUp(Vec<Match>),
    /// It is where a new puzzle is asked for.
    Levels,
    ToyBox {
        chosen: Option<usize>,
    },
    /// It is where cards are asked for.
    Pack,
    Cards(Vec<Card>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Path,
    Mine,
    Classics,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SheetAction {
    Show(SheetName),
    /// Shows Puzzles, at this tab.
    ShowTab(Tab),
    Close,
    CopyByHand(String),
    /// Takes the board that the sheet offers, by its place there.
    Pick(usize),
}

impl Sheet {
    pub(super) fn new(name: SheetName, recent: &RecentBoards) -> Self {
        match name {
            SheetName::Settings => Self::Settings,
            SheetName::Share => Self::Share,
            SheetName::Board => Self::Board,
            SheetName::Puzzles => {
                let mine = RecentList::new(recent);
                Self::Puzzles { tab: if mine.is_empty() { Tab::Path } else { Tab::Mine }, mine }
            }
            SheetName::Chart => Self::Chart,
            SheetName::Steps => Self::Steps,
            SheetName::Paste => Self::Paste,
            SheetName::Copy => Self::Copy(String::new()),
            SheetName::Photo => Self::Photo(Box::default()),
            SheetName::WayUp => Self::WayUp(Vec::new()),
            SheetName::Levels => Self::Levels,
            SheetName::ToyBox => Self::ToyBox { chosen: None },
            SheetName::Pack => Self::Pack,
            SheetName::Cards => Self::Cards(Vec::new()),
        }
    }
}
