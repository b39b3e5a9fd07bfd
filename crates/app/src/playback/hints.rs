//! How much of the next move is shown.

use unjam_core::Step;

use super::Playback;
use crate::library::{AttemptKind, Mode};
use crate::toys::Reveal;

impl Playback {
    pub fn is_hinting(&self) -> bool {
        self.kind != AttemptKind::Guided(Mode::Steps)
    }

    pub fn reveal(&self) -> Reveal {
        match &self.kind {
            AttemptKind::Guided(Mode::Steps) => Reveal::Move,
            AttemptKind::Guided(Mode::Hints(reveal)) => *reveal,
            AttemptKind::Game(game) => game.reveal,
        }
    }

    /// Shows one more hint. A game pays only for being shown the move, and only once however often
    /// it comes back to it.
    pub(crate) fn hint(&mut self) {
        let Some(context) = self.step_context() else { return };
        let questions = self.presenter().questions(&context);
        let start_of_move = self.puzzle.after(&self.made[..self.at()]);
        let fingerprint = self.puzzle.layout_at(&start_of_move).fingerprint();
        self.set_reveal(match self.reveal() {
            Reveal::Nothing if questions > 0 => Reveal::Question(0),
            Reveal::Question(asked) if asked < questions.saturating_sub(1) => {
                Reveal::Question(asked + 1)
            }
            Reveal::Nothing | Reveal::Question(_) => Reveal::Piece,
            Reveal::Piece | Reveal::Move => Reveal::Move,
        });
        self.aid.was_asked_for = true;
        if let AttemptKind::Game(game) = &mut self.kind
            && game.reveal == Reveal::Move
            && !game.hinted.contains(&fingerprint)
        {
            game.hinted.push(fingerprint);
        }
    }

    pub(super) fn hide_hint(&mut self) {
        self.set_reveal(Reveal::Nothing);
    }

    fn set_reveal(&mut self, wanted: Reveal) {
        match &mut self.kind {
            AttemptKind::Guided(Mode::Steps) => {}
            AttemptKind::Guided(Mode::Hints(reveal)) => *reveal = wanted,
            AttemptKind::Game(game) => game.reveal = wanted,
        }
    }

    pub(crate) fn kind_mut(&mut self) -> &mut AttemptKind {
        &mut self.kind
    }

    /// The moves that are no secret.
    pub fn told_steps(&self) -> Vec<Step> {
        if self.is_searching() {
            return self.made.clone();
        }
        let mut steps = self.steps();
        if self.is_hinting() {
            steps.truncate(self.at() + usize::from(self.reveal() == Reveal::Move));
        }
        steps
    }
}
