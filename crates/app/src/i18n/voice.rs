//! Which of the browser's voices should read the steps aloud.

use super::language::Language;

/// Apple's joke voices and robotic ones. Safari translates their names, but not their addresses.
const ODD_FAMILIES: [&str; 2] = ["com.apple.speech.synthesis.voice.", "com.apple.eloquence."];
/// The same voices in Chrome, which gives no address.
const ODD_NAMES: &str = "Albert,Bad News,Bahh,Bells,Boing,Bubbles,Cellos,Eddy,Flo,Fred,Good News,\
    Grandma,Grandpa,Jester,Junior,Kathy,Organ,Ralph,Reed,Rocko,Sandy,Shelley,Superstar,Trinoids,\
    Whisper,Wobble,Zarvox";

pub struct Voice {
    pub tag: String,
    pub name: String,
    pub uri: String,
    pub is_on_device: bool,
    pub is_default: bool,
}

impl Voice {
    /// Lower is better. `None` if it does not speak the language as this user does.
    pub fn rank(&self, language: Language, browser_tag: &str) -> Option<impl Ord + use<>> {
        let accent = accent(&self.tag);
        let is_users_own = Language::from_tag(browser_tag) == language
            && language.is_spoken_as(&accent)
            && accent.contains('-')
            && accent == self::accent(browser_tag);
        let is_listed = |listed: &&str| match listed.strip_suffix("-*") {
            Some(any_region) => accent.split('-').next() == Some(any_region),
            None => accent == *listed,
        };
        let place =
            if is_users_own { 0 } else { 1 + language.voices.iter().position(is_listed)? };
        // A voice on the device works offline. A longer tag, as `zh-CN-liaoning`, names a dialect.
        Some((self.is_odd(), !self.is_on_device, place, self.tag.len(), !self.is_default))
    }

    fn is_odd(&self) -> bool {
        let name = self.name.split(" (").next();
        ODD_FAMILIES.iter().any(|family| self.uri.contains(family))
            || ODD_NAMES.split(',').any(|odd| name == Some(odd))
    }
}

impl Language {
    /// What to ask of a browser that lists no voices, as in `zh-CN`.
    pub fn spoken_tag(self) -> String {
        let (language, region) = self.voices[0].split_once('-').unwrap_or_default();
        format!("{language}-{}", region.to_ascii_uppercase())
    }
}

/// Language and region alone, from tags as unlike as `zh-Hant-TW`, `cmn-TW` and `zh_TW_#Hant`.
/// Cantonese is always `zh-hk`.
fn accent(tag: &str) -> String {
    let tag = tag.to_ascii_lowercase();
    let mut parts = tag.split(['-', '_']);
    match (parts.next().unwrap_or_default(), parts.find(|part| part.len() == 2)) {
        ("yue", _) | ("zh", Some("mo")) => "zh-hk".into(),
        ("cmn", region) => ["zh", region.unwrap_or("cn")].join("-"),
        (language, Some(region)) => [language, region].join("-"),
        (language, None) => language.into(),
    }
}
