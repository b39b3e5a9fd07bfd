//! The editor's tray as it is shown.

use unjam_core::Colour;

use crate::common::ScreenName;
use crate::shell::App;
use crate::toys::{Tool, TrayItem};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrayButton {
    /// SVG markup.
    pub picture: String,
    pub caption: String,
    pub name: String,
    pub colour: Option<Colour>,
    pub is_taken: bool,
    pub is_armed: bool,
}

impl TrayButton {
    pub fn all(app: &App) -> Vec<Self> {
        if app.screen() != ScreenName::Editor {
            return Vec::new();
        }
        let (board, words) = (app.library().board(), app.words());
        let button = |TrayItem { piece, picture, caption, name, is_taken }| Self {
            picture,
            caption: words.say_any(caption),
            name: words.say(name),
            colour: piece.colour,
            is_taken,
            is_armed: !is_taken && app.shown().focus().tool() == Some(Tool::Piece(piece)),
        };
        board.draft.tray(&board.layout, &app.settings().toy_box).into_iter().map(button).collect()
    }
}
