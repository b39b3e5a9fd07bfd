//! Version 3, which is the one that is written. Its names and spellings must never change.

mod read;
mod write;

pub use read::{board, common_settings, read};
use unjam_core::Colour;
pub use write::Stored;

use crate::common::ScreenName;
use crate::player::Quality;

pub const VERSION: u64 = 3;

const QUALITIES: [(Quality, &str); 3] = [
    (Quality::Shortest, "shortest"),
    (Quality::Unproven, "unproven"),
    (Quality::RowByRow, "row_by_row"),
];

const SCREENS: [(ScreenName, &str); 3] =
    [(ScreenName::Home, "home"), (ScreenName::Editor, "editor"), (ScreenName::Player, "player")];

const COLOURS: [(Colour, &str); 16] = [
    (Colour::Red, "Red"),
    (Colour::Orange, "Orange"),
    (Colour::Yellow, "Yellow"),
    (Colour::LightGreen, "LightGreen"),
    (Colour::Green, "Green"),
    (Colour::Olive, "Olive"),
    (Colour::Teal, "Teal"),
    (Colour::SkyBlue, "SkyBlue"),
    (Colour::Blue, "Blue"),
    (Colour::Purple, "Purple"),
    (Colour::Pink, "Pink"),
    (Colour::Brown, "Brown"),
    (Colour::Beige, "Beige"),
    (Colour::Grey, "Grey"),
    (Colour::White, "White"),
    (Colour::Black, "Black"),
];
