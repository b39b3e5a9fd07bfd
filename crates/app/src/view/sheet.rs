//! What the open sheet shows.

use crate::common::Notice;
use crate::library::{Gallery, PasteView};
use crate::new_puzzles::{BoxView, CardView, LevelsView};
use crate::photo::PhotoView;
use crate::player::StepList;
use crate::shell::{App, Sheet};

#[derive(Clone, Debug, PartialEq)]
pub enum SheetView {
    /// It says what the size buttons have just taken away.
    More(String),
    Gallery(Gallery),
    Steps(StepList),
    Paste(PasteView),
    Copy(String),
    Photo(PhotoView),
    Levels(LevelsView),
    ToyBox(BoxView),
    Cards(Vec<CardView>),
}

impl SheetView {
    pub fn of(app: &App) -> Option<Self> {
        let (words, toy, new_puzzles) = (app.words(), app.layout().toy(), app.new_puzzles());
        Some(match app.sheet()? {
            Sheet::More => {
                let change = app.told().filter(|notice| matches!(notice, Notice::Changed { .. }));
                Self::More(words.say_any(change.map(Notice::message)))
            }
            Sheet::Examples => Self::Gallery(Gallery::of_examples(
                app.editor().board(),
                app.settings().count,
                words,
            )),
            Sheet::Recent(list) => Self::Gallery(list.gallery(app.recent(), words)),
            Sheet::Steps => Self::Steps(StepList::of(app.playing()?, words)),
            Sheet::Levels => Self::Levels(LevelsView::of(new_puzzles, toy, words)),
            Sheet::ToyBox { chosen } => {
                Self::ToyBox(BoxView::of(new_puzzles.toy_box(), *chosen, words))
            }
            Sheet::Cards(cards) => Self::Cards(CardView::all(cards, new_puzzles.level(toy), words)),
            Sheet::Paste => Self::Paste(app.paste().view(words)),
            Sheet::Copy(text) => Self::Copy(text.clone()),
            Sheet::Photo(session) => Self::Photo(PhotoView::of(session, words)),
        })
    }
}
