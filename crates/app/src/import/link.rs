//! The part of an address after `#`. Its `v` decides how it is read: 2 to 4 by the strict notations, 1 by
//! the guesses that release 1 made, and none as people's text.

use unjam_core::Layout;
use unjam_core::notation::v2::{self, value_of};
use unjam_core::notation::{v1, v3, v4};

use super::text::Import;
use crate::common::Notice;

const NEWEST: u32 = 4;

pub fn write(layout: &Layout) -> String {
    with_extra(layout, "")
}

/// This link opens the board as a game, with its solution hidden behind hints.
pub fn write_for_play(layout: &Layout) -> String {
    with_extra(layout, "&play=1")
}

/// A link has the oldest version that can hold it, so that an older copy of the page still opens it.
fn with_extra(layout: &Layout, extra: &str) -> String {
    let (text, version) = (v4::write(layout).map(|text| (text, 4)))
        .or_else(|| Some((v3::write(layout)?, 3)))
        .unwrap_or_else(|| (v2::write(layout), 2));
    // The version is last, because chat apps cut a final dot off a link, and run it on into whatever follows.
    format!("{text}{extra}&v={version}")
}

pub fn asks_to_play(fragment: &str) -> bool {
    value_of("play", fragment) == Some("1")
}

/// Whether a fragment is meant to hold a board.
pub fn is_link(fragment: &str) -> bool {
    value_of("p", fragment).is_some()
}

/// `None` for a link with no version. Unknown keys are passed over, since chat apps add
/// their own.
pub fn read(fragment: &str) -> Option<Import> {
    let digits =
        value_of("v", fragment)?.split(|character: char| !character.is_ascii_digit()).next();
    let layout = match digits.and_then(|digits| digits.parse().ok()) {
        Some(1) => v1::read(fragment),
        Some(2) => v2::read(fragment),
        Some(3) => v3::read(fragment),
        Some(NEWEST) => v4::read(fragment),
        Some(version) if version > NEWEST => return Some(Import::refused(Notice::NewerLink)),
        _ => None,
    };
    Some(layout.map_or(Import::refused(Notice::DamagedLink), Import::from))
}

/// Reads the layout of a link that some release wrote.
pub fn layout(fragment: &str) -> Option<Layout> {
    read(fragment)?.layout
}

/// The fragment of the last link to a board in a message. One link may run on into the next.
pub fn find_in(message: &str) -> Option<&str> {
    let is_address = |&(before, fragment): &(&str, &str)| {
        is_link(fragment) && (before.is_empty() || before.contains(['/', '.']))
    };
    let mut addresses = message.split_whitespace().filter_map(|word| word.rsplit_once('#'));
    addresses.rfind(is_address).map(|(_, fragment)| fragment)
}
