//! Android may close the page while the camera app is in front. A note in storage outlives that.

use unjam_app::{App, PhotoAction, Purpose};

use super::storage;

const KEY: &str = "unjam.camera-app";
/// An older note is of a visit that was given up, in milliseconds.
const LIFE: u64 = 10 * 60 * 1000;
const PURPOSES: [Purpose; 3] = [Purpose::Board, Purpose::ToyBox, Purpose::Guide];

pub fn note_leaving(app: &App) {
    let purpose = app.photo().map(|session| session.purpose()).unwrap_or_default();
    let place = PURPOSES.iter().position(|&it| it == purpose).unwrap_or_default();
    storage::set_note(KEY, Some(&format!("{place} {}", js_sys::Date::now() as u64)));
}

/// The page is in front again, and so has survived.
pub fn note_return() {
    storage::set_note(KEY, None);
}

/// What to do on starting, if the last page never came back.
pub fn interruption() -> Option<PhotoAction> {
    let note = storage::note(KEY)?;
    note_return();
    let (place, time) = note.split_once(' ')?;
    let age = (js_sys::Date::now() as u64).saturating_sub(time.parse().ok()?);
    (age < LIFE).then_some(PhotoAction::Reopen(*PURPOSES.get(place.parse::<usize>().ok()?)?))
}
