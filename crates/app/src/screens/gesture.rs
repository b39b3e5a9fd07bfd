//! One finger on a board that is being edited, from press to release.

use crate::actions::{Action, EditorAction, Touch};
use crate::common::Finger;
use crate::toys::{Board, Drag, DragPreview};

#[derive(Default)]
pub enum Gesture {
    #[default]
    Idle,
    /// The finger has not left where it landed. In the tray, it is on the item with this index.
    Pressing(Finger, Option<usize>),
    Dragging(Finger, Box<dyn Drag>),
}

impl Gesture {
    /// Gives what the gesture comes to, once it has ended. `grip` says what a finger takes hold of
    /// as it sets out, from the board or from an item of the tray.
    pub fn touch(
        &mut self,
        touch: Touch,
        board: &Board,
        grip: impl FnOnce(&Finger, Option<usize>) -> Option<Box<dyn Drag>>,
    ) -> Option<Action> {
        let point = match touch {
            Touch::Press(point, item) => {
                *self = Self::Pressing(Finger::at(point), item);
                return None;
            }
            Touch::Cancel => {
                *self = Self::Idle;
                return None;
            }
            Touch::Drag(point) | Touch::Lift(point, _) => point,
        };
        if let Self::Pressing(finger, item) = self {
            finger.move_to(point);
            if finger.is_drag {
                let drag = grip(finger, *item);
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
            (Self::Pressing(_, Some(item)), None) => EditorAction::TapTray(item).into(),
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
