//! Local storage, as the app's store and for the page's own notes.

use unjam_app::{Store, StoreError};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::DomException;

use super::optional;
use crate::dom;

/// It is `None` where the browser blocks storage.
pub struct LocalStore(pub Option<web_sys::Storage>);

impl LocalStore {
    pub fn open() -> Self {
        Self(dom::window().local_storage().ok().flatten())
    }
}

impl Store for LocalStore {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        self.0.as_ref().ok_or(StoreError::Blocked)?.set_item(key, value).map_err(|error| {
            let is_full =
                error.dyn_ref().is_some_and(|it: &DomException| it.name() == "QuotaExceededError");
            if is_full { StoreError::Full } else { StoreError::Blocked }
        })
    }

    fn remove(&self, key: &str) {
        if let Some(local) = &self.0 {
            let _ = local.remove_item(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(local) = &self.0 else { return Vec::new() };
        js_sys::Object::keys(local).iter().filter_map(|key| key.as_string()).collect()
    }
}

/// Asks the browser not to clear the storage. Firefox puts that to the user, so the page waits
/// until there is something to lose.
pub fn ask_to_keep() {
    if let Some(manager) = optional::navigator().storage() {
        let request = manager.persist();
        // Awaited only so that a refusal is not reported as an error.
        spawn_local(async { _ = dom::settled(request).await });
    }
}

/// A note is about this device and this browser, so it is not among the user's data.
pub fn note(key: &str) -> Option<String> {
    LocalStore::open().get(key)
}

/// Writes or removes a note, and says whether that worked.
pub fn set_note(key: &str, text: Option<&str>) -> bool {
    let store = LocalStore::open();
    let Some(text) = text else {
        store.remove(key);
        return true;
    };
    store.set(key, text).is_ok()
}

/// It is for what is said once ever. What cannot be remembered is not said, since it would come every time.
pub fn claim_first_time(key: &str) -> bool {
    note(key).is_none() && set_note(key, Some("yes"))
}
