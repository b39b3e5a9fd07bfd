//! Keys. On the board, arrows move a cursor, Enter taps, and Shift with an arrow moves a piece.

use unjam_core::{Cell, Direction};

use super::action::{Action, NoticeAction};
use super::app::App;
use crate::common::Point;
use crate::editor::EditorAction;
use crate::player::PlayerAction;
use crate::toys::Edit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction),
    ShiftArrow(Direction),
    Enter,
    Delete,
    Escape,
    Undo,
}

/// What a key does, given the cell that has the focus. `None` if it is left to the browser.
pub fn actions(app: &App, key: Key, focused: Option<Cell>) -> Option<Vec<Action>> {
    let is_playing = app.playing().is_some();
    let action = match (key, focused) {
        (Key::Arrow(direction) | Key::ShiftArrow(direction), Some(cell)) => {
            let next = cell.step(direction);
            if !app.layout().size.bounds().contains(next) {
                return Some(Vec::new());
            }
            if key == Key::Arrow(direction) {
                Action::MoveCursor(next)
            } else if let Some(nudge) = nudge(app, cell, direction) {
                return Some(vec![nudge, Action::MoveCursor(next)]);
            } else {
                Action::MoveCursor(cell)
            }
        }
        (Key::Arrow(Direction::Right), None) if is_playing => PlayerAction::Next.into(),
        (Key::Arrow(Direction::Left), None) if is_playing => PlayerAction::Back.into(),
        (Key::Enter, Some(cell)) => {
            let tap = EditorAction::Tap(Point::centre_of(cell.rect()));
            return Some(vec![tap.into(), Action::MoveCursor(cell)]);
        }
        (Key::Delete, _) if !is_playing => {
            let under_cursor = focused.and_then(|cell| app.layout().piece_at(cell));
            Edit::Remove(under_cursor.or(app.editor().drawing().selected())?).into()
        }
        (Key::Undo, _) if !is_playing => EditorAction::Undo.into(),
        (Key::Escape, _) => NoticeAction::Dismiss.into(),
        _ => return None,
    };
    Some(vec![action])
}

/// The action that moves the piece on `cell` by one cell, if it can go.
fn nudge(app: &App, cell: Cell, direction: Direction) -> Option<Action> {
    let Some(playback) = app.playing() else {
        let shown = app.editor().board().shown();
        let piece = shown.piece_at(cell)?;
        let edit = Edit::Move(piece, shown.pieces[piece].rect.origin().step(direction));
        return edit.fits(app.editor().board()).then(|| edit.into());
    };
    let position = playback.position();
    let from = playback.puzzle().region(&position, playback.piece_on(cell)?)?.first();
    let step = playback.puzzle().check(&position, from, vec![direction])?;
    Some(PlayerAction::Slide(step).into())
}
