//! The sounds, made in code.

use unjam_app::Sound;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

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
        Sound::Cheer(stars) => {
            let rising = (0..=stars).zip(FANFARE);
            let at = |star: u8| CHEER_DELAY + STAR_DELAY * f64::from(star);
            let notes = rising.map(|(star, hertz)| note(hertz, at(star), 0.6));
            notes.chain([glide(160.0, 420.0, CHEER_DELAY)]).collect()
        }
    }
}

#[derive(Default)]
pub struct Speaker(Option<AudioContext>);

impl Speaker {
    /// iOS allows sound only if it was started inside a tap.
    pub fn unlock(&mut self) {
        self.0 = self.0.take().or_else(|| AudioContext::new().ok());
        let _ = self.0.as_ref().map(AudioContext::resume);
    }

    pub fn play(&self, sounds: Vec<Sound>) {
        let Some(audio) = &self.0 else { return };
        for tone in sounds.into_iter().flat_map(tones) {
            let _ = sound(audio, tone);
        }
    }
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
