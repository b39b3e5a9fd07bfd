//! Keeps the address on the current board. The player, the camera and an open sheet each get an
//! entry of their own in the browser's history, so that Back closes them and does not leave the app.

use unjam_app::{Action, App, CameraAction, Opening, Resume, SheetAction, link};

use super::text::TextModule;
use crate::dom;

/// An entry's state is these words, for all that is open. One with no state is a new link.
const EDITOR: &str = "editor";
const PLAYER: &str = "player";
const CAMERA: &str = "camera";
const SHEET: &str = "sheet";

#[derive(Default)]
pub struct History {
    /// The page has asked to go back, and the browser has yet to do so.
    is_going_back: bool,
}

fn fragment() -> String {
    let hash = dom::window().location().hash().unwrap_or_default();
    hash.strip_prefix('#').unwrap_or_default().to_owned()
}

/// The page's own address, with this fragment.
pub fn address_with(fragment: &str) -> String {
    let href = dom::window().location().href().unwrap_or_default();
    let base = href.split('#').next().unwrap_or_default();
    if fragment.is_empty() { base.into() } else { format!("{base}#{fragment}") }
}

/// Whether the browser has come to a link that only the text reader can open.
pub fn needs_text_reader() -> bool {
    state().is_none() && link::is_link(&fragment()) && link::read(&fragment()).is_none()
}

impl History {
    pub fn follow(&mut self, app: &App) {
        if self.is_going_back {
            return;
        }
        let Ok(history) = dom::window().history() else { return };
        let present = state().unwrap_or(EDITOR.into());
        // iOS asks for the camera again whenever the address changes.
        if app.camera().is_some() && present.ends_with(CAMERA) {
            return;
        }
        if app.address() != fragment() || state().is_none() {
            let address = address_with(app.address());
            let _ = history.replace_state_with_url(&(&present).into(), "", Some(&address));
        }
        let mut wanted = vec![EDITOR];
        wanted.extend(app.playing().map(|_| PLAYER));
        wanted.extend(app.camera().map(|_| CAMERA).or(app.sheet_name().map(|_| SHEET)));
        let present: Vec<&str> = present.split(' ').collect();
        let shared = present.iter().zip(&wanted).take_while(|(has, wants)| has == wants).count();
        if shared.max(1) < present.len() {
            let entries = (present.len() - shared.max(1)) as i32;
            self.is_going_back = history.go_with_delta(-entries).is_ok();
            return;
        }
        for depth in present.len() + 1..=wanted.len() {
            let _ = history.push_state(&wanted[..depth].join(" ").into(), "");
        }
    }

    /// What it means that the page has loaded, or that the browser has moved to another entry.
    pub fn arrival(&mut self, app: &App, text: &TextModule) -> Vec<Action> {
        let was_asked_for = std::mem::take(&mut self.is_going_back);
        let Some(state) = state() else {
            let opening = || Opening::Link(fragment(), text.read_link(&fragment())).into();
            return Vec::from_iter(link::is_link(&fragment()).then(opening));
        };
        if was_asked_for {
            Vec::new()
        } else if app.camera().is_some() {
            vec![SheetAction::Close.into(), CameraAction::Leave.into()]
        } else if state.ends_with(CAMERA) {
            // The address was not kept up, so what was stored is newer.
            Vec::new()
        } else if app.sheet_name().is_some() {
            vec![SheetAction::Close.into()]
        } else {
            let screen = if state.contains(PLAYER) {
                Action::Resume(Resume::Latest)
            } else {
                Action::ShowEditor
            };
            vec![Opening::OwnAddress(fragment()).into(), screen]
        }
    }
}

fn state() -> Option<String> {
    dom::window().history().ok()?.state().ok()?.as_string()
}
