//! What is kept between visits. `docs/storage.md` describes the format.

mod field;
mod v1;
mod v2;
mod v3;

use std::cell::Cell;

use field::Field;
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
        let (version, has_lost_some) = (value["version"].as_u64(), &Cell::new(false));
        let saved = match version {
            Some(1) => v1::read(Field { value: &value, has_lost_some }),
            Some(2) => v3::read(Field { value: &v2::upgraded(value), has_lost_some }),
            Some(version) if version > v3::VERSION => return (None, Loaded::Newer),
            _ => {
                has_lost_some.set(version != Some(v3::VERSION));
                v3::read(Field { value: &value, has_lost_some })
            }
        };
        (Some(saved), if has_lost_some.get() { Loaded::Damaged } else { Loaded::Whole })
    }
}

/// The language that the user has chosen, which must be known before the app can start.
pub fn stored_language(text: &str) -> Option<Language> {
    let stored: Value = serde_json::from_str(text).ok()?;
    stored["language"].as_str().map(Language::from_tag)
}
