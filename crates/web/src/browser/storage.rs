//! Local storage. Whatever is wrong with it, the app works and nothing wanted is written over.

use unjam_app::{App, Language, Loaded, Notice, stored_language};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::DomException;

use super::optional;
use crate::dom;

const KEY: &str = "unjam";

pub struct Storage {
    /// `None` where the page must not write, or cannot.
    local: Option<web_sys::Storage>,
    /// What was last read or written. Anything else there is another tab's.
    seen: Option<String>,
    /// The app as it was when it last had nothing to save.
    saved: String,
    /// The user has been told that nothing is saved.
    has_warned: bool,
    has_asked_to_keep: bool,
}

impl Storage {
    /// Loads the app, and says what went wrong if anything did.
    pub fn open(app: &mut App) -> (Self, Option<Notice>) {
        let local = dom::window().local_storage().ok().flatten();
        let trouble = local.as_ref().and_then(|local| load(local, app));
        let has_warned = matches!(trouble, Some(Notice::StorageNewer | Notice::StorageFailed));
        let local = if has_warned { None } else { local };
        let seen = local.as_ref().and_then(stored);
        (Self { local, seen, saved: String::new(), has_warned, has_asked_to_keep: false }, trouble)
    }

    /// Gives a notice when it begins to fail.
    pub fn save(&mut self, app: &App) -> Option<Notice> {
        let text = app.save();
        if text == self.saved {
            return None;
        }
        let notice = match self.local.as_ref().map(|local| local.set_item(KEY, &text)) {
            Some(Ok(())) => {
                (self.seen, self.saved, self.has_warned) = (Some(text.clone()), text, false);
                return None;
            }
            // Some browsers that block storage give the same error, but then hold nothing to delete.
            Some(Err(error)) if is_over_quota(&error) && self.seen.is_some() => Notice::StorageFull,
            Some(Err(_)) | None => Notice::StorageFailed,
        };
        (!std::mem::replace(&mut self.has_warned, true)).then_some(notice)
    }

    pub fn is_empty(&self) -> bool {
        self.seen.is_none()
    }

    pub fn is_working(&self) -> bool {
        self.local.is_some() && !self.has_warned
    }

    /// Asks the browser not to clear it. Firefox puts that to the user, so it waits until there is
    /// something to lose.
    pub fn ask_to_keep(&mut self) {
        if !std::mem::replace(&mut self.has_asked_to_keep, true)
            && let Some(manager) = optional::navigator().storage()
        {
            let request = manager.persist();
            // Awaited only so that a refusal is not reported as an error.
            spawn_local(async { _ = dom::settled(request).await });
        }
    }

    /// Takes in what another tab has saved. A tab that was asleep is told nothing, so it must look.
    pub fn catch_up(&mut self, app: &mut App) {
        let text = self.local.as_ref().and_then(stored);
        if text == self.seen {
            return;
        }
        if text.as_ref().is_some_and(|text| app.absorb(text) == Loaded::Newer) {
            self.local = None;
        }
        self.seen = text;
    }
}

pub fn language() -> Option<Language> {
    stored_language(&note(KEY)?)
}

fn is_over_quota(error: &JsValue) -> bool {
    error.dyn_ref().is_some_and(|error: &DomException| error.name() == "QuotaExceededError")
}

fn stored(local: &web_sys::Storage) -> Option<String> {
    local.get_item(KEY).ok()?
}

fn load(local: &web_sys::Storage, app: &mut App) -> Option<Notice> {
    let text = stored(local)?;
    match app.load(&text) {
        Loaded::Whole => None,
        Loaded::Newer => Some(Notice::StorageNewer),
        Loaded::Damaged if keep_copy(local, &text) => Some(Notice::StorageDamaged),
        Loaded::Damaged => Some(Notice::StorageFailed),
    }
}

/// Puts the text under the first spare key, unless it is there already.
fn keep_copy(local: &web_sys::Storage, text: &str) -> bool {
    let is_usable =
        |key: &String| local.get_item(key).ok().flatten().is_none_or(|held| held == text);
    let key = (1..).map(|number| format!("{KEY}.damaged.{number}")).find(is_usable);
    key.is_some_and(|key| local.set_item(&key, text).is_ok())
}

/// A note is about this device and this browser, so it is not among the user's data.
pub fn note(key: &str) -> Option<String> {
    dom::window().local_storage().ok()??.get_item(key).ok()?
}

/// Writes or removes a note, and says whether that worked.
pub fn set_note(key: &str, text: Option<&str>) -> bool {
    let Ok(Some(local)) = dom::window().local_storage() else { return false };
    text.map_or_else(|| local.remove_item(key), |text| local.set_item(key, text)).is_ok()
}

/// It is for what is said once ever. What cannot be remembered is not said, since it would come every time.
pub fn claim_first_time(key: &str) -> bool {
    note(key).is_none() && set_note(key, Some("yes"))
}
