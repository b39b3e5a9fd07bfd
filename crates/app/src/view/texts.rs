//! The words of the page that change with the board.

use crate::i18n::direction_key;
use crate::library::title;
use crate::msg;
use crate::new_puzzles::{Chip, chips};
use crate::player::Playback;
use crate::shell::App;
use crate::toys::{Dimension, Tool, ToyBox, presenter};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Texts {
    pub title: String,
    pub how_to_hold: String,
    pub how_to_copy: String,
    pub counter: String,
    pub level: String,
    pub pace: String,
    /// The vehicles to fetch for a new puzzle.
    pub fetch: Vec<Chip>,
    pub forward: String,
    pub rows: i32,
    pub columns: i32,
    pub gaps: i32,
    pub armed: Option<Tool>,
}

impl Texts {
    pub fn of(app: &App) -> Self {
        let (words, layout, board) = (app.words(), app.layout(), app.editor().board());
        Self {
            title: title(app.recent().find(layout), layout, words),
            how_to_hold: words.say_any(
                layout.exit().map(|exit| msg!("how-to-hold", side = direction_key(exit.side))),
            ),
            how_to_copy: words.say(presenter(layout.toy()).phrases().how_to_copy),
            counter: app
                .playing()
                .filter(|playback| playback.unaided.is_none())
                .map(|playback| words.say(playback.counter()))
                .unwrap_or_default(),
            level: app
                .playing()
                .and_then(|playback| playback.unaided)
                .map(|level| words.say(level))
                .unwrap_or_default(),
            pace: words.say(msg!("pace", seconds = app.settings().pace.seconds() as usize)),
            fetch: ToyBox::of(layout)
                .filter(|_| app.playing().is_some_and(Playback::is_set_up))
                .map(|own| chips(&own, None, words))
                .unwrap_or_default(),
            forward: words.say(app.playing().map_or(msg!("next"), Playback::forward)),
            rows: Dimension::Rows.of(board),
            columns: Dimension::Columns.of(board),
            gaps: Dimension::Gaps.of(board),
            armed: app.editor().armed(),
        }
    }
}
