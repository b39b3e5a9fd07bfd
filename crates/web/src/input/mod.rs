//! Turns the browser's events into messages. It never sees the page's state.

mod bottom_row;
mod bounce;
mod clicks;
mod dialogs;
mod echo;
mod keyboard;
mod live;
mod locate;
mod photo;
mod pointer;
mod window;

use std::rc::Rc;

use echo::Echoes;

use crate::browser::text::TextModule;
use crate::elements::Elements;
use crate::message::Sender;

pub fn listen(elements: &Elements, sender: &Sender, text: &Rc<TextModule>) {
    let echoes = Rc::new(Echoes::default());
    let bounce = bounce::listen();
    bottom_row::listen(sender, &echoes, &bounce);
    clicks::listen(sender, &echoes);
    keyboard::listen(sender);
    live::listen(&elements.live_marks, sender);
    photo::listen(elements, sender);
    pointer::listen(elements, sender, &echoes, &bounce);
    dialogs::listen(elements, sender, text);
    window::listen(sender, text);
}
