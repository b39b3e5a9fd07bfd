//! Keys. On the board, arrows move a cursor, Enter taps, and Shift with an arrow moves a piece.

use unjam_app::{Action, Edit};
use unjam_core::{Cell, Direction};
use web_sys::KeyboardEvent;

use crate::commands;
use crate::dom::{self, Changes};
use crate::page::{self, Page};

pub fn listen() {
    dom::listen(&dom::document(), "keydown", |event: KeyboardEvent| {
        if dom::around(&event, "dialog").is_none()
            && page::with(|page| press(page, &event)).flatten().is_some()
        {
            event.prevent_default();
        }
    });
}

/// The direction of an arrow key.
pub fn arrow(event: &KeyboardEvent) -> Option<Direction> {
    let key = event.key();
    Direction::from_letter(key.strip_prefix("Arrow")?.chars().next()?)
}

/// `None` if the key is left to the browser.
fn press(page: &mut Page, event: &KeyboardEvent) -> Option<()> {
    let is_playing = page.app.playing().is_some();
    let key = event.key();
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        let is_undo = key == "z" && !event.alt_key() && !is_playing;
        return is_undo.then(|| page.act(Action::Undo));
    }
    let element = dom::around(event, "[data-cell]");
    let cell = element.as_ref().and_then(commands::cell_of);
    match (&*key, arrow(event), cell) {
        (_, Some(direction), Some(cell)) => step(page, cell, direction, event.shift_key()),
        (_, Some(Direction::Right), None) if is_playing => page.act(Action::Next),
        (_, Some(Direction::Left), None) if is_playing => page.act(Action::Back),
        ("Enter" | " ", _, Some(_)) => commands::press(page, &element?),
        ("Delete" | "Backspace", ..) if !is_playing => {
            let under_cursor = cell.and_then(|cell| page.app.layout().piece_at(cell));
            page.act(Action::Edit(Edit::Remove(under_cursor.or(page.app.editor().selected())?)));
        }
        ("Escape", ..) => page.act(Action::Dismiss),
        _ => return None,
    }
    Some(())
}

fn step(page: &mut Page, cell: Cell, direction: Direction, carries: bool) {
    let next = cell.step(direction);
    if !page.app.layout().size.bounds().contains(next) {
        return;
    }
    let nudge = page.app.nudge(cell, direction).filter(|_| carries);
    page.cursor = if carries && nudge.is_none() { cell } else { next };
    match nudge {
        Some(action) => page.act(action),
        None => page.refresh(),
    }
    dom::all(".cell[tabindex='0']").for_each(|cell| cell.take_focus());
}
