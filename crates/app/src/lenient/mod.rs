//! People's text, typed or in a link. Most visits need none of it, so only `unjam-text-web` calls
//! this, and the page fetches that module on demand.

mod unversioned;
mod verdict;

use unjam_text::Settings;
use verdict::Verdict;

use crate::import::Transcript;
use crate::link;

pub fn read_text(text: &str) -> Transcript {
    Verdict::of(text, &Settings::default()).worded()
}

/// For a link that [`link::read`] has left.
pub fn read_link(fragment: &str) -> Transcript {
    let read = if link::has_version(fragment) { unversioned::as_text } else { unversioned::read };
    read(fragment).worded()
}
