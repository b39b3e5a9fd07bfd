//! Fingers and the mouse, on the board or from the tray. Of several fingers, the latest to land acts,
//! unless another moves first; the rest are only resting there.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use unjam_app::{Action, Finger, Touch};
use web_sys::{Element, Event, PointerEvent};

use super::bounce::Bounce;
use super::clicks::action_of;
use super::echo::Echoes;
use super::locate::locate;
use crate::attributes::tray_item_of;
use crate::dom;
use crate::elements::Elements;
use crate::message::Sender;

const MAIN_BUTTON: i16 = 0;
const GESTURE_AREAS: &str = "#stage, [data-tool]";

#[derive(Clone)]
struct Contact {
    id: i32,
    finger: Finger,
    tray_item: Option<usize>,
    /// The action of the button on the board where it landed.
    button: Option<Action>,
    is_bounce: bool,
}

struct Pointer {
    stage: Element,
    board: Element,
    sender: Sender,
    echoes: Rc<Echoes>,
    bounce: Rc<Bounce>,
    contacts: RefCell<Vec<Contact>>,
    /// The one that the app is following.
    acting: Cell<Option<i32>>,
}

pub fn listen(elements: &Elements, sender: &Sender, echoes: &Rc<Echoes>, bounce: &Rc<Bounce>) {
    let pointer = Rc::new(Pointer {
        stage: elements.stage.clone(),
        board: elements.board.clone(),
        sender: sender.clone(),
        echoes: echoes.clone(),
        bounce: bounce.clone(),
        contacts: RefCell::default(),
        acting: Cell::default(),
    });
    let on = |kind, handle: fn(&Pointer, &PointerEvent)| {
        let pointer = pointer.clone();
        dom::listen(&dom::document(), kind, move |event| handle(&pointer, &event));
    };
    on("pointerdown", Pointer::press);
    on("pointermove", Pointer::drag);
    on("pointerup", Pointer::lift);
    on("pointercancel", Pointer::cancel);
    on("lostpointercapture", Pointer::lose_capture);
    for area in [&elements.stage, &elements.tools] {
        // Left alone, a quick swipe starts a fling, which swallows the next tap.
        dom::listen(area, "touchstart", |event: Event| event.prevent_default());
        dom::listen(area, "contextmenu", |event: Event| event.prevent_default());
    }
}

impl Pointer {
    fn tell(&self, touch: Touch) {
        self.sender.act(Action::Touch(touch));
    }

    fn is_dragging(&self) -> bool {
        let is_acting = |contact: &Contact| Some(contact.id) == self.acting.get();
        self.contacts.borrow().iter().any(|contact| is_acting(contact) && contact.finger.is_drag)
    }

    fn follow(&self, contact: &Contact) {
        self.acting.set(Some(contact.id));
        self.tell(Touch::Press(contact.finger.start, contact.tray_item));
    }

    /// Gives the contact if it was the one acting, and then the others are done with too.
    fn end(&self, event: &PointerEvent) -> Option<Contact> {
        let mut contacts = self.contacts.borrow_mut();
        let index = contacts.iter().position(|contact| contact.id == event.pointer_id())?;
        let contact = contacts.remove(index);
        self.echoes.of_gesture.expect();
        if self.acting.get() != Some(contact.id) {
            return None;
        }
        self.acting.set(None);
        contacts.clear();
        Some(contact)
    }

    fn press(&self, event: &PointerEvent) {
        // A new first finger means that the last one's release was lost.
        if event.is_primary() {
            self.contacts.borrow_mut().clear();
        }
        if event.button() != MAIN_BUTTON || self.is_dragging() {
            return;
        }
        let Some(area) = dom::around(event, GESTURE_AREAS) else { return };
        let Some(point) = locate(&self.board, event) else { return };
        let contact = Contact {
            id: event.pointer_id(),
            finger: Finger::at(point),
            tray_item: tray_item_of(&area),
            button: dom::around(event, "[data-do]").as_ref().and_then(action_of),
            is_bounce: self.bounce.is_bounce(),
        };
        let _ = self.stage.set_pointer_capture(contact.id);
        self.follow(&contact);
        self.contacts.borrow_mut().push(contact);
    }

    fn drag(&self, event: &PointerEvent) {
        let is_taken = self.is_dragging();
        let mut contacts = self.contacts.borrow_mut();
        let moved = contacts.iter_mut().find(|contact| contact.id == event.pointer_id());
        let Some(contact) = moved else { return };
        let Some(point) = locate(&self.board, event) else { return };
        contact.finger.move_to(point);
        let contact = contact.clone();
        drop(contacts);
        if self.acting.get() != Some(contact.id) {
            if is_taken || !contact.finger.is_drag {
                return;
            }
            self.follow(&contact);
        }
        self.tell(Touch::Drag(point));
    }

    fn lift(&self, event: &PointerEvent) {
        let Some(contact) = self.end(event) else { return };
        self.tell(match locate(&self.board, event) {
            Some(point) if contact.finger.is_drag || !contact.is_bounce => {
                Touch::Lift(point, contact.button.map(Box::new))
            }
            Some(_) | None => Touch::Cancel,
        });
    }

    fn cancel(&self, event: &PointerEvent) {
        if self.end(event).is_some() {
            self.tell(Touch::Cancel);
        }
    }

    fn lose_capture(&self, event: &PointerEvent) {
        // A touch's own target loses its capture to the stage as the gesture starts.
        if !self.stage.has_pointer_capture(event.pointer_id()) {
            self.cancel(event);
        }
    }
}
