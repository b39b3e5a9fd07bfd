//! What Home shows.

use unjam_core::Toy;

use crate::common::{Command, ScreenName};
use crate::dialogs::{Thumbnail, thumbnail};
use crate::msg;
use crate::playback::standing;
use crate::scene::Scene;
use crate::screens::Continuation;
use crate::shell::App;
use crate::toys::{MAIN_TOYS, cover, presenter};

#[derive(Clone, Debug, PartialEq)]
pub struct HomeView {
    pub chosen: Thumbnail,
    pub toys: Vec<Thumbnail>,
    /// The board that Continue leads to, with how far it has come.
    pub midway: Option<(Scene, String)>,
}

impl HomeView {
    pub fn of(app: &App) -> Option<Self> {
        let (words, library) = (app.words(), app.library());
        let layout = &library.showable(library.layout());
        let midway = || {
            let note = standing(library, library.current_id(), words);
            (Scene::of_layout(layout, words), note.unwrap_or_else(|| words.say(msg!("half-drawn"))))
        };
        (app.screen() == ScreenName::Home).then(|| Self {
            chosen: toy_choice(library.toy(), app),
            toys: toy_choices(&MAIN_TOYS, app),
            midway: Continuation::of(library).is_some().then(midway),
        })
    }
}

pub(super) fn toy_choices(toys: &[Toy], app: &App) -> Vec<Thumbnail> {
    toys.iter().map(|&toy| toy_choice(toy, app)).collect()
}

fn toy_choice(toy: Toy, app: &App) -> Thumbnail {
    Thumbnail {
        name: Some(app.words().say(presenter(toy).phrases().name)),
        is_chosen: Some(toy == app.library().toy()),
        ..thumbnail(Command::Toy, toy as usize, &cover(toy), app.words())
    }
}
