//! A game on the real toy, whose moves the camera counts.

use unjam_core::{Layout, Piece, SeenSlide};

use super::Game;
use crate::camera::{CameraEvent, CameraStage, Frame};
use crate::common::Sound;
use crate::photo::{LaterSight, Match, Recognition};
use crate::screens::context::Context;

impl Game {
    /// True if more has changed than the marks over the picture.
    pub(super) fn take_frame(&mut self, frame: Frame, context: &mut Context) -> bool {
        match self.player.see(frame, context) {
            Some(CameraEvent::Matched) => {
                self.compare_set_up(&self.playback().present_layout(), context)
            }
            Some(CameraEvent::Moved { slides, .. }) => self.take_slides(slides, context),
            Some(CameraEvent::Read { reading, .. }) => {
                self.take_reading(&LaterSight::of(reading, None), context)
            }
            Some(CameraEvent::Idle) => true,
            None => false,
        }
    }

    /// No move counts until the toy is like the board. True if anything has changed.
    fn take_slides(&mut self, slides: Vec<SeenSlide>, context: &mut Context) -> bool {
        let Some((steps, layout)) = self.playback().after_slides(slides) else { return false };
        if self.is_setting_up() {
            return self.compare_set_up(&layout, context);
        }
        let Some(sound) = steps.last().map(|step| self.sound_of(step)) else { return false };
        self.was_watched = true;
        context.dismiss();
        self.player.apply_seen_moves(steps, context);
        self.note_move(sound, context);
        true
    }

    /// Starts counting once the toy is like the board. True if anything has changed.
    fn compare_set_up(&mut self, seen: &Layout, context: &mut Context) -> bool {
        let board = self.playback().present_layout();
        let is_there = |own: &&Piece| {
            seen.pieces.iter().any(|it| (it.rect, it.number()) == (own.rect, own.number()))
        };
        let misplaced =
            Vec::from_iter(board.pieces.iter().filter(|own| !is_there(own)).map(|own| own.rect));
        let Some(camera) = self.player.camera_mut() else { return false };
        let is_right = misplaced.is_empty() && seen.pieces.len() == board.pieces.len();
        if is_right && camera.stage == CameraStage::SettingUp {
            context.play(Sound::Right);
        }
        let stage = if is_right { CameraStage::Following } else { CameraStage::SettingUp };
        let has_changed = (stage, &misplaced) != (camera.stage, &camera.misplaced);
        (camera.stage, camera.misplaced) = (stage, misplaced);
        has_changed
    }

    /// The tracker has lost the thread. Moves count if some can be found that lead to what it sees,
    /// and the puzzle is never swapped for another.
    fn take_reading(&mut self, seen: &LaterSight, context: &mut Context) -> bool {
        let layout = match seen.recognise(&self.player.belief()) {
            Recognition::Known(Match { slides: Some(slides), .. }) if !slides.is_empty() => {
                return self.take_slides(slides, context);
            }
            Recognition::Known(found) => found.board.layout,
            Recognition::WhichWayUp(mut matches) => matches.swap_remove(0).board.layout,
            Recognition::Other(board) => board.layout,
        };
        self.compare_set_up(&layout, context)
    }
}
