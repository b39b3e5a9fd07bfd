//! Times the steps while they play by themselves.

use unjam_app::{Action, App, PlayerAction};
use wasm_bindgen::prelude::*;
use web_sys::{Animation, Element};

use super::animation;
use super::speech::Speech;
use crate::dom;
use crate::message::{Message, Sender};

/// A step that is still being spoken is looked at again after so many milliseconds, so many times.
const GRACE: u32 = 500;
const MOST_GRACES: u32 = 20;

/// The moves made, and the milliseconds until the next.
type Wait = (usize, u32);

#[derive(Default)]
pub struct Metronome {
    wait: Option<Wait>,
    graces: u32,
    timer: Option<i32>,
    animation: Option<Animation>,
}

impl Metronome {
    /// `bar` fills as the time runs out.
    pub fn follow(&mut self, app: &App, bar: &Element, sender: &Sender) {
        let running = app.playing().filter(|_| app.is_running());
        let wait =
            running.map(|playback| (playback.made().len(), 1000 * app.settings().pace.seconds()));
        if wait == self.wait {
            return;
        }
        self.wait = wait;
        self.graces = 0;
        if let Some(timer) = self.timer.take() {
            dom::window().clear_timeout_with_handle(timer);
        }
        if let Some(animation) = self.animation.take() {
            animation.cancel();
        }
        let Some((_, milliseconds)) = wait else { return };
        self.set_timer(milliseconds, sender);
        self.animation = animation::start(bar, ["scaleX(0)", "scaleX(1)"], milliseconds, "linear");
    }

    /// What to do now that the time is up. Nobody is following a hidden page.
    pub fn ring(&mut self, speech: &Speech, sender: &Sender) -> Option<Action> {
        if dom::document().hidden() {
            return Some(PlayerAction::SetRunning(false).into());
        }
        if self.graces < MOST_GRACES && speech.is_busy() {
            self.graces += 1;
            self.set_timer(GRACE, sender);
            return None;
        }
        Some(PlayerAction::Beat.into())
    }

    fn set_timer(&mut self, milliseconds: u32, sender: &Sender) {
        let sender = sender.clone();
        let ring = Closure::once_into_js(move || _ = sender.send(Message::TimeUp));
        self.timer = dom::window()
            .set_timeout_with_callback_and_timeout_and_arguments_0(
                ring.unchecked_ref(),
                milliseconds as i32,
            )
            .ok();
    }
}
