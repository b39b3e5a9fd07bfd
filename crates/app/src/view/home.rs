//! What Home shows.

use unjam_core::Toy;

use crate::common::{Command, ScreenName};
use crate::library::{Thumbnail, standing, thumbnail};
use crate::msg;
use crate::scene::Scene;
use crate::shell::App;
use crate::toys::{OFFERED_TOYS, cover, presenter};

#[derive(Clone, Debug, PartialEq)]
pub struct HomeView {
    pub toys: Vec<Thumbnail>,
    /// The board that Continue leads to, with how far it has come.
    pub midway: Option<(Scene, String)>,
}

impl HomeView {
    pub fn of(app: &App) -> Option<Self> {
        let (words, layout) = (app.words(), app.layout());
        let picture = |toy: Toy| Thumbnail {
            name: Some(words.say(presenter(toy).phrases().name)),
            is_chosen: Some(toy == layout.toy()),
            ..thumbnail(Command::Toy, toy as usize, &cover(toy), words)
        };
        let midway = || {
            let note = app.recent().find(layout).and_then(|kept| standing(kept, words));
            (Scene::of_layout(layout, words), note.unwrap_or_else(|| words.say(msg!("half-drawn"))))
        };
        (app.screen() == ScreenName::Home).then(|| Self {
            toys: OFFERED_TOYS.map(picture).into(),
            midway: app.is_midway().then(midway),
        })
    }
}
