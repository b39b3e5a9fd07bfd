//! What the guide and the game both show.

use std::borrow::Cow;

use unjam_core::{Layer, Layout};

use super::Player;
use crate::camera::CameraStage;
use crate::common::{Condition, Notice, Prize, Sentences};
use crate::playback::{Finish, Gesture, Playback};
use crate::scene::{Emphasis, Scene};
use crate::screens::behaviour::Surroundings;
use crate::screens::panel::Preview;

impl Player {
    /// The playback as it is shown and spoken of.
    pub fn presented(&self) -> Cow<'_, Playback> {
        let is_following =
            self.camera.as_ref().is_some_and(|it| it.stage == CameraStage::Following);
        if is_following && self.playback.game().is_some() {
            // Any car of the right length will have done for setting the toy up, so the puzzle's
            // colours and names are not known to be the toy's.
            return Cow::Owned(self.playback.restyled(Layout::forget_colours_and_names));
        }
        match self.vehicle().and(self.playback.puzzle().layout().target()) {
            // A taxi must not be called "the red car".
            Some(target) => {
                Cow::Owned(self.playback.restyled(|it| it.pieces[target].colour = None))
            }
            None => Cow::Borrowed(&self.playback),
        }
    }

    /// On the real toy, the target keeps its true colour.
    pub fn vehicle(&self) -> Option<Prize> {
        if self.camera.is_some() { None } else { self.vehicle }
    }

    pub fn layers(&self) -> Option<&[Layer]> {
        (!self.layers.is_empty()).then_some(&self.layers)
    }

    pub(in crate::screens) fn scene(&self, around: Surroundings) -> Scene {
        let mut scene = self.presented().scene(around.words);
        for sprite in scene.sprites.iter_mut().filter(|sprite| sprite.is_target) {
            sprite.vehicle = self.vehicle();
        }
        if let Some(camera) = &self.camera {
            scene.turns = camera.turns();
            for sprite in scene.sprites.iter_mut().filter(|it| camera.misplaced.contains(&it.rect))
            {
                sprite.emphasis = Emphasis::Faulty;
            }
        }
        scene
    }

    pub(in crate::screens) fn sentences(
        &self,
        Surroundings { library, words, notice }: Surroundings,
    ) -> Sentences {
        let (words, playback) = (&words.seen_from(self.viewpoint()), self.presented());
        let mut sentences = playback.sentences(words);
        // Most searches end before "Wait" could be read.
        let is_brief_wait = self.activity().is_some_and(|search| !search.is_slow(library.now()));
        if is_brief_wait && playback.is_searching() && playback.game().is_none() {
            sentences.main.clear();
        }
        if let Some(notice) = notice {
            let told = Sentences::of_notice(notice, playback.puzzle().layout(), words);
            (sentences.aside, sentences.offers) = (told.aside, told.offers);
            // Any other notice is too long to share the room with a button, and a real toy that
            // the camera follows has no Undo.
            let has_room = notice.is_brief() || matches!(notice, Notice::Detour { .. });
            sentences.offers.truncate(usize::from(has_room && self.camera.is_none()));
        } else if let Some(finish) = Finish::of(&playback) {
            sentences.aside = words.say(finish.verdict());
        }
        sentences
    }

    pub(in crate::screens) fn preview(&self) -> Preview {
        let slid = self.gesture.as_ref().map(Gesture::all_carried).unwrap_or_default();
        Preview { is_dragging: !slid.is_empty(), slid, ..Preview::default() }
    }

    pub(in crate::screens) fn conditions(&self) -> Vec<Condition> {
        let playback = &self.playback;
        Condition::those_that_hold([
            (Condition::Player, true),
            (Condition::Telling, !playback.is_hinting()),
            (Condition::Solved, playback.is_finished()),
            (Condition::Moved, !playback.made().is_empty()),
        ])
    }
}
