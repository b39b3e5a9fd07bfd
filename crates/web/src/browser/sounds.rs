//! The sounds, made in code.

use std::cell::RefCell;
use std::rc::Rc;

use unjam_app::{App, ScreenName, Sound};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::{AudioContext, Event, OscillatorType};

use crate::dom;

/// A sound is dropped if it cannot start within this many milliseconds.
const MOST_DELAY: f64 = 1000.0;
const LOUDNESS: f32 = 0.14;
/// These notes of C major rise a star at a time, in hertz.
const FANFARE: [f32; 4] = [523.0, 659.0, 784.0, 1047.0];
/// A cheer waits this many seconds for the car to drive out, and each star comes this much later.
const CHEER_DELAY: f64 = 0.3;
const STAR_DELAY: f64 = 0.22;

/// A tone glides from one pitch to another as it fades. Its times are in seconds.
struct Tone {
    hertz: [f32; 2],
    start: f64,
    length: f64,
}

fn tones(sound: Sound) -> Vec<Tone> {
    let glide = |from, to, length| Tone { hertz: [from, to], start: 0.0, length };
    let note = |hertz, start, length| Tone { hertz: [hertz; 2], start, length };
    match sound {
        Sound::Slide => vec![glide(520.0, 380.0, 0.09)],
        Sound::Bump => vec![glide(240.0, 130.0, 0.1)],
        Sound::Undo => vec![glide(330.0, 480.0, 0.12)],
        Sound::Hint => vec![note(1175.0, 0.0, 0.3)],
        Sound::Right => vec![note(659.0, 0.0, 0.35), note(880.0, 0.09, 0.35)],
        Sound::Stray => vec![note(392.0, 0.0, 0.3), note(330.0, 0.2, 0.45)],
        Sound::Cheer(stars) => {
            let rising = (0..=stars).zip(FANFARE);
            let at = |star: u8| CHEER_DELAY + STAR_DELAY * f64::from(star);
            let notes = rising.map(|(star, hertz)| note(hertz, at(star), 0.6));
            notes.chain([glide(160.0, 420.0, CHEER_DELAY)]).collect()
        }
    }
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
            *context = context.take().or_else(|| AudioContext::new().ok());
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
            if dom::settled(audio.resume()).await.is_ok() && dom::now() < deadline {
                for tone in sounds.into_iter().flat_map(tones) {
                    let _ = sound(&audio, tone);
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

fn sound(
    audio: &AudioContext,
    Tone { hertz: [from, to], start, length }: Tone,
) -> Result<(), JsValue> {
    let (wave, volume) = (audio.create_oscillator()?, audio.create_gain()?);
    let start = audio.current_time() + start;
    wave.set_type(OscillatorType::Triangle);
    wave.frequency().set_value_at_time(from, start)?;
    wave.frequency().exponential_ramp_to_value_at_time(to, start + length)?;
    volume.gain().set_value_at_time(0.0, start)?;
    volume.gain().linear_ramp_to_value_at_time(LOUDNESS, start + 0.01)?;
    volume.gain().exponential_ramp_to_value_at_time(0.001, start + length)?;
    wave.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
    wave.start_with_when(start)?;
    wave.stop_with_when(start + length)
}
