//! One finger on a board that is being edited, from press to release.

use unjam_core::Size;

use crate::actions::{Action, EditorAction, Touch};
use crate::common::Finger;
use crate::toys::{Board, Drag, DragPreview, Tool, TrayDrag};

#[derive(Default)]
pub enum Gesture {
    #[default]
    Idle,
    /// The finger has not left where it landed. In the tray, it is on a piece of this shape.
    Pressing(Finger, Option<Size>),
    Dragging(Finger, Box<dyn Drag>),
}

impl Gesture {
    /// Gives what the gesture comes to, once it has ended. `grip` says what a finger that sets out
    /// from the board takes hold of.
    pub fn touch(
        &mut self,
        touch: Touch,
        board: &Board,
        grip: impl FnOnce(&Finger) -> Option<Box<dyn Drag>>,
    ) -> Option<Action> {
        let point = match touch {
            Touch::Press(point, shape) => {
                *self = Self::Pressing(Finger::at(point), shape);
                return None;
            }
            Touch::Cancel => {
                *self = Self::Idle;
                return None;
            }
            Touch::Drag(point) | Touch::Lift(point, _) => point,
        };
        if let Self::Pressing(finger, shape) = self {
            finger.move_to(point);
            if finger.is_drag {
                let drag =
                    shape.map_or_else(|| grip(finger), |shape| Some(Box::new(TrayDrag(shape))));
                *self = drag.map_or(Self::Idle, |drag| Self::Dragging(*finger, drag));
            }
        }
        if let Self::Dragging(finger, drag) = self {
            finger.move_to(point);
            drag.follow(finger, board);
        }
        let Touch::Lift(_, button) = touch else { return None };
        Some(match (std::mem::take(self), button) {
            (Self::Idle, _) => return None,
            (Self::Pressing(..), Some(button)) => *button,
            (Self::Pressing(_, Some(shape)), None) => EditorAction::Arm(Tool::Piece(shape)).into(),
            (Self::Pressing(finger, None), None) => EditorAction::Tap(finger.start).into(),
            (Self::Dragging(finger, drag), _) => {
                EditorAction::Release(Box::new(drag.release(&finger, board)?)).into()
            }
        })
    }

    pub fn preview(&self, board: &Board) -> Option<DragPreview> {
        if let Self::Dragging(finger, drag) = self {
            Some(drag.preview(finger, board))
        } else {
            None
        }
    }
}
