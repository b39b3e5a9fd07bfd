//! What the open sheet shows.

use crate::common::{Command, Notice};
use crate::library::{PasteView, Thumbnail, example_thumbnails, thumbnail};
use crate::msg;
use crate::new_puzzles::{BoxView, CardView, LevelsView, PackView};
use crate::photo::{Match, PhotoView};
use crate::play::PathStop;
use crate::player::{ChartView, StepList};
use crate::scene::Scene;
use crate::shell::{App, Sheet, Tab};

#[derive(Clone, Debug, PartialEq)]
pub enum SheetView {
    Settings,
    Share,
    /// It says what the size buttons have just taken away.
    Board(String),
    /// Each tab has thumbnails or else stops.
    Puzzles(Tab, Vec<Thumbnail>, Vec<PathStop>),
    /// A board is being given a name, and has this one so far.
    Name(Scene, String),
    Steps(StepList),
    Chart(ChartView),
    Paste(PasteView),
    Copy(String),
    Photo(PhotoView),
    WayUp(Vec<Thumbnail>),
    Levels(LevelsView),
    ToyBox(BoxView),
    Pack(PackView),
    Cards(Vec<CardView>),
}

impl SheetView {
    pub fn of(app: &App) -> Option<Self> {
        let (words, toy, new_puzzles) = (app.words(), app.layout().toy(), app.new_puzzles());
        Some(match app.sheet()? {
            Sheet::Settings => Self::Settings,
            Sheet::Share => Self::Share,
            Sheet::Board => {
                let change = app.told().filter(|notice| matches!(notice, Notice::Changed { .. }));
                Self::Board(words.say_any(change.map(Notice::message)))
            }
            Sheet::Puzzles { mine, .. } if let Some(kept) = mine.being_named() => {
                let scene = Scene::of_layout(&kept.board().layout, words);
                Self::Name(scene, kept.name().unwrap_or_default().into())
            }
            Sheet::Puzzles { tab, mine } => {
                let (thumbnails, stops) = match tab {
                    Tab::Path => (Vec::new(), PathStop::all(toy, app.stars(), words)),
                    Tab::Mine => (mine.thumbnails(app.recent(), words), Vec::new()),
                    Tab::Classics => {
                        (example_thumbnails(toy, app.settings().count, words), Vec::new())
                    }
                };
                Self::Puzzles(*tab, thumbnails, stops)
            }
            Sheet::Steps => Self::Steps(StepList::of(app.playing()?, &app.step_words())),
            Sheet::Chart => Self::Chart(ChartView::of(app.playing()?, app.layers()?, words)),
            Sheet::WayUp(matches) => {
                let choice = |(index, found): (usize, &Match)| Thumbnail {
                    name: Some(words.say(msg!("this-one"))),
                    ..thumbnail(Command::Load, index, &found.as_seen(), words)
                };
                Self::WayUp(matches.iter().enumerate().map(choice).collect())
            }
            Sheet::Levels => Self::Levels(LevelsView::of(new_puzzles, toy, words)),
            Sheet::ToyBox { chosen } => {
                Self::ToyBox(BoxView::of(new_puzzles.toy_box(), *chosen, words))
            }
            Sheet::Pack => Self::Pack(PackView::of(new_puzzles, toy, words)),
            Sheet::Cards(cards) => Self::Cards(CardView::all(cards, words)),
            Sheet::Paste => Self::Paste(app.paste().view(words)),
            Sheet::Copy(text) => Self::Copy(text.clone()),
            Sheet::Photo(session) => Self::Photo(PhotoView::of(session, words)),
        })
    }
}
