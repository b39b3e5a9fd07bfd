//! Times the steps while they play by themselves.

use unjam_app::{Action, App, GuideAction};
use unjam_core::Position;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Animation, Element};

use super::animation;
use super::speech::Speech;
use crate::dom;
use crate::message::{Message, Sender};

/// A step that is still being spoken is looked at again after so many milliseconds, so many times.
const GRACE: u32 = 500;
const MOST_GRACES: u32 = 20;

/// Where the pieces stand, and the milliseconds until the next step.
type Wait = (Position, u32);

#[derive(Default)]
pub struct Metronome {
    wait: Option<Wait>,
    graces: u32,
    /// Each timer has a number, and only the latest counts.
    timer: u32,
    animation: Option<Animation>,
}

impl Metronome {
    /// `bar` fills as the time runs out.
    pub fn follow(&mut self, app: &App, bar: &Element, sender: &Sender) {
        let running = app.playing().filter(|_| app.is_running());
        let wait =
            running.map(|playback| (playback.position(), 1000 * app.settings().pace.seconds()));
        if wait == self.wait {
            return;
        }
        self.wait.clone_from(&wait);
        self.graces = 0;
        self.timer += 1;
        if let Some(animation) = self.animation.take() {
            animation.cancel();
        }
        let Some((_, milliseconds)) = wait else { return };
        self.set_timer(milliseconds, sender);
        self.animation = animation::start(bar, ["scaleX(0)", "scaleX(1)"], milliseconds, "linear");
    }

    /// What to do now that the time is up. Nobody is following a hidden page.
    pub fn ring(&mut self, timer: u32, speech: &Speech, sender: &Sender) -> Option<Action> {
        if timer != self.timer {
            return None;
        }
        if dom::document().hidden() {
            return Some(GuideAction::SetRunning(false).into());
        }
        if self.graces < MOST_GRACES && speech.is_busy() {
            self.graces += 1;
            self.set_timer(GRACE, sender);
            return None;
        }
        Some(GuideAction::Beat.into())
    }

    fn set_timer(&self, milliseconds: u32, sender: &Sender) {
        let (timer, sender) = (self.timer, sender.clone());
        spawn_local(async move {
            dom::sleep(milliseconds as i32).await;
            sender.send(Message::TimeUp(timer));
        });
    }
}
