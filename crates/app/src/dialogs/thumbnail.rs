//! Boards to choose from, as small pictures.

use unjam_core::{Count, Layout, Toy};

use crate::common::{Button, Command, Time};
use crate::i18n::Words;
use crate::library::Mark;
use crate::scene::Scene;
use crate::toys::{examples, presenter};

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
    /// Only a card of the card box has any.
    pub marks: Vec<MarkButton>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MarkButton {
    pub button: Button,
    pub mark: Mark,
    pub name: String,
    pub is_set: bool,
}

pub fn thumbnail(command: Command, index: usize, layout: &Layout, words: &Words) -> Thumbnail {
    let (button, scene) = (Button::at(command, index), Scene::of_layout(layout, words));
    Thumbnail {
        button,
        scene,
        name: None,
        note: None,
        time: None,
        is_chosen: None,
        is_deleted: false,
        marks: Vec::new(),
    }
}

pub fn example_thumbnails(toy: Toy, count: Count, words: &Words) -> Vec<Thumbnail> {
    let thumbnails = examples(toy).iter().enumerate().map(|(index, example)| Thumbnail {
        name: Some(words.say(example.name.clone())),
        // A board that one move solves is only a start for drawing.
        note: (example.moves > 1).then(|| words.say(presenter(toy).length(example.length(count)))),
        ..thumbnail(Command::Load, index, &example.layout(toy), words)
    });
    thumbnails.collect()
}
