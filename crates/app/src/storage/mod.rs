//! What is kept between visits. `docs/storage.md` describes the format.
//!
//! The stored structs are private, so the app's types may change freely.

mod field;
mod v1;
mod v2;
mod v3;

use field::Salvage;
use serde::Deserialize;
use serde_json::Value;
use unjam_core::{Level, Size, Toy};

use crate::common::{ScreenName, Settings};
use crate::i18n::Language;
use crate::library::{Deletion, RecentBoard};
use crate::toys::{Board, ToyBox};

/// What became of the stored text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loaded {
    Whole,
    /// Some or all of it made no sense. Keep a copy before saving over it.
    Damaged,
    /// A later version wrote it. Don't save over it.
    Newer,
}

/// All that is stored, in the app's own types.
#[derive(Default)]
pub struct Saved {
    pub settings: Settings,
    pub toy: Toy,
    pub screen: ScreenName,
    /// The editor's board for each toy.
    pub boards: Vec<Board>,
    pub recent: Vec<RecentBoard>,
    pub deletions: Vec<Deletion>,
    /// These three are in the order of `Toy::ALL`.
    pub levels: Vec<Option<Level>>,
    pub sizes: Vec<Option<Size>>,
    pub stars: Vec<Vec<Option<u8>>>,
    pub toy_box: ToyBox,
    pub had: Vec<u32>,
}

impl Saved {
    pub fn write(&self) -> String {
        serde_json::to_string(&v3::Stored::of(self)).expect("no map has a key that is not text")
    }

    /// Whatever can be read of it, whichever version wrote it.
    pub fn read(text: &str) -> (Option<Self>, Loaded) {
        let Ok(value @ Value::Object(_)) = serde_json::from_str(text) else {
            return (None, Loaded::Damaged);
        };
        let mut salvage = Salvage::default();
        let saved = match value["version"].as_u64() {
            Some(1) => v1::Stored::deserialize(value).map(|stored| stored.read(&mut salvage)),
            Some(2) => v3::Stored::deserialize(v2::upgraded(value)).map(|it| it.read(&mut salvage)),
            Some(version) if version > v3::VERSION => return (None, Loaded::Newer),
            version => {
                salvage.has_lost_some = version != Some(v3::VERSION);
                v3::Stored::deserialize(value).map(|stored| stored.read(&mut salvage))
            }
        };
        let is_whole = saved.is_ok() && !salvage.has_lost_some;
        (saved.ok(), if is_whole { Loaded::Whole } else { Loaded::Damaged })
    }
}

/// The language that the user has chosen, which must be known before the app can start.
pub fn stored_language(text: &str) -> Option<Language> {
    let stored: Value = serde_json::from_str(text).ok()?;
    stored["language"].as_str().map(Language::from_tag)
}
