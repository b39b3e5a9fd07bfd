//! Local storage. Whatever is wrong with it, the app works and nothing wanted is written over.

use unjam_app::store::{self, Loaded};
use unjam_app::{App, Notice};
use web_sys::StorageEvent;

use crate::{dom, page};

const KEY: &str = "unjam";

pub struct Storage {
    /// `None` where the page must not write, or cannot.
    local: Option<web_sys::Storage>,
    saved: String,
    /// The user has been told that nothing is saved.
    has_warned: bool,
}

impl Storage {
    /// Loads the app, and says what went wrong if anything did.
    pub fn open(app: &mut App) -> (Self, Option<Notice>) {
        let mut local = dom::window().local_storage().ok().flatten();
        let text = local.as_ref().and_then(|local| local.get_item(KEY).ok().flatten());
        let loaded = text.as_ref().map_or(Loaded::Whole, |text| store::load(app, text));
        let trouble = match loaded {
            Loaded::Whole => None,
            Loaded::Newer => Some(Notice::StorageNewer),
            Loaded::Damaged => Some(match local.as_ref().zip(text).and_then(keep_copy) {
                Some(()) => Notice::StorageDamaged,
                None => Notice::StorageFailed,
            }),
        };
        let has_warned = matches!(trouble, Some(Notice::StorageNewer | Notice::StorageFailed));
        local = local.filter(|_| !has_warned);
        (Self { local, saved: String::new(), has_warned }, trouble)
    }

    /// Gives a notice the first time that it fails.
    pub fn save(&mut self, app: &App) -> Option<Notice> {
        let text = store::save(app);
        let write = |local: &web_sys::Storage| local.set_item(KEY, &text).is_ok();
        if text == self.saved || self.local.as_ref().is_some_and(write) {
            self.saved = text;
            return None;
        }
        (!std::mem::replace(&mut self.has_warned, true)).then_some(Notice::StorageFailed)
    }
}

/// Puts the text under the first spare key, unless it is there already.
fn keep_copy((local, text): (&web_sys::Storage, String)) -> Option<()> {
    let is_usable = |key: &String| local.get_item(key).ok().flatten().is_none_or(|it| it == text);
    let key = (1..).map(|number| format!("{KEY}.damaged.{number}")).find(is_usable)?;
    local.set_item(&key, &text).ok()
}

pub fn listen() {
    dom::listen(&dom::window(), "storage", |event: StorageEvent| {
        let Some(text) = event.new_value().filter(|_| event.key().is_some_and(|key| key == KEY))
        else {
            return;
        };
        page::with(|page| {
            if store::absorb(&mut page.app, &text) == Loaded::Newer {
                page.storage.local = None;
            }
        });
    });
}
