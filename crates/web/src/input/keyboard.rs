//! Keys, outside the dialogs.

use unjam_app::keys::Key;
use unjam_core::Direction;
use web_sys::KeyboardEvent;

use crate::attributes::cell_of;
use crate::dom;
use crate::message::{Message, Sender};

pub fn listen(sender: &Sender) {
    let sender = sender.clone();
    dom::listen(&dom::document(), "keydown", move |event: KeyboardEvent| {
        if dom::around(&event, "dialog").is_some() {
            return;
        }
        let Some(key) = key_of(&event) else { return };
        let focused = dom::around(&event, "[data-cell]").as_ref().and_then(cell_of);
        if sender.send(Message::Key(key, focused)) {
            event.prevent_default();
        }
    });
}

fn key_of(event: &KeyboardEvent) -> Option<Key> {
    if event.alt_key() {
        return None;
    }
    if event.ctrl_key() || event.meta_key() {
        return (event.key() == "z").then_some(Key::Undo);
    }
    let arrow = if event.shift_key() { Key::ShiftArrow } else { Key::Arrow };
    match event.key().as_str() {
        "Enter" | " " => Some(Key::Enter),
        "Delete" | "Backspace" => Some(Key::Delete),
        "Escape" => Some(Key::Escape),
        _ => arrow_of(event).map(arrow),
    }
}

pub fn arrow_of(event: &KeyboardEvent) -> Option<Direction> {
    match event.key().as_str() {
        "ArrowUp" => Some(Direction::Up),
        "ArrowRight" => Some(Direction::Right),
        "ArrowDown" => Some(Direction::Down),
        "ArrowLeft" => Some(Direction::Left),
        _ => None,
    }
}
