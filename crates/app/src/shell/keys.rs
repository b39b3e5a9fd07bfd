//! Keys. On the board, arrows move a cursor, and Shift with an arrow moves a piece. The screen says
//! what any other key does.

use unjam_core::Cell;

use super::app::App;
pub use crate::actions::Key;
use crate::actions::{Action, NoticeAction};

/// What a key does, given the cell that has the focus. `None` if it is left to the browser.
pub fn actions(app: &App, key: Key, focused: Option<Cell>) -> Option<Vec<Action>> {
    let (screen, library) = (app.shown(), app.library());
    Some(match (key, focused) {
        (Key::Arrow(direction) | Key::ShiftArrow(direction), Some(cell)) => {
            let next = cell.step(direction);
            if !app.layout().size.bounds().contains(next) {
                Vec::new()
            } else if key == Key::Arrow(direction) {
                vec![Action::MoveCursor(next)]
            } else if let Some(nudge) = screen.nudge(cell, direction, library) {
                vec![nudge, Action::MoveCursor(next)]
            } else {
                vec![Action::MoveCursor(cell)]
            }
        }
        (Key::Enter, Some(cell)) => screen
            .key(key, focused, library)
            .into_iter()
            .chain([Action::MoveCursor(cell)])
            .collect(),
        (Key::Escape, _) => vec![NoticeAction::Dismiss.into()],
        _ => vec![screen.key(key, focused, library)?],
    })
}
