//! What the open dialog shows.

use unjam_worker::QrCode;

use super::home::toy_choices;
use crate::actions::Tab;
use crate::common::{Command, Notice, Stop};
use crate::dialogs::{
    Bay, Dialog, NumberChoice, PasteView, Portrait, Stretch, Thumbnail, example_thumbnails,
    thumbnail,
};
use crate::msg;
use crate::new_puzzles::{BoxView, CardView, LevelsView, PackView};
use crate::photo::{Match, PhotoView};
use crate::playback::{ChartView, Playback, StepList};
use crate::scene::Scene;
use crate::shell::App;
use crate::toys::OTHER_TOYS;

#[derive(Clone, Debug, PartialEq)]
pub enum DialogView {
    Settings,
    Share,
    /// It says what the size buttons have just taken away.
    Board(String),
    /// Each tab has thumbnails or else the path, under the children whose turn it may be.
    Puzzles(Tab, Vec<Thumbnail>, Vec<Stretch>, Vec<Portrait>),
    /// A board is being given a name, and has this one so far.
    Name(Scene, String),
    Steps(StepList),
    Chart(ChartView),
    Paste(PasteView),
    Copy(String),
    Photo(PhotoView),
    WayUp(Vec<Thumbnail>),
    Stops(Vec<Thumbnail>),
    Levels(LevelsView),
    ToyBox(BoxView),
    Pack(PackView),
    Cards(Vec<CardView>),
    Code(QrCode),
    OtherToys(Vec<Thumbnail>),
    ForParents,
    Garage(Vec<Bay>),
    Players(Vec<Portrait>),
    CardNumber(Vec<NumberChoice>),
}

impl DialogView {
    pub fn of(app: &App) -> Option<Self> {
        let (words, toy, library, dialogs) =
            (app.words(), app.library().toy(), app.library(), app.dialogs());
        let settings = app.settings();
        Some(match dialogs.open()? {
            Dialog::Settings => Self::Settings,
            Dialog::Share => Self::Share,
            Dialog::Board => {
                let change = app.notice().filter(|notice| matches!(notice, Notice::Changed { .. }));
                Self::Board(words.say_any(change.as_ref().map(Notice::message)))
            }
            Dialog::Puzzles { mine, .. } if let Some(saved) = mine.being_named(library) => {
                let scene = Scene::of_layout(&library.showable(saved.layout()), words);
                Self::Name(scene, saved.name().unwrap_or_default().into())
            }
            Dialog::Puzzles { tab, mine } => {
                let (thumbnails, path) = match tab {
                    Tab::Path => (Vec::new(), Stretch::all(library, words)),
                    Tab::Mine => (mine.thumbnails(library, words), Vec::new()),
                    Tab::Classics => {
                        (example_thumbnails(toy, app.settings().count, words), Vec::new())
                    }
                };
                let children = Portrait::of_family(Command::ChoosePlayer, library, words);
                Self::Puzzles(*tab, thumbnails, path, children)
            }
            Dialog::Steps => {
                Self::Steps(StepList::of(app.playing()?, &super::status::step_words(app)))
            }
            Dialog::Chart => {
                Self::Chart(ChartView::of(app.playing()?, app.shown().player()?.layers()?, words))
            }
            Dialog::WayUp(matches) => {
                let choice = |(index, found): (usize, &Match)| Thumbnail {
                    name: Some(words.say(msg!("this-one"))),
                    ..thumbnail(Command::Load, index, &found.as_seen(), words)
                };
                Self::WayUp(matches.iter().enumerate().map(choice).collect())
            }
            Dialog::Stops(stops) => {
                let choice = |(index, stop): (usize, &Stop)| {
                    let playback = Playback::replayed(library, library.attempt(stop.attempt)?.0)?;
                    let layout = library.showable(&playback.present_layout());
                    Some(Thumbnail {
                        name: Some(words.say(stop.label.clone())),
                        ..thumbnail(Command::Load, index, &layout, words)
                    })
                };
                Self::Stops(stops.iter().enumerate().filter_map(choice).collect())
            }
            Dialog::Levels => Self::Levels(LevelsView::of(settings, toy, words)),
            Dialog::ToyBox => {
                Self::ToyBox(BoxView::of(&settings.toy_box, dialogs.box_editor().chosen(), words))
            }
            Dialog::Pack => Self::Pack(PackView::of(dialogs.pack(), settings, toy, words)),
            Dialog::Cards(cards) => Self::Cards(CardView::all(cards, words)),
            Dialog::Code(code) => Self::Code(code.clone()),
            Dialog::OtherToys => Self::OtherToys(toy_choices(&OTHER_TOYS, app)),
            Dialog::ForParents => Self::ForParents,
            Dialog::Garage => Self::Garage(Bay::all(library, words)),
            Dialog::Players => Self::Players(Portrait::of_family(Command::PlayAs, library, words)),
            Dialog::EditPlayers => Self::Players(Portrait::all(library, words)),
            Dialog::CardNumber => Self::CardNumber(NumberChoice::all(library, words)),
            Dialog::Paste => Self::Paste(dialogs.paste().view(words)),
            Dialog::Copy(text) => Self::Copy(text.clone()),
            Dialog::Photo(session) => Self::Photo(PhotoView::of(session, words)),
        })
    }
}
