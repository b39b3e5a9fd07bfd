//! Keeps the address on the current board. Each screen, the camera and an open dialog get an entry of
//! their own in the browser's history, so that Back closes them and does not leave the app.

use unjam_app::{Action, App, CameraAction, DialogAction, Opening, PageRoute, ScreenName, link};

use wasm_bindgen_futures::spawn_local;

use super::device;
use super::text::TextModule;
use crate::dom;
use crate::message::{Message, Sender};

/// An entry's state has a word for each thing that is open, as in `home editor attempt.1f dialog`.
/// A screen's word is its route. An entry with no state is a new link.
const HOME: &str = "home";
const CAMERA: &str = "camera";
const DIALOG: &str = "dialog";

/// A browser that has not gone back within this many milliseconds is taken to have refused.
const PATIENCE: i32 = 1000;

#[derive(Default)]
pub struct History {
    /// When the page asked to go back, if the browser has yet to do so.
    asked_back: Option<f64>,
    /// The present entry has no state yet, but the app has been given its link.
    has_read_link: bool,
    /// The page has been drawn, so an arrival is a step through the history and not a load.
    has_drawn: bool,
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

/// The page's address without what a chat app may have added to it.
pub fn site() -> String {
    address_with("").split('?').next().unwrap_or_default().into()
}

fn is_at_new_link() -> bool {
    state().is_none() && link::is_link(&fragment())
}

/// Whether the browser has come to a link that only the text reader can open.
pub fn needs_text_reader() -> bool {
    is_at_new_link() && link::read(&fragment()).is_none()
}

impl History {
    pub fn follow(&mut self, app: &App, sender: &Sender) {
        self.has_drawn = true;
        // While a link waits for the text reader, the address is its only copy.
        if is_at_new_link() && !self.has_read_link {
            return;
        }
        self.write_entries(app, sender);
        self.has_read_link &= is_at_new_link();
    }

    fn write_entries(&mut self, app: &App, sender: &Sender) {
        if self.asked_back.is_some_and(|time| dom::now() - time < f64::from(PATIENCE)) {
            return;
        }
        let stays_in_place = self.asked_back.take().is_some() || !device::may_push_history();
        let Ok(history) = dom::window().history() else { return };
        let state = state();
        let present = Vec::from_iter(state.iter().flat_map(|state| state.split(' ')));
        // iOS asks for the camera again whenever the address changes.
        if app.camera().is_some() && present.last() == Some(&CAMERA) {
            return;
        }
        let wanted = entries(app, present.first() == Some(&HOME));
        let shared =
            present.iter().zip(&wanted).take_while(|(has, wants)| kind(has) == kind(wants)).count();
        let kept = if stays_in_place { wanted.len() } else { shared.max(1) };
        if kept < present.len() && !stays_in_place {
            let _ = history.go_with_delta(kept as i32 - present.len() as i32);
            self.asked_back = Some(dom::now());
            let sender = sender.clone();
            return spawn_local(async move {
                // A timer may ring a little early by the page's clock.
                dom::sleep(PATIENCE + 50).await;
                sender.send(Message::Overdue);
            });
        }
        for depth in kept..=wanted.len() {
            let words = wanted[..depth].join(" ");
            let own_fragment = if words == HOME { "" } else { app.address() };
            let (entry, address) = ((&words).into(), address_with(own_fragment));
            if depth > kept {
                let _ = history.push_state_with_url(&entry, "", Some(&address));
            } else if state.as_ref() != Some(&words) || own_fragment != fragment() {
                let _ = history.replace_state_with_url(&entry, "", Some(&address));
            }
        }
    }

    /// What it means that the page has loaded, or that the browser has moved to another entry.
    pub fn arrival(&mut self, app: &App, text: &TextModule) -> Vec<Action> {
        let was_asked_for = self.asked_back.take().is_some();
        self.has_read_link = is_at_new_link();
        let Some(state) = state() else {
            let opening = || Opening::Link(fragment(), text.read_link(&fragment())).into();
            return Vec::from_iter(self.has_read_link.then(opening));
        };
        let route = state.split(' ').filter_map(|word| word.parse().ok()).next_back();
        vec![match route {
            _ if was_asked_for => return Vec::new(),
            _ if app.dialogs().open().is_some() => DialogAction::Close.into(),
            _ if app.uses_camera() => CameraAction::Leave.into(),
            // The address was not kept up, so what was stored is newer.
            _ if state.ends_with(CAMERA) => return Vec::new(),
            // The board may have been replaced since the entry was written, as by a later photo.
            Some(PageRoute::Editor(_)) if self.has_drawn && app.screen() == ScreenName::Guide => {
                Action::ShowEditor
            }
            Some(route) => Opening::OwnAddress(route, fragment()).into(),
            None => return Vec::new(),
        }]
    }
}

/// A word without its id.
fn kind(word: &str) -> &str {
    word.split_once('.').map_or(word, |(kind, _)| kind)
}

/// A visit that began at a board has no Home behind it, so Back from there leaves as it should.
fn entries(app: &App, began_at_home: bool) -> Vec<String> {
    let library = app.library();
    let is_for_play =
        app.screen() == ScreenName::Game || library.shown_game(library.current_id()).is_some();
    let mut routes = match app.route() {
        route @ PageRoute::Attempt(_) if is_for_play => vec![PageRoute::Home, route],
        route @ PageRoute::Attempt(_) => vec![PageRoute::Editor(Some(library.current_id())), route],
        route => vec![route],
    };
    if began_at_home && routes[0] != PageRoute::Home {
        routes.insert(0, PageRoute::Home);
    }
    let overlay = if app.dialogs().open().is_some() {
        Some(DIALOG)
    } else {
        app.uses_camera().then_some(CAMERA)
    };
    routes.iter().map(PageRoute::to_string).chain(overlay.map(String::from)).collect()
}

fn state() -> Option<String> {
    dom::window().history().ok()?.state().ok()?.as_string()
}
