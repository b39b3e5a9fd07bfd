//! The soft sound for a right move, made in code.

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

/// Each note has its pitch in hertz, and its start in seconds.
const NOTES: [(f32, f64); 2] = [(659.0, 0.0), (880.0, 0.09)];
const LOUDNESS: f32 = 0.12;
const SECONDS: f64 = 0.35;

#[derive(Default)]
pub struct Chime {
    audio: Option<AudioContext>,
    rung: u32,
}

impl Chime {
    /// iOS allows sound only if it was started inside a tap, such as the one that opens the camera.
    pub fn unlock(&mut self) {
        self.audio = self.audio.take().or_else(|| AudioContext::new().ok());
        let _ = self.audio.as_ref().map(AudioContext::resume);
    }

    /// Rings if the count has grown.
    pub fn follow(&mut self, count: u32) {
        if std::mem::replace(&mut self.rung, count) < count {
            let _ = self.audio.as_ref().map(ring);
        }
    }
}

fn ring(audio: &AudioContext) -> Result<(), JsValue> {
    for (hertz, delay) in NOTES {
        let (tone, volume) = (audio.create_oscillator()?, audio.create_gain()?);
        let start = audio.current_time() + delay;
        tone.frequency().set_value(hertz);
        volume.gain().set_value_at_time(0.0, start)?;
        volume.gain().linear_ramp_to_value_at_time(LOUDNESS, start + 0.01)?;
        volume.gain().exponential_ramp_to_value_at_time(0.001, start + SECONDS)?;
        tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(start + SECONDS)?;
    }
    Ok(())
}
