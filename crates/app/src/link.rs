//! The part of an address after `#`: `p=` and the puzzle's text, then what the text doesn't say.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use unjam_core::text::{self, Problem, Settings};
use unjam_core::{Colour, General, Layout, Piece};

use crate::Import;

const VERSION: u32 = 1;
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'/');
const UNSET: char = '0';

#[derive(Debug, PartialEq, Eq)]
pub enum BadLink {
    Damaged,
    Unreadable(Problem),
    Newer,
}

pub fn write(layout: &Layout) -> String {
    let written = text::write(layout);
    let text = written.lines.join(if written.is_grid { "/" } else { "\n" });
    let mut link = format!("p={}", utf8_percent_encode(&text, ESCAPED));
    let mut sorted = layout.clone();
    sorted.sort();
    let colours = ("colours", letters(&sorted, |piece| piece.colour.map(|it| it as u8)));
    let names = ("names", letters(&sorted, |piece| piece.general.map(|it| it as u8)));
    let looks = [colours, names].into_iter().filter(|(_, value)| value.contains(|it| it != UNSET));
    for (key, value) in written.settings.entries().into_iter().chain(looks) {
        link += &format!("&{key}={value}");
    }
    // Last, because chat apps cut a final dot off a link.
    format!("{link}&v={VERSION}")
}

/// One letter for each piece in reading order.
fn letters(layout: &Layout, number: fn(&Piece) -> Option<u8>) -> String {
    layout.pieces.iter().map(|it| number(it).map_or(UNSET, |n| char::from(b'a' + n))).collect()
}

/// Whether a fragment is meant to hold a board.
pub fn is_link(fragment: &str) -> bool {
    value_of("p", fragment).is_some()
}

/// The import always has a layout. Unknown keys are passed over, since chat apps add their own.
pub fn read(fragment: &str) -> Result<Import, BadLink> {
    match value_of("v", fragment).map(str::parse::<u32>) {
        Some(Ok(version)) if version > VERSION => return Err(BadLink::Newer),
        Some(Err(_)) => return Err(BadLink::Damaged),
        _ => {}
    }
    let mut settings = Settings::default();
    for key in ["toy", "size", "exit"] {
        if let Some(value) = value_of(key, fragment) {
            settings.set(key, &decoded(value)?).ok_or(BadLink::Damaged)?;
        }
    }
    let encoded = value_of("p", fragment).ok_or(BadLink::Damaged)?;
    let mut import = Import::read(&decoded(encoded)?, &settings);
    if import.problem.is_some() && encoded.contains('+') {
        // Form encoders write a space as a plus.
        import = Import::read(&decoded(&encoded.replace('+', " "))?, &settings);
    }
    let Some(layout) = &mut import.layout else {
        return Err(import.problem.map_or(BadLink::Damaged, BadLink::Unreadable));
    };
    layout.sort();
    assign(layout, value_of("colours", fragment), &Colour::ALL, |piece| &mut piece.colour)?;
    assign(layout, value_of("names", fragment), &General::ALL, |piece| &mut piece.general)?;
    Ok(import)
}

/// The layout of a link that the app wrote itself.
pub(crate) fn layout_of(fragment: &str) -> Option<Layout> {
    read(fragment).ok()?.layout
}

fn value_of<'a>(key: &str, fragment: &'a str) -> Option<&'a str> {
    fragment.split('&').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))
}

fn decoded(value: &str) -> Result<String, BadLink> {
    let is_escape = |rest: &str| rest.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
    let text = percent_decode_str(value).decode_utf8().ok();
    text.filter(|_| value.split('%').skip(1).all(is_escape))
        .map(String::from)
        .ok_or(BadLink::Damaged)
}

fn assign<T: Copy>(
    layout: &mut Layout,
    letters: Option<&str>,
    values: &[T],
    field: fn(&mut Piece) -> &mut Option<T>,
) -> Result<(), BadLink> {
    let Some(letters) = letters else { return Ok(()) };
    if letters.len() != layout.pieces.len() {
        return Err(BadLink::Damaged);
    }
    for (piece, letter) in layout.pieces.iter_mut().zip(letters.bytes()) {
        let value = values.get(usize::from(letter.wrapping_sub(b'a'))).copied();
        if value.is_none() && char::from(letter) != UNSET {
            return Err(BadLink::Damaged);
        }
        *field(piece) = value;
    }
    Ok(())
}
