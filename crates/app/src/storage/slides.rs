//! Slides, hints and plans as every version spells them.

use serde::{Deserialize, Serialize};
use unjam_core::{Cell, Direction};

use crate::library::{Entry, Quality, Slide};
use crate::toys::Reveal;

const RESTART: &str = "*";

/// A slide is the row and the column of a cell of its piece, and then its path, as in `02DDD`.
fn spell(Slide { cell, path }: &Slide) -> String {
    format!("{}{}{}", cell.row, cell.col, String::from_iter(path.iter().map(|it| it.letter())))
}

fn parse(word: &str) -> Option<Slide> {
    let mut letters = word.chars();
    let mut digit = || letters.next()?.to_digit(10).map(|digit| digit as i32);
    let cell = Cell::new(digit()?, digit()?);
    Some(Slide { cell, path: letters.map(Direction::from_letter).collect::<Option<_>>()? })
}

pub fn spell_slides(slides: &[Slide]) -> String {
    Vec::from_iter(slides.iter().map(spell)).join(" ")
}

pub fn parse_slides(text: &str) -> Option<Vec<Slide>> {
    text.split_whitespace().map(parse).collect()
}

pub fn spell_log(log: &[Entry<Slide>]) -> String {
    let word = |entry: &Entry<Slide>| match entry {
        Entry::Slide(slide) => spell(slide),
        Entry::Restart => RESTART.into(),
    };
    Vec::from_iter(log.iter().map(word)).join(" ")
}

pub fn parse_log(text: &str) -> Option<Vec<Entry<Slide>>> {
    let entry =
        |word| if word == RESTART { Some(Entry::Restart) } else { parse(word).map(Entry::Slide) };
    text.split_whitespace().map(entry).collect()
}

pub fn reveal_of(number: u16) -> Reveal {
    match number {
        0 => Reveal::Nothing,
        1 => Reveal::Piece,
        2 => Reveal::Move,
        _ => Reveal::Question(usize::from(number) - 3),
    }
}

pub fn number_of(reveal: Reveal) -> u16 {
    match reveal {
        Reveal::Nothing => 0,
        Reveal::Piece => 1,
        Reveal::Move => 2,
        Reveal::Question(link) => (link as u16).saturating_add(3),
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct StoredQuality(#[serde(with = "QualityName")] pub Quality);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Quality", rename_all = "snake_case")]
enum QualityName {
    Shortest,
    Unproven,
    RowByRow,
}
