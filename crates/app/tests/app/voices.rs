//! The voice chosen from lists such as browsers give.

use unjam_app::{Language, Voice};

/// As Safari lists them: every one is the default, and the odd ones come first.
const SAFARI: [(&str, &str); 12] = [
    ("en-US", "com.apple.speech.synthesis.voice.Bahh"),
    ("en-GB", "com.apple.eloquence.en-GB.Grandpa"),
    ("zh-CN", "com.apple.eloquence.zh-CN.Eddy"),
    ("en-IN", "Rishi"),
    ("en-AU", "Karen"),
    ("en-GB", "Daniel"),
    ("en-US", "Samantha"),
    ("zh-HK", "Sinji"),
    ("yue-CN", "Fung"),
    ("zh-TW", "Meijia"),
    ("zh-CN-u-sd-cnln", "Dongmei"),
    ("zh-CN", "Tingting"),
];

fn voice((tag, uri): (&str, &str)) -> Voice {
    Voice {
        tag: tag.into(),
        name: uri.into(),
        uri: uri.into(),
        is_on_device: true,
        is_default: true,
    }
}

fn choose(voices: &[(&str, &str)], page: &str, browser: &str) -> Option<String> {
    let rank = |voice: &Voice| voice.rank(Language::from_tag(page), browser);
    let suitable = voices.iter().copied().map(voice).filter(|voice| rank(voice).is_some());
    suitable.min_by_key(rank).map(|voice| voice.uri)
}

#[test]
fn the_voice_has_the_pages_language_and_the_users_region() {
    for (page, browser, expected) in [
        ("en", "en-US", "Samantha"),
        ("en", "en-GB", "Daniel"),
        ("en", "en-AU", "Karen"),
        ("en", "en-NZ", "Samantha"),
        ("en", "zh-CN", "Samantha"),
        ("zh-Hans", "zh-CN", "Tingting"),
        ("zh-Hans", "zh-Hans-HK", "Sinji"),
        ("zh-Hans", "zh-HK", "Tingting"),
        ("zh-Hans", "en-GB", "Tingting"),
        ("zh-Hant", "zh-TW", "Meijia"),
        ("zh-Hant", "zh-CN", "Meijia"),
        ("zh-Hant", "zh-Hant-HK", "Sinji"),
    ] {
        assert_eq!(choose(&SAFARI, page, browser).as_deref(), Some(expected), "{page} {browser}");
    }
}

#[test]
fn other_browsers_spell_tags_and_names_in_their_own_ways() {
    let android = [("yue_HK_#Hant", "粵語"), ("zh_TW_#Hant", "台灣"), ("zh_CN_#Hans", "中国")];
    assert_eq!(choose(&android, "zh-Hans", "zh-CN").as_deref(), Some("中国"));
    assert_eq!(choose(&android, "zh-Hant", "zh-HK").as_deref(), Some("粵語"));
    let mac = [("en-US", "Bad News"), ("en-US", "Flo (English (US))"), ("en-IE", "Moira")];
    assert_eq!(choose(&mac, "en", "en-US").as_deref(), Some("Moira"));
}

#[test]
fn no_voice_is_better_than_one_that_the_user_may_not_understand() {
    let voices = [("zh-HK", "Sinji"), ("yue", "Fung"), ("fr-FR", "Thomas")];
    for (page, browser) in [("zh-Hans", "zh-CN"), ("zh-Hant", "zh-TW"), ("en", "fr-FR")] {
        assert_eq!(choose(&voices, page, browser), None);
    }
}

#[test]
fn a_voice_on_the_device_comes_before_one_that_needs_the_network() {
    let rank = |voice: Voice| voice.rank(Language::from_tag("en"), "en-GB").unwrap();
    let remote = Voice { is_on_device: false, ..voice(("en-GB", "Google UK English")) };
    assert!(rank(voice(("en-US", "David"))) < rank(remote));
}
