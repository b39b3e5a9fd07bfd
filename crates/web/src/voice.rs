//! Says each new instruction or notice to screen readers and, if asked, aloud.

use js_sys::Array;
use unjam_app::{Language, Panel, wording};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use crate::dom::{self, Changes};
use crate::page::{self, Page};

fn synthesis() -> Option<SpeechSynthesis> {
    Some(dom::get(&dom::window(), "speechSynthesis"))
        .filter(JsValue::is_object)
        .map(JsCast::unchecked_into)
}

pub fn listen() {
    // Some browsers find their voices late.
    if let Some(synthesis) = synthesis() {
        dom::listen(&synthesis, "voiceschanged", |_: Event| _ = page::with(Page::refresh));
    }
}

/// A voice on the device is best, since it works offline. Cantonese is left out.
fn voice_for(language: Language) -> Option<SpeechSynthesisVoice> {
    let voices: Array = synthesis()?.get_voices();
    let voices = voices.iter().map(JsCast::unchecked_into::<SpeechSynthesisVoice>);
    let speaks = |voice: &SpeechSynthesisVoice| {
        voice.lang().starts_with(&language.code()[..2]) && !voice.lang().ends_with("HK")
    };
    voices.filter(speaks).min_by_key(|voice| (!voice.local_service(), !voice.default()))
}

pub fn exists_for(language: Language) -> bool {
    voice_for(language).is_some()
}

pub fn announce(page: &mut Page, panel: &Panel) {
    let (app, language) = (&page.app, page.app.language());
    let notice = match panel {
        Panel::Words { aside, .. } if app.notice().is_some() => format!("{aside} "),
        _ => String::new(),
    };
    let (text, aloud) = match app.playing() {
        Some(playback) => {
            let (counter, [main, _]) =
                (wording::counter(playback, language), wording::instruction(playback, language));
            let spoken = wording::spoken(playback, language);
            let aloud = app
                .reads_aloud()
                .then(|| notice.clone() + &wording::pronounceable(&main, language));
            (format!("{notice}{spoken} ({counter})"), aloud)
        }
        None => (notice, None),
    };
    let announcement = format!("{text}{}", aloud.is_some());
    if std::mem::replace(&mut page.last_announcement, announcement) == page.last_announcement {
        return;
    }
    dom::by_id("announcer").text(&text);
    let was_speaking = std::mem::replace(&mut page.is_speaking, aloud.is_some());
    let Some(synthesis) = (was_speaking || page.is_speaking).then(synthesis).flatten() else {
        return;
    };
    synthesis.cancel();
    let utterance = aloud.and_then(|aloud| SpeechSynthesisUtterance::new_with_text(&aloud).ok());
    if let Some((utterance, voice)) = utterance.and_then(|it| Some((it, voice_for(language)?))) {
        utterance.set_lang(&voice.lang());
        let _ = js_sys::Reflect::set(&utterance, &"voice".into(), &voice);
        synthesis.speak(&utterance);
    }
}
