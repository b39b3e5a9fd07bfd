//! Keeps the address on the current board, and gives the player an entry of its own in the
//! browser's history, so that Back leads to the editor.

use unjam_app::{Action, App, link};
use wasm_bindgen::JsValue;
use web_sys::Event;

use crate::page::{self, Page};
use crate::{dom, sheets};

/// The states of the page's entries. One with no state is a link that has just been opened.
const EDITOR: &str = "editor";
const PLAYER: &str = "player";

#[derive(Default)]
pub struct Address {
    /// The page has asked to go back, and the browser has yet to do so.
    is_going_back: bool,
    /// The fragment as the page last left it.
    written: String,
}

impl Address {
    pub fn fragment() -> String {
        let hash = dom::window().location().hash().unwrap_or_default();
        hash.strip_prefix('#').unwrap_or_default().to_owned()
    }

    /// The page's own address, with this fragment.
    pub fn with(fragment: &str) -> String {
        let href = dom::window().location().href().unwrap_or_default();
        let base = href.split('#').next().unwrap_or_default();
        if fragment.is_empty() { base.into() } else { format!("{base}#{fragment}") }
    }

    pub fn follow(&mut self, app: &App) {
        let Some(history) = dom::window().history().ok().filter(|_| !self.is_going_back) else {
            return;
        };
        let fragment = app.address();
        if fragment != Self::fragment() || state().is_none() {
            let state = state().unwrap_or(EDITOR.into()).into();
            let _ = history.replace_state_with_url(&state, "", Some(&Self::with(fragment)));
        }
        self.written = Self::fragment();
        match (app.playing().is_some(), is_on_players_entry()) {
            (true, false) => _ = history.push_state(&JsValue::from(PLAYER), ""),
            (false, true) => self.is_going_back = history.back().is_ok(),
            _ => {}
        }
    }
}

fn state() -> Option<String> {
    dom::window().history().ok()?.state().ok()?.as_string()
}

fn is_on_players_entry() -> bool {
    state().is_some_and(|state| state == PLAYER)
}

pub fn listen() {
    dom::listen(&dom::window(), "popstate", |_: Event| _ = page::with(arrive));
}

fn arrive(page: &mut Page) {
    if std::mem::take(&mut page.address.is_going_back) {
        return page.address.follow(&page.app);
    }
    let fragment = Address::fragment();
    let is_new = state().is_none() || fragment != page.address.written;
    let only_closes_sheet = sheets::is_any_open() && !is_new;
    sheets::close_all();
    if only_closes_sheet {
        return page.address.follow(&page.app);
    }
    page.act(match is_on_players_entry() {
        true => Action::ShowPlayer,
        false if link::is_link(&fragment) && is_new => Action::OpenLink(fragment),
        false => Action::ShowEditor,
    });
}
