//! Keeps an audio context going, and has `www/app/sounds.js` play on it.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Promise;
use unjam_app::{App, ScreenName, Sound};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{AudioContext, Event};

use crate::dom;

/// A sound is dropped if it cannot start within this many milliseconds.
const MOST_DELAY: f64 = 1000.0;

#[wasm_bindgen(raw_module = "./on-demand.js")]
extern "C" {
    #[wasm_bindgen(js_name = loadSounds)]
    fn load_sounds() -> Promise;
}

#[wasm_bindgen]
extern "C" {
    type Sounds;
    #[wasm_bindgen(method, catch)]
    fn play(
        this: &Sounds,
        audio: &AudioContext,
        name: &str,
        kind: &str,
        amount: usize,
    ) -> Result<(), JsValue>;
}

pub struct Speaker(Rc<RefCell<Option<AudioContext>>>);

impl Speaker {
    /// iOS starts audio only inside a tap, and a drag is not one. A game may be played with no tap
    /// on a button, so a tap anywhere has to serve.
    pub fn new() -> Self {
        let context = Rc::new(RefCell::new(None));
        let tapped = context.clone();
        dom::listen_first("touchend", move |_: Event| {
            tapped.borrow().iter().for_each(resume);
        });
        Self(context)
    }

    /// Has an audio context ready whenever a sound may come.
    pub fn follow(&self, app: &App) {
        let mut context = self.0.borrow_mut();
        // The tap that starts a search may be the last one before a game.
        let has_sounds = app.uses_camera() || app.screen() == ScreenName::Game;
        if dom::document().hidden() {
            // After a switch of apps, iOS can leave a context that `resume` does not revive.
            let _ = context.take().as_ref().map(AudioContext::close);
        } else if !app.settings().is_muted && (has_sounds || app.is_working()) {
            if context.is_none() {
                *context = AudioContext::new().ok();
            }
            if has_sounds {
                spawn_local(async { _ = dom::settled(Ok(load_sounds())).await });
            }
            context.iter().for_each(resume);
        }
    }

    /// Tones that were put on a suspended context would all play at once when it started.
    pub fn play(&self, sounds: Vec<Sound>) {
        let Some(audio) = self.0.borrow().clone() else { return };
        if sounds.is_empty() {
            return;
        }
        let deadline = dom::now() + MOST_DELAY;
        spawn_local(async move {
            if dom::settled(audio.resume()).await.is_ok()
                && let Ok(module) = dom::settled(Ok(load_sounds())).await
                && dom::now() < deadline
            {
                for sound in sounds {
                    let (kind, amount) = details(sound);
                    let _ =
                        module.unchecked_ref::<Sounds>().play(&audio, sound.into(), kind, amount);
                }
            }
        });
    }
}

/// The promise is awaited only because closing the context rejects it.
fn resume(audio: &AudioContext) {
    let resuming = audio.resume();
    spawn_local(async { _ = dom::settled(resuming).await });
}

fn details(sound: Sound) -> (&'static str, usize) {
    match sound {
        Sound::Slide(material, cells) => (material.into(), cells),
        Sound::Bump(material) => (material.into(), 0),
        Sound::Horn(Some(vehicle)) => (vehicle.into(), 0),
        Sound::Cheer(stars) => ("", stars.into()),
        _ => ("", 0),
    }
}
