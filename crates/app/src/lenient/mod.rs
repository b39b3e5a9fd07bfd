//! People's text, typed or in a link. Most visits need none of it, so only `unjam-text-web` calls
//! this, and the page fetches that module on demand.

mod unversioned;
mod verdict;

use unjam_text::Settings;
use verdict::Verdict;

use crate::library::Transcript;

pub fn read_text(text: &str) -> Transcript {
    Verdict::of(text, &Settings::default()).worded()
}

/// For a link with no version.
pub fn read_link(fragment: &str) -> Transcript {
    unversioned::read(fragment).worded()
}
