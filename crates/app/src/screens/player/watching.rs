//! The player's camera.

use unjam_core::Step;

use super::Player;
use crate::camera::{Camera, CameraAction, CameraEvent, CameraStage, Frame, Subject};
use crate::common::{CameraFailure, Notice};
use crate::i18n::Viewpoint;
use crate::library::Library;
use crate::photo::Belief;
use crate::screens::context::Context;

impl Player {
    pub(in crate::screens) fn camera(&self) -> Option<&Camera> {
        self.camera.as_ref()
    }

    pub(in crate::screens) fn camera_mut(&mut self) -> Option<&mut Camera> {
        self.camera.as_mut()
    }

    /// A game's moves are those of the toy, so the toy must first be made to match.
    pub(super) fn watch_with(&mut self, camera: Option<Camera>) {
        self.camera = camera;
        if let Some(camera) = &mut self.camera {
            let is_game = self.playback.game().is_some();
            camera.restage(if is_game { CameraStage::SettingUp } else { CameraStage::Following });
        }
    }

    /// The finish releases the camera, unless the phone stands and could read the next card by itself.
    pub(super) fn follow_finish(&mut self, library: &Library) {
        let Some(camera) = &mut self.camera else { return };
        let can_read_on =
            self.playback.game().is_none() && library.is_readable(self.playback.puzzle().layout());
        match (self.playback.is_finished(), camera.stage) {
            (false, CameraStage::AwaitingCard) => camera.restage(CameraStage::Following),
            (false, _) | (true, CameraStage::AwaitingCard) => {}
            (true, _) if can_read_on && camera.is_standing() => {
                camera.restage(CameraStage::AwaitingCard)
            }
            (true, _) => self.camera = None,
        }
    }

    pub(in crate::screens) fn live_subject(&self) -> Subject<'_> {
        self.playback.step_context().map_or(Subject::Nothing, Subject::Step)
    }

    pub(in crate::screens) fn take_camera_action(
        &mut self,
        action: CameraAction,
        context: &mut Context,
    ) {
        match (action, &mut self.camera) {
            (CameraAction::Follow, None) if !self.playback.is_finished() => {
                self.watch_with(Some(Camera::new(CameraStage::Following)))
            }
            (CameraAction::Leave, _) => self.camera = None,
            (CameraAction::Failed(failure), Some(_)) => {
                self.camera = None;
                context.tell(Notice::CameraClosed(failure));
            }
            (action, Some(camera)) => camera.act(action),
            (_, None) => {}
        }
    }

    /// The user may tap Next while a frame is in the worker. Its moves are then stale, but its
    /// corners are still good.
    pub(in crate::screens) fn see(
        &mut self,
        frame: Frame,
        context: &mut Context,
    ) -> Option<CameraEvent> {
        let believed = (!self.playback.is_finished()).then(|| self.playback.present_layout());
        let is_current = frame.believed == believed;
        let event = self.camera.as_mut()?.see(frame, is_current)?;
        if let CameraEvent::Idle = event {
            let idle = CameraAction::Failed(CameraFailure::Idle);
            // A family that has not set up another card needs no telling.
            let action = if self.playback.is_finished() { CameraAction::Leave } else { idle };
            self.take_camera_action(action, context);
        }
        Some(event)
    }

    /// Makes moves whose order the camera could not see. If the plan leads there, they were the plan's.
    pub(in crate::screens) fn apply_seen_moves(&mut self, steps: Vec<Step>, context: &mut Context) {
        self.change(context, |playback| match playback.planned_steps_to(&steps) {
            Some(planned) => playback.advance(planned),
            None => steps.into_iter().for_each(|step| playback.slide(step)),
        });
    }

    pub fn belief(&self) -> Belief {
        Belief { layout: self.playback.present_layout(), plan: self.playback.planned_slides() }
    }

    /// While the camera follows the toy, the board and the words turn with the picture.
    pub fn viewpoint(&self) -> Viewpoint {
        Viewpoint {
            size: self.playback.puzzle().layout().size,
            turns: self.camera.as_ref().map_or(0, Camera::turns),
        }
    }
}
