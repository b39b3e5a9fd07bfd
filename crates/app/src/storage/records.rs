//! Keeps the library in the browser's local storage, a record at a time. Whatever is wrong with
//! that storage, the app works, and nothing wanted is written over.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::rc::Rc;

use serde_json::{Value, json};

use super::field::Salvage;
use super::session::Session;
use super::{v3, v4};
use crate::common::Notice;
use crate::i18n::Language;
use crate::library::{Item, Key, Library, Source};

/// It has the version, and a stamp that changes with every save. Versions 1 to 3 kept everything here.
const HEAD: &str = "unjam";
const PREFIX: &str = "unjam.";
const SESSION: &str = "unjam.session";
const FILLER: &str = "unjam.filler";
/// The head and the session together are shorter than this.
const SPARE_ROOM: usize = 300;

/// Text by key, as `localStorage` holds it.
pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), StoreError>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreError {
    Full,
    Blocked,
}

pub struct Storage {
    store: Rc<dyn Store>,
    state: State,
    /// The head as this tab last read or wrote it. Any other means that another tab has saved.
    head: Option<String>,
    /// With none stored, the first save writes one, and so finds out whether the storage works.
    session: Option<Session>,
    stamp: u64,
    /// The last save failed, and the user has been told.
    is_failing: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Current,
    /// The head holds an older version's data, whose records are still to be written.
    Migrating,
    /// It holds what this page must not write over.
    ReadOnly,
}

impl Storage {
    /// Fills the library, and gives the last session with anything that must be said.
    pub fn open(
        store: Rc<dyn Store>,
        library: &mut Library,
        seed: u64,
    ) -> (Self, Session, Option<Notice>) {
        let session = store.get(SESSION).and_then(|text| Session::read(&text));
        let mut storage = Self {
            store,
            state: State::Current,
            head: None,
            session,
            stamp: seed,
            is_failing: false,
        };
        let (migrated, notice) = storage.read(library);
        let session = migrated.or(storage.session.clone()).unwrap_or_default();
        (storage, session, notice)
    }

    pub fn is_empty(&self) -> bool {
        self.head.is_none()
    }

    /// Whether all of the library is stored.
    pub fn is_up_to_date(&self, library: &Library) -> bool {
        self.state == State::Current && library.unsaved().is_empty()
    }

    /// Merges what another tab has saved. A tab that was asleep is told nothing, so it must look.
    /// Gives `None` if nothing has changed, and otherwise anything that must be said.
    pub fn sync(&mut self, library: &mut Library) -> Option<Vec<Notice>> {
        if self.state == State::ReadOnly || self.store.get(HEAD) == self.head {
            return None;
        }
        Some(Vec::from_iter(self.read(library).1))
    }

    /// Gives the session of an older version's data, if that is what it has found.
    fn read(&mut self, library: &mut Library) -> (Option<Session>, Option<Notice>) {
        self.head = self.store.get(HEAD);
        let head =
            self.head.as_deref().map(|text| serde_json::from_str(text).unwrap_or(Value::Null));
        let version = head.as_ref().and_then(|head: &Value| head["version"].as_u64());
        if version > Some(v4::VERSION) {
            (self.state, self.is_failing) = (State::ReadOnly, true);
            return (None, Some(Notice::StorageNewer));
        }
        let mut damaged = self.read_records(library);
        let mut session = None;
        self.state = State::Current;
        if let Some(old) = head.filter(|_| version != Some(v4::VERSION)) {
            let salvage = Salvage::default();
            if let Some(migrated) = v3::migrate(old, &salvage) {
                library.merge(migrated.items, Source::Elsewhere);
                session = Some(migrated.session);
            }
            self.state = State::Migrating;
            damaged.extend(self.head.clone().filter(|_| salvage.has_lost_some()));
        }
        if damaged.is_empty() {
            return (session, None);
        }
        if damaged.iter().any(|text| self.keep_copy(text).is_err()) {
            (self.state, self.is_failing) = (State::ReadOnly, true);
            return (session, Some(Notice::StorageFailed));
        }
        (session, Some(Notice::StorageDamaged))
    }

    /// Gives the text of each record that was damaged. The next save mends or removes those.
    fn read_records(&self, library: &mut Library) -> Vec<String> {
        let (mut items, mut stored, mut damaged) = (Vec::new(), BTreeSet::new(), Vec::new());
        for name in self.store.keys() {
            let key = name.strip_prefix(PREFIX).and_then(v4::parse_key);
            let Some((key, text)) = key.and_then(|key| Some((key, self.store.get(&name)?))) else {
                continue;
            };
            let salvage = Salvage::default();
            items.extend(v4::read(key.clone(), &text, &salvage));
            if salvage.has_lost_some() {
                damaged.push((key.clone(), format!("{name} {text}")));
            }
            stored.insert(key);
        }
        library.merge(items, Source::Storage);
        if self.head.is_some() {
            library.keep_only_stored(&stored);
        }
        library.note_unsaved(damaged.iter().map(|(key, _)| key.clone()));
        damaged.into_iter().map(|(_, text)| text).collect()
    }

    /// Puts the text under the first spare key, unless it is there already.
    fn keep_copy(&self, text: &str) -> Result<(), StoreError> {
        let is_usable = |key: &String| self.store.get(key).is_none_or(|held| held == text);
        let key = (1..).map(|number| format!("{PREFIX}damaged.{number}")).find(is_usable);
        self.store.set(&key.expect("the numbers do not end"), text)
    }

    /// Writes what has changed. It gives a notice when it begins to fail.
    pub fn save(&mut self, library: &mut Library, session: Session) -> Option<Notice> {
        let result = match self.state {
            State::ReadOnly => return None,
            State::Current if library.unsaved().is_empty() => Ok(()),
            State::Current => {
                let written = self.write_records(library);
                self.write_head().and(written)
            }
            State::Migrating => self.finish_migration(library),
        };
        let result = result.and_then(|()| self.write_session(session));
        let was_failing = std::mem::replace(&mut self.is_failing, result.is_err());
        match result {
            Ok(()) => None,
            Err(_) if was_failing => None,
            // Some browsers that block storage say that it is full, but then hold nothing to delete.
            Err(StoreError::Full) if self.head.is_some() => Some(Notice::StorageFull),
            Err(_) => Some(Notice::StorageFailed),
        }
    }

    fn write_session(&mut self, session: Session) -> Result<(), StoreError> {
        if self.session.as_ref() != Some(&session) {
            self.store.set(SESSION, &session.write())?;
            self.session = Some(session);
        }
        Ok(())
    }

    /// The stamp has a fixed width, so that it can still be written when the storage is full.
    fn write_head(&mut self) -> Result<(), StoreError> {
        self.stamp = self.stamp.wrapping_add(1);
        let head =
            json!({ "version": v4::VERSION, "stamp": format!("{:016x}", self.stamp) }).to_string();
        self.store.set(HEAD, &head)?;
        self.head = Some(head);
        Ok(())
    }

    /// What frees room goes first, and then the newest records. A board that an edit has replaced
    /// goes last, so that it stays stored if its successor cannot be.
    fn write_records(&self, library: &mut Library) -> Result<(), StoreError> {
        let mut keys = Vec::from_iter(library.unsaved().iter().cloned());
        keys.sort_by_cached_key(|key| match (key, library.time_of(key)) {
            (Key::Board(id), Some(_)) if library.saved(*id).is_none() => (0, Reverse(0)),
            (Key::Board(_), None) => (2, Reverse(0)),
            (_, None) => (0, Reverse(0)),
            (_, Some(time)) => (1, Reverse(time)),
        });
        for key in keys {
            self.write_record(&key, library.item(&key))?;
            library.note_saved(&key);
        }
        Ok(())
    }

    fn write_record(&self, key: &Key, item: Option<Item>) -> Result<(), StoreError> {
        let name = name_of(key);
        match item {
            Some(item) => self.store.set(&name, &v4::write(&item).to_string()),
            None => {
                self.store.remove(&name);
                Ok(())
            }
        }
    }

    /// The old value goes only once its records are written, or are known to fit in its place.
    fn finish_migration(&mut self, library: &mut Library) -> Result<(), StoreError> {
        if self.write_records(library).is_ok() {
            self.write_head()?;
        } else {
            self.check_room(library)?;
            self.replace_old_value(library)?;
        }
        self.state = State::Current;
        Ok(())
    }

    /// A browser does not say how much room is left, so a filler as long as the shortfall is tried.
    fn check_room(&self, library: &Library) -> Result<(), StoreError> {
        let length = |text: &str| text.encode_utf16().count();
        let items = library.unsaved().iter().filter_map(|key| library.item(key));
        let record =
            |item: Item| name_of(&item.key()).len() + length(&v4::write(&item).to_string());
        let needed = items.map(record).sum::<usize>() + SPARE_ROOM;
        let shortfall = needed.saturating_sub(self.head.as_deref().map_or(0, length));
        self.store.set(FILLER, &" ".repeat(shortfall))?;
        self.store.remove(FILLER);
        Ok(())
    }

    /// Browsers count room in different ways, so the old value is put back should the records not fit.
    fn replace_old_value(&mut self, library: &mut Library) -> Result<(), StoreError> {
        let is_new = |key: &&Key| self.store.get(&name_of(key)).is_none();
        let new_keys = Vec::from_iter(library.unsaved().iter().filter(is_new).cloned());
        let old = self.head.clone().unwrap_or_default();
        let written = self.write_head().and_then(|()| self.write_records(library));
        if written.is_err() {
            new_keys.iter().for_each(|key| self.store.remove(&name_of(key)));
            library.note_unsaved(new_keys);
            self.store.set(HEAD, &old)?;
            self.head = Some(old);
        }
        written
    }
}

fn name_of(key: &Key) -> String {
    format!("{PREFIX}{}", v4::spell_key(key))
}

/// The language that the user has chosen, which must be known before the app can start.
pub fn stored_language(store: &dyn Store) -> Option<Language> {
    let field = |key: &str, name: &str| {
        let stored: Value = serde_json::from_str(&store.get(key)?).ok()?;
        stored[name].as_str().map(Language::from_tag)
    };
    field(&format!("{PREFIX}setting.language"), "value").or_else(|| field(HEAD, "language"))
}
