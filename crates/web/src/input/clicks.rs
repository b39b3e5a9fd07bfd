//! Clicks on buttons, tools and cells, from a mouse, a key or a screen reader.

use std::rc::Rc;

use unjam_app::keys::Key;
use unjam_app::{Action, DialogAction, EditorAction};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlDialogElement};

use super::bounce::is_from_pointer;
use super::echo::Echoes;
use crate::attributes::{button_of, cell_of, tray_item_of};
use crate::dom;
use crate::message::{Message, Sender};

pub fn listen(sender: &Sender, echoes: &Rc<Echoes>) {
    let (sender, echoes) = (sender.clone(), echoes.clone());
    dom::listen(&dom::document(), "click", move |event: Event| {
        let is_on_backdrop =
            event.target().is_some_and(|target| target.has_type::<HtmlDialogElement>());
        if is_on_backdrop {
            return sender.act(DialogAction::Close);
        }
        if let Some(element) = dom::around(&event, "[data-do], [data-tool], [data-cell]")
            && !is_echo(&event, &echoes)
        {
            press(&element, &sender);
        }
    });
}

fn is_echo(event: &Event, echoes: &Echoes) -> bool {
    let is_within = |selector| dom::around(event, selector).is_some();
    is_from_pointer(event)
        && (is_within("#stage, [data-tool]") && echoes.of_gesture.is_due()
            || is_within("#page > .actions") && echoes.of_bottom_row.is_due())
}

pub fn action_of(button: &Element) -> Option<Action> {
    button_of(button)?.action()
}

fn press(element: &Element, sender: &Sender) {
    if let Some(cell) = cell_of(element) {
        sender.send(Message::Key(Key::Enter, Some(cell)));
    } else if let Some(index) = tray_item_of(element) {
        sender.act(EditorAction::TapTray(index));
    } else if let Some(action) = action_of(element) {
        sender.act(action);
    }
}
