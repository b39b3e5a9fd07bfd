//! What the user has chosen once and for all boards.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use unjam_core::{AtlasId, Count, Level, Size, Toy};

use super::Library;
use super::record::{Key, Record};
use crate::i18n::Language;
use crate::toys::ToyBox;

/// Each field is stored under its name, so the names and their spellings must never change.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the browser.
    #[serde(with = "language_by_code")]
    pub language: Option<Language>,
    #[serde(with = "CountName")]
    pub count: Count,
    /// A toy that has a taught way follows it, and not the shortest.
    pub by_rows: bool,
    /// Scan shows no step until it is asked to.
    #[serde(rename = "hints")]
    pub prefers_hints: bool,
    #[serde(rename = "read_aloud")]
    pub reads_aloud: bool,
    #[serde(rename = "muted")]
    pub is_muted: bool,
    pub pace: Pace,
    /// Picture tiles show their numbers too.
    #[serde(rename = "small_numbers")]
    pub has_small_numbers: bool,
    /// In a game, tiles wear this picture.
    #[serde(rename = "picture")]
    pub own_picture: Option<AtlasId>,

    /// The level and the size of each toy's new puzzles, where they have been chosen.
    pub levels: BTreeMap<Toy, Level>,
    pub sizes: BTreeMap<Toy, Size>,
    #[serde(rename = "my_box")]
    pub toy_box: ToyBox,
    /// The fingerprints of the new puzzles that have been made, latest last.
    pub had: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Count", rename_all = "lowercase")]
enum CountName {
    Moves,
    Cells,
}

mod language_by_code {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::i18n::Language;

    pub fn serialize<S: Serializer>(language: &Option<Language>, to: S) -> Result<S::Ok, S::Error> {
        language.map(|language| language.code).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Language>, D::Error> {
        Ok(Option::<String>::deserialize(from)?.as_deref().map(Language::from_tag))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SettingsAction {
    SetLanguage(Language),
    SetCount(Count),
    SetByRows(bool),
    ToggleReadAloud,
    ToggleMute,
    ToggleSmallNumbers,
    /// Slows the pace by so many notches, or quickens it if negative.
    Slower(i32),
    /// The tiles of games wear this picture from now on, or else their numbers.
    PlayWith(Option<AtlasId>),
}

impl Settings {
    pub const FIRST_LEVEL: Level = Level::ALL[1];

    pub fn level(&self, toy: Toy) -> Level {
        self.levels.get(&toy).copied().unwrap_or(Self::FIRST_LEVEL)
    }

    /// With none, each level has its usual size.
    pub fn size(&self, toy: Toy) -> Option<Size> {
        self.sizes.get(&toy).copied().filter(|size| toy.rules().sizes().contains(size))
    }

    pub(crate) fn set_size(&mut self, toy: Toy, size: Size) {
        if toy.rules().sizes().contains(&size) {
            self.sizes.insert(toy, size);
        }
    }

    /// Mute silences the voice too, and switching the voice on ends Mute.
    pub fn is_speaking(&self) -> bool {
        self.reads_aloud && !self.is_muted
    }

    pub(crate) fn act(&mut self, action: SettingsAction) {
        match action {
            SettingsAction::SetLanguage(language) => self.language = Some(language),
            SettingsAction::SetCount(count) => self.count = count,
            SettingsAction::SetByRows(by_rows) => self.by_rows = by_rows,
            SettingsAction::ToggleReadAloud if self.is_speaking() => self.reads_aloud = false,
            SettingsAction::ToggleReadAloud => (self.reads_aloud, self.is_muted) = (true, false),
            SettingsAction::ToggleMute => self.is_muted ^= true,
            SettingsAction::ToggleSmallNumbers => self.has_small_numbers ^= true,
            SettingsAction::Slower(notches) => {
                self.pace = self.pace.slower(notches).unwrap_or(self.pace)
            }
            SettingsAction::PlayWith(picture) => self.own_picture = picture,
        }
    }

    /// The fields that differ from those of `other`, by their stored names.
    pub(crate) fn changes_from(&self, other: &Self) -> Vec<(String, Value)> {
        let fields = |settings: &Self| match serde_json::to_value(settings) {
            Ok(Value::Object(fields)) => fields,
            _ => unreachable!("a struct becomes an object"),
        };
        let former = fields(other);
        fields(self).into_iter().filter(|(name, value)| former.get(name) != Some(value)).collect()
    }

    /// `None` if any of the fields has a value that it cannot have.
    pub(crate) fn from_fields(fields: impl IntoIterator<Item = (String, Value)>) -> Option<Self> {
        serde_json::from_value(Map::from_iter(fields).into()).ok()
    }
}

impl Library {
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change_settings<T>(&mut self, change: impl FnOnce(&mut Settings) -> T) -> T {
        let former = self.settings.clone();
        let result = change(&mut self.settings);
        for (name, value) in self.settings.changes_from(&former) {
            self.unsaved.insert(Key::Setting(name.clone()));
            self.choices.insert(name, Record { time: self.clock.next_time(), value });
        }
        result
    }
}

/// The seconds that each step shows for, when they play by themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct Pace(u32);

impl Default for Pace {
    fn default() -> Self {
        Self(5)
    }
}

impl TryFrom<u32> for Pace {
    type Error = &'static str;

    fn try_from(seconds: u32) -> Result<Self, Self::Error> {
        Self::ALL.into_iter().find(|pace| pace.0 == seconds).ok_or("no such pace")
    }
}

impl Pace {
    const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(5), Self(8), Self(12)];

    pub fn seconds(self) -> u32 {
        self.0
    }

    /// So many notches slower, or faster if negative.
    pub fn slower(self, notches: i32) -> Option<Self> {
        let index = Self::ALL.iter().position(|&pace| pace == self)?;
        Self::ALL.get(index.checked_add_signed(notches as isize)?).copied()
    }
}
