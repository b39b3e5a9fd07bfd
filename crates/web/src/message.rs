//! What can happen to the page, and the one way to say that it has.

use std::rc::Rc;

use unjam_app::keys::Key;
use unjam_app::{Action, Frame, Words};
use unjam_core::Cell;
use web_sys::{File, ImageData};

/// A picture, before or after it is decoded.
#[derive(Clone)]
pub enum Source {
    File(File),
    Pixels(ImageData),
}

pub enum Message {
    Act(Action),
    /// A key comes with the cell that has the focus.
    Key(Key, Option<Cell>),
    /// The user has chosen, dropped or pasted a picture, or the camera has taken a still.
    Picture(Source),
    /// The tracker has looked at a frame of the camera.
    Seen(Box<Frame>),
    /// The camera's picture has moved on, and the marks must keep up.
    Shown,
    /// Time to paint where a finger has got to.
    Frame,
    /// Long work may have ended.
    Woken,
    /// Time to show how far long work has come.
    Tick,
    /// A step that plays by itself has had its time, by the timer of this number.
    TimeUp(u32),
    /// Another language's words have come, or could not be had.
    Fetched(Option<Words>),
    /// A sentence that was broken off has had time to end.
    Hushed,
    /// The browser has gone back or forward, or to another link.
    Navigated,
    /// The browser has had its time to go back.
    Overdue,
    /// The browser has found its voices, has hidden or shown the page, or another tab has saved.
    Refresh,
}

/// Hands a message to the runtime, which acts on it within the same event. `preventDefault`, the
/// clipboard and the share sheet work only there.
#[derive(Clone)]
pub struct Sender(Rc<dyn Fn(Message) -> bool>);

impl Sender {
    pub fn new(receive: impl Fn(Message) -> bool + 'static) -> Self {
        Self(Rc::new(receive))
    }

    /// Whether the page made use of it.
    pub fn send(&self, message: Message) -> bool {
        self.0(message)
    }

    pub fn act(&self, action: impl Into<Action>) {
        self.send(Message::Act(action.into()));
    }
}
