//! The languages, and what must be known of each before its words have been fetched.

use std::cmp::Reverse;
use std::ops::Deref;

use unjam_core::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(&'static Facts);

#[derive(Debug, PartialEq, Eq)]
pub struct Facts {
    /// It names the Fluent file, and is the page's `lang` and the stored setting.
    pub code: &'static str,
    pub own_name: &'static str,
    /// The tags that ask for it, in lower case: a language, alone or with one more part.
    subtags: &'static [&'static str],
    /// The voices that can read it aloud, best first, by language and region in lower case. A star
    /// stands for any region. The user's own region comes before them all.
    pub voices: &'static [&'static str],
    /// Where the exit is on the car toys that its speakers mostly own.
    pub usual_exit_side: Direction,
}

impl Language {
    /// The first is for those whose own language is not here.
    pub const ALL: &[Self] = &[
        Self(&Facts {
            code: "en",
            own_name: "English",
            subtags: &["en"],
            voices: &["en-us", "en-gb", "en-*"],
            usual_exit_side: Direction::Right,
        }),
        Self(&Facts {
            code: "zh-Hans",
            own_name: "简体中文",
            subtags: &["zh", "zh-hans", "yue-hans"],
            voices: &["zh-cn", "zh-sg", "zh", "zh-tw"],
            usual_exit_side: Direction::Down,
        }),
        Self(&Facts {
            code: "zh-Hant",
            own_name: "繁體中文",
            subtags: &["zh-hant", "zh-tw", "zh-hk", "zh-mo", "zh-yue", "yue"],
            voices: &["zh-tw", "zh-cn", "zh"],
            usual_exit_side: Direction::Right,
        }),
    ];

    /// From a tag such as `zh-CN`. A script says more than a region, and that more than the language.
    pub fn from_tag(tag: &str) -> Self {
        let tag = tag.to_ascii_lowercase();
        let mut parts = tag.split(['-', '_']);
        let language = parts.next().unwrap_or_default();
        let details = parts.map(|part| part.trim_start_matches('#'));
        let with = |subtag: String| Self::ALL.iter().find(|own| own.subtags.contains(&&*subtag));
        let named =
            details.filter_map(|detail| Some((with(format!("{language}-{detail}"))?, detail)));
        let closest = named.min_by_key(|(_, detail)| Reverse(detail.len())).map(|(own, _)| own);
        *closest.or(with(language.into())).unwrap_or(&Self::ALL[0])
    }

    /// Whether people who speak as this tag says, in lower case, understand it when it is read aloud.
    pub(super) fn is_spoken_as(self, tag: &str) -> bool {
        let language = tag.split('-').next().unwrap_or_default();
        self.subtags.iter().any(|&subtag| subtag == tag || subtag == language)
    }
}

impl Deref for Language {
    type Target = Facts;

    fn deref(&self) -> &Facts {
        self.0
    }
}

/// Whether it is a Chinese character. Punctuation is not.
pub fn is_han(letter: char) -> bool {
    matches!(letter, '\u{4e00}'..='\u{9fff}')
}
