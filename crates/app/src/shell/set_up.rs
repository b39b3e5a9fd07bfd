//! A game on the real toy. The camera checks the set-up, and never swaps the puzzle for another.

use unjam_core::{Layout, Piece};

use super::app::App;
use crate::camera::CameraStage;
use crate::common::Sound;
use crate::photo::{LaterSight, Match, Recognition};

impl App {
    pub(super) fn is_setting_up(&self) -> bool {
        self.camera().is_some_and(|camera| camera.stage == CameraStage::SettingUp)
    }

    /// Starts counting once the toy is like the board. True if anything has changed.
    pub(super) fn compare_set_up(&mut self, seen: &Layout) -> bool {
        let board = self.present_layout();
        let is_there = |own: &&Piece| {
            seen.pieces.iter().any(|it| (it.rect, it.number()) == (own.rect, own.number()))
        };
        let misplaced =
            Vec::from_iter(board.pieces.iter().filter(|own| !is_there(own)).map(|own| own.rect));
        let Some(camera) = &mut self.camera else { return false };
        let before = (camera.stage, std::mem::replace(&mut camera.misplaced, misplaced));
        let is_right = camera.misplaced.is_empty() && seen.pieces.len() == board.pieces.len();
        camera.stage = if is_right { CameraStage::Following } else { CameraStage::SettingUp };
        self.sounds
            .extend((is_right && before.0 == CameraStage::SettingUp).then_some(Sound::Right));
        (camera.stage, &camera.misplaced) != (before.0, &before.1)
    }

    /// The tracker has lost the thread. Moves count if some can be found that lead to what it sees.
    pub(super) fn take_game_reading(&mut self, seen: LaterSight) -> bool {
        let (layout, slides) = match seen.recognise(&self.belief()) {
            Recognition::Known(Match { board, slides, .. }) => (board.layout, slides),
            Recognition::WhichWayUp(mut matches) => (matches.swap_remove(0).board.layout, None),
            Recognition::Other(board) => (board.layout, None),
        };
        let slides = slides.filter(|_| !self.is_setting_up());
        slides.and_then(|slides| self.take_moves(slides, false)).is_some()
            || self.compare_set_up(&layout)
    }
}
