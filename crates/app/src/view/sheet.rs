//! What the open sheet shows.

use unjam_core::{Count, Layout, Toy};

use super::new_puzzles::{BoxView, CardView, LevelsView};
use super::photo::PhotoView;
use super::scene::Scene;
use super::{instruction, paint};
use crate::common::{Button, Command, Condition, Length, Notice};
use crate::i18n::{Instruction, Label, Language};
use crate::library::{Import, Time};
use crate::player::{Playback, Reveal};
use crate::shell::{App, Sheet};
use crate::toys::examples;

#[derive(Clone, Debug, PartialEq)]
pub enum SheetView {
    /// With what the size buttons have just taken away.
    More(String),
    Gallery(Gallery),
    Steps {
        steps: Vec<ListedStep>,
        /// Empty where the steps are proven to be the fewest.
        caveat: &'static str,
    },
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
    pub title: &'static str,
    pub offers_drawing: bool,
    pub thumbnails: Vec<Thumbnail>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Thumbnail {
    pub button: Button,
    pub scene: Scene,
    pub name: Option<&'static str>,
    pub note: Option<String>,
    /// Milliseconds since 1970, for the browser to show as a date.
    pub time: Option<Time>,
    /// `None` where it is not one of a set of choices.
    pub is_chosen: Option<bool>,
    pub is_deleted: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ListedStep {
    /// The stage of a row-by-row solution that begins here.
    pub heading: Option<String>,
    pub button: Button,
    /// As the counter shows it there.
    pub number: usize,
    pub words: String,
    /// The piece's paint and the place that it starts from, unless a hint hides them.
    pub paint: Option<&'static str>,
    pub from: Option<String>,
    pub is_current: bool,
}

impl SheetView {
    pub fn of(app: &App) -> Option<Self> {
        Some(match app.sheets().open()? {
            Sheet::More => {
                let change = app.told().filter(|notice| matches!(notice, Notice::Changed { .. }));
                Self::More(change.map(|notice| app.language().notice(notice)).unwrap_or_default())
            }
            Sheet::Toys => Self::Gallery(toys(app)),
            Sheet::Examples => Self::Gallery(example_gallery(app)),
            Sheet::Recent => Self::Gallery(recent(app)),
            Sheet::Steps => {
                let (playback, language) = (app.playing()?, app.language());
                let caveat =
                    instruction::caveat(playback).map_or("", |label| language.label(label));
                Self::Steps { steps: steps(playback, language), caveat }
            }
            Sheet::Levels => Self::Levels(LevelsView::of(app)),
            Sheet::ToyBox => Self::ToyBox(BoxView::of(app)),
            Sheet::Cards => Self::Cards(CardView::all(app)),
            Sheet::Paste => paste(app),
            Sheet::Copy => Self::Copy(app.sheets().to_copy().into()),
            Sheet::Photo => Self::Photo(PhotoView::of(app.sheets().photo(), app.language())),
        })
    }
}

fn thumbnail(command: Command, place: usize, layout: &Layout, language: Language) -> Thumbnail {
    let (button, scene) = (Button::at(command, place), Scene::of_layout(layout, language));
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
    let language = app.language();
    let thumbnails = Toy::ALL.iter().enumerate().map(|(place, &toy)| Thumbnail {
        name: Some(language.toy(toy)),
        is_chosen: Some(toy == app.layout().toy()),
        ..thumbnail(Command::Toy, place, &examples(toy)[0].layout(toy), language)
    });
    Gallery {
        title: language.label(Label::ChooseToy),
        offers_drawing: false,
        thumbnails: thumbnails.collect(),
    }
}

fn example_gallery(app: &App) -> Gallery {
    let (language, board) = (app.language(), app.editor().board());
    let offers_drawing = board.has_control(Condition::StartsFromExamples);
    let thumbnails = board.draft.examples().iter().enumerate().map(|(place, example)| Thumbnail {
        name: Some(language.label(example.name)),
        note: Some(if app.layout().tile_order().is_some() {
            language.slides(example.length(Count::Cells).amount)
        } else {
            language.length(example.length(app.settings().count))
        }),
        ..thumbnail(Command::Load, place, &example.layout(app.layout().toy()), language)
    });
    let title = if offers_drawing { Label::Layouts } else { Label::Examples };
    Gallery { title: language.label(title), offers_drawing, thumbnails: thumbnails.collect() }
}

fn recent(app: &App) -> Gallery {
    let language = app.language();
    let thumbnails = app.sheets().recent().iter().enumerate().map(|(place, kept)| {
        let layout = &kept.board().layout;
        let was_solved = kept.progress.as_ref().is_some_and(|progress| progress.was_solved);
        let standing = kept.playback().map(|playback| match playback.counter() {
            _ if let Some(level) = playback.unaided
                && playback.next_step().is_some() =>
            {
                language.level(level)
            }
            counter if playback.is_under_way() => language.counter(counter),
            counter => language.length(counter.total),
        });
        let standing = standing.map(|words| if was_solved { format!("✓ {words}") } else { words });
        let is_deleted = !app.recent().holds(kept);
        let is_deleting = is_deleted || app.sheets().is_deleting();
        Thumbnail {
            name: Some(if is_deleted {
                language.label(Label::Deleted)
            } else {
                language.toy(layout.toy())
            }),
            note: if is_deleted { Some(language.label(Label::Undo).into()) } else { standing },
            is_deleted,
            time: (kept.time != 0).then_some(kept.time),
            ..thumbnail(
                if is_deleting { Command::DeleteRecent } else { Command::Load },
                place,
                layout,
                language,
            )
        }
    });
    Gallery {
        title: language.label(Label::Recent),
        offers_drawing: false,
        thumbnails: thumbnails.collect(),
    }
}

fn steps(playback: &Playback, language: Language) -> Vec<ListedStep> {
    let puzzle = playback.puzzle();
    // While hinting, the list must not give away what is to come.
    let is_hidden = playback.is_hinting() || playback.is_pending();
    let shown = if is_hidden { playback.at() + 1 } else { usize::MAX };
    let (all, at) = (playback.steps(), playback.at());
    let (mut position, mut former_stage) = (puzzle.start(), None);
    let steps = all.iter().enumerate().take(shown).map(|(index, step)| {
        let stage = playback.is_by_rows().then(|| puzzle.stage(&position)).flatten();
        position.make(step);
        let heading = stage.clone().filter(|_| stage != former_stage).map(|stage| {
            language.instruction(&Instruction::Stage(instruction::task_of(puzzle, stage)))
        });
        former_stage = stage;
        let (button, is_current) = (Button::at(Command::Jump, index), index == at);
        let number = Length::of(&all[..index], playback.count()).amount + 1;
        if is_current && (playback.reveal() < Reveal::Move || playback.is_pending()) {
            let words = language.label(Label::HiddenStep).into();
            return ListedStep {
                heading,
                button,
                number,
                words,
                paint: None,
                from: None,
                is_current,
            };
        }
        ListedStep {
            heading,
            button,
            number,
            words: language.step(&instruction::listed(puzzle, step)),
            paint: Some(paint::of_piece(puzzle.layout(), step.piece)),
            from: Some(language.place(step.from)),
            is_current,
        }
    });
    steps.collect()
}

fn paste(app: &App) -> SheetView {
    let (sheets, language) = (app.sheets(), app.language());
    let Import { layout, trouble } = sheets.import();
    let message = match (sheets.file_trouble(), trouble) {
        (Some(trouble), _) => language.label(trouble).into(),
        (None, Some(trouble)) if !sheets.pasted().is_empty() => language.notice(trouble),
        (None, _) => String::new(),
    };
    let mut scene = layout.as_ref().map(|layout| Scene::of_layout(layout, language));
    if let (Some(scene), Some(trouble)) = (&mut scene, trouble) {
        scene.mark(trouble);
    }
    SheetView::Paste { text: sheets.pasted().into(), scene, message }
}
