//! What the open sheet shows.

use unjam_core::{Layout, Toy};

use super::new_puzzles::{BoxView, CardView, LevelsView};
use super::photo::PhotoView;
use crate::common::{Button, Command, Condition, Notice};
use crate::i18n::Words;
use crate::library::{Import, Time};
use crate::msg;
use crate::player::StepList;
use crate::scene::Scene;
use crate::shell::{App, Sheet};
use crate::toys::{examples, presenter};

#[derive(Clone, Debug, PartialEq)]
pub enum SheetView {
    /// With what the size buttons have just taken away.
    More(String),
    Gallery(Gallery),
    Steps(StepList),
    Paste {
        text: String,
        scene: Option<Scene>,
        message: String,
    },
    Copy(String),
    Photo(PhotoView),
    Levels(LevelsView),
    ToyBox(BoxView),
    Cards(Vec<CardView>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Gallery {
    pub title: String,
    pub offers_drawing: bool,
    pub thumbnails: Vec<Thumbnail>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Thumbnail {
    pub button: Button,
    pub scene: Scene,
    pub name: Option<String>,
    pub note: Option<String>,
    /// Milliseconds since 1970, for the browser to show as a date.
    pub time: Option<Time>,
    /// `None` where it is not one of a set of choices.
    pub is_chosen: Option<bool>,
    pub is_deleted: bool,
}

impl SheetView {
    pub fn of(app: &App) -> Option<Self> {
        Some(match app.sheets().open()? {
            Sheet::More => {
                let change = app.told().filter(|notice| matches!(notice, Notice::Changed { .. }));
                Self::More(
                    change.map(|notice| app.words().say(notice.message())).unwrap_or_default(),
                )
            }
            Sheet::Toys => Self::Gallery(toys(app)),
            Sheet::Examples => Self::Gallery(example_gallery(app)),
            Sheet::Recent => Self::Gallery(recent(app)),
            Sheet::Steps => Self::Steps(StepList::of(app.playing()?, app.words())),
            Sheet::Levels => Self::Levels(LevelsView::of(app)),
            Sheet::ToyBox => Self::ToyBox(BoxView::of(app)),
            Sheet::Cards => Self::Cards(CardView::all(app)),
            Sheet::Paste => paste(app),
            Sheet::Copy => Self::Copy(app.sheets().to_copy().into()),
            Sheet::Photo => Self::Photo(PhotoView::of(app.sheets().photo(), app.words())),
        })
    }
}

fn thumbnail(command: Command, place: usize, layout: &Layout, words: &Words) -> Thumbnail {
    let (button, scene) = (Button::at(command, place), Scene::of_layout(layout, words));
    Thumbnail {
        button,
        scene,
        name: None,
        note: None,
        time: None,
        is_chosen: None,
        is_deleted: false,
    }
}

fn toys(app: &App) -> Gallery {
    let words = app.words();
    let thumbnails = Toy::ALL.iter().enumerate().map(|(place, &toy)| Thumbnail {
        name: Some(words.say(presenter(toy).phrases().name)),
        is_chosen: Some(toy == app.layout().toy()),
        ..thumbnail(Command::Toy, place, &examples(toy)[0].layout(toy), words)
    });
    Gallery {
        title: words.say(msg!("choose-toy")),
        offers_drawing: false,
        thumbnails: thumbnails.collect(),
    }
}

fn example_gallery(app: &App) -> Gallery {
    let (words, board) = (app.words(), app.editor().board());
    let offers_drawing = board.has_control(Condition::StartsFromExamples);
    let thumbnails = board.draft.examples().iter().enumerate().map(|(place, example)| Thumbnail {
        name: Some(words.say(example.name.clone())),
        note: Some(
            words.say(presenter(board.layout.toy()).length(example.length(app.settings().count))),
        ),
        ..thumbnail(Command::Load, place, &example.layout(app.layout().toy()), words)
    });
    let title = if offers_drawing { msg!("layouts") } else { msg!("examples") };
    Gallery { title: words.say(title), offers_drawing, thumbnails: thumbnails.collect() }
}

fn recent(app: &App) -> Gallery {
    let words = app.words();
    let thumbnails = app.sheets().recent().iter().enumerate().map(|(place, kept)| {
        let layout = &kept.board().layout;
        let was_solved = kept.progress.as_ref().is_some_and(|progress| progress.was_solved);
        let standing = kept.playback().map(|playback| match playback.counter() {
            _ if let Some(level) = playback.unaided
                && playback.next_step().is_some() =>
            {
                words.say(level)
            }
            counter if playback.is_under_way() => words.say(counter),
            counter => words.say(counter.total),
        });
        let standing = standing.map(|words| if was_solved { format!("✓ {words}") } else { words });
        let is_deleted = !app.recent().holds(kept);
        let is_deleting = is_deleted || app.sheets().is_deleting();
        Thumbnail {
            name: Some(if is_deleted {
                words.say(msg!("deleted"))
            } else {
                words.say(presenter(layout.toy()).phrases().name)
            }),
            note: if is_deleted { Some(words.say(msg!("undo"))) } else { standing },
            is_deleted,
            time: (kept.time != 0).then_some(kept.time),
            ..thumbnail(
                if is_deleting { Command::DeleteRecent } else { Command::Load },
                place,
                layout,
                words,
            )
        }
    });
    Gallery {
        title: words.say(msg!("recent")),
        offers_drawing: false,
        thumbnails: thumbnails.collect(),
    }
}

fn paste(app: &App) -> SheetView {
    let (sheets, words) = (app.sheets(), app.words());
    let Import { layout, trouble } = sheets.import();
    let message = match (sheets.file_trouble(), trouble) {
        (Some(trouble), _) => words.say(trouble),
        (None, Some(trouble)) if !sheets.pasted().is_empty() => words.say(trouble.message()),
        (None, _) => String::new(),
    };
    let mut scene = layout.as_ref().map(|layout| Scene::of_layout(layout, words));
    if let (Some(scene), Some(trouble)) = (&mut scene, trouble) {
        scene.mark(trouble);
    }
    SheetView::Paste { text: sheets.pasted().into(), scene, message }
}
