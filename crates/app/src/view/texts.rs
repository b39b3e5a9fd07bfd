//! The words and small pictures of the page that change with the board.

use super::score::Score;
use crate::dialogs::title;
use crate::msg;
use crate::new_puzzles::{Chip, chips};
use crate::playback::{ChapterView, Playback};
use crate::scene::Scene;
use crate::shell::App;
use crate::toys::{Dimension, ToyBox, presenter};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Texts {
    pub title: String,
    pub how_to_copy: String,
    pub counter: String,
    /// This percentage of the steps has been made.
    pub percent: usize,
    pub chapter: Option<ChapterView>,
    pub goal: Option<Scene>,
    pub score: Option<Score>,
    pub pace: String,
    /// The vehicles to fetch for a new puzzle.
    pub fetch: Vec<Chip>,
    pub forward: String,
    pub rows: i32,
    pub columns: i32,
    pub gaps: i32,
}

impl Texts {
    pub fn of(app: &App) -> Self {
        let (words, layout, board) = (app.words(), app.layout(), app.library().board());
        let library = app.library();
        let heading =
            app.playing().filter(|playback| playback.game().is_none()).map(Playback::heading);
        Self {
            title: title(library.current(), words),
            how_to_copy: words.say(presenter(layout.toy()).phrases().how_to_copy),
            counter: words.say_any(heading),
            percent: app.playing().map_or(0, |it| 100 * it.at() / it.steps().len().max(1)),
            chapter: app
                .playing()
                .and_then(|it| ChapterView::present(it, &super::status::step_words(app))),
            goal: Scene::of_goal(&library.showable(layout), words),
            score: Score::of(app),
            pace: words.say(msg!("pace", seconds = app.settings().pace.seconds() as usize)),
            fetch: ToyBox::of(layout)
                .filter(|_| app.playing().is_some_and(Playback::is_set_up))
                .map(|own| chips(&own, None, words))
                .unwrap_or_default(),
            forward: words.say(app.playing().map_or(msg!("next"), Playback::forward)),
            rows: Dimension::Rows.of(board).unwrap_or_default(),
            columns: Dimension::Columns.of(board).unwrap_or_default(),
            gaps: Dimension::Gaps.of(board).unwrap_or_default(),
        }
    }
}
