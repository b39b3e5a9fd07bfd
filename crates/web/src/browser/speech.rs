//! Reads aloud, where the browser has a voice for the language.

use unjam_app::{Language, Voice};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use super::optional;
use crate::dom;
use crate::message::{Message, Sender};

/// Safari finishes a `cancel()` later, and then also drops what was queued meanwhile. So a new
/// sentence waits this many milliseconds.
const HUSH: i32 = 150;

#[wasm_bindgen]
extern "C" {
    /// A voice whose texts may be missing, which web-sys's getters would throw on.
    type VoiceTexts;
    #[wasm_bindgen(method, getter)]
    fn lang(this: &VoiceTexts) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn name(this: &VoiceTexts) -> Option<String>;
    #[wasm_bindgen(method, getter = voiceURI)]
    fn uri(this: &VoiceTexts) -> Option<String>;
}

#[derive(Default)]
pub struct Speech {
    /// Some browsers start their speech service at the first call, which takes long.
    has_spoken: bool,
    is_hushing: bool,
    waiting: Option<(String, Language)>,
}

pub fn synthesis() -> Option<SpeechSynthesis> {
    optional::window().speech_synthesis()
}

/// Android lists no voices at first, though it can speak.
pub fn can_speak(language: Language) -> bool {
    synthesis().is_some_and(|synthesis| synthesis.get_voices().length() == 0)
        || voice_for(language).is_some()
}

fn voice_for(language: Language) -> Option<SpeechSynthesisVoice> {
    let browser_tag = dom::window().navigator().language().unwrap_or_default();
    let ranked = |listed: SpeechSynthesisVoice| {
        let texts: &VoiceTexts = listed.unchecked_ref();
        let voice = Voice {
            tag: texts.lang().unwrap_or_default(),
            name: texts.name().unwrap_or_default(),
            uri: texts.uri().unwrap_or_default(),
            is_on_device: listed.local_service(),
            is_default: listed.default(),
        };
        Some((voice.rank(language, &browser_tag)?, listed))
    };
    let voices = synthesis()?.get_voices().into_iter().map(SpeechSynthesisVoice::unchecked_from_js);
    let (_, best) = voices.filter_map(ranked).min_by(|first, second| first.0.cmp(&second.0))?;
    Some(best)
}

impl Speech {
    pub fn is_busy(&self) -> bool {
        self.waiting.is_some() || synthesis().is_some_and(|it| it.speaking() || it.pending())
    }

    /// Breaks off whatever is being said, and says this instead.
    pub fn say(&mut self, text: Option<&str>, language: Language, sender: &Sender) {
        self.waiting = None;
        if self.has_spoken && !self.is_hushing && self.is_busy() {
            self.hush(sender);
        }
        self.waiting = text.map(|text| (text.into(), language));
        if !self.is_hushing {
            self.resume();
        }
    }

    /// iOS drops speech until a page has spoken inside a tap. Here the step will come too late.
    pub fn unlock(&mut self, language: Language) {
        if !self.is_busy() {
            self.waiting = Some((String::new(), language));
            self.resume();
        }
    }

    fn hush(&mut self, sender: &Sender) {
        let Some(synthesis) = synthesis() else { return };
        synthesis.cancel();
        let sender = sender.clone();
        self.is_hushing = true;
        spawn_local(async move {
            dom::sleep(HUSH).await;
            sender.send(Message::Hushed);
        });
    }

    /// Says what has been waiting.
    pub fn resume(&mut self) {
        self.is_hushing = false;
        if let Some((text, language)) = self.waiting.take()
            && let Some(synthesis) = synthesis().filter(|_| can_speak(language))
            && let Ok(utterance) = SpeechSynthesisUtterance::new_with_text(&text)
        {
            let voice = voice_for(language);
            utterance.set_lang(
                &voice.as_ref().map_or(language.spoken_tag(), SpeechSynthesisVoice::lang),
            );
            utterance.set_voice(voice.as_ref());
            synthesis.speak(&utterance);
            self.has_spoken = true;
        }
    }
}
