//! What the game shows.

use super::Game;
use crate::common::Sentences;
use crate::library::{GameRecord, Origin};
use crate::msg;
use crate::scene::{Emphasis, Route, Scene};
use crate::screens::behaviour::Surroundings;
use crate::toys::{Reveal, scenery_at};

impl Game {
    pub(super) fn is_fetching(&self) -> bool {
        matches!(self.record().origin, Origin::Level(_)) && self.playback().is_set_up()
    }

    /// A hand points at what a hint speaks of, and shows the first move of the first puzzle, for a
    /// child who cannot read.
    pub(super) fn draw_scene(&self, around: Surroundings) -> Scene {
        let (mut scene, playback) = (self.player.scene(around), self.playback());
        if self.player.camera().is_some() {
            return scene;
        }
        let &GameRecord { child, origin, .. } = self.record();
        let index = match origin {
            Origin::Path(index) => index,
            Origin::Level(_) | Origin::Card => around.library.next_on_path(child, scene.toy),
        };
        scene.scenery = Some(scenery_at(scene.toy, index));
        scene.material = Some(playback.presenter().material());
        if playback.reveal() == Reveal::Move || origin == Origin::Path(0) && playback.is_set_up() {
            scene.demo = playback.step_context().map(|it| Route::of(it.puzzle, it.next));
        } else {
            let mut sprites = scene.sprites.iter();
            let hinted =
                sprites.find(|it| matches!(it.emphasis, Emphasis::Asked | Emphasis::Moving));
            scene.pointer = hinted.map(|sprite| sprite.region().core());
        }
        scene
    }

    pub(super) fn sentences(&self, around: Surroundings) -> Sentences {
        let (Surroundings { library, words, notice }, playback) = (around, self.playback());
        let layout = playback.puzzle().layout();
        let shortfall = match self.record().origin {
            Origin::Path(_) => library.settings().toy_box.shortfall(layout),
            Origin::Level(_) | Origin::Card => None,
        };
        if self.is_setting_up() {
            let aside = words.say_any(shortfall.or(playback.presenter().set_up(layout)));
            return Sentences { main: words.say(msg!("set-up")), aside, ..Sentences::default() };
        }
        let mut sentences = self.player.sentences(around);
        if playback.is_set_up() && notice.is_none() {
            sentences.aside = words.say_any(shortfall);
        }
        sentences
    }
}
