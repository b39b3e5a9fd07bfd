//! The path as it is shown.

use crate::common::{Button, Command, Prize};
use crate::i18n::{Message, Words};
use crate::library::{Library, Origin};
use crate::msg;
use crate::toys::{STRETCH, scenery_at, scenery_name};

/// A part of the path that has one scenery.
#[derive(Clone, Debug, PartialEq)]
pub struct Stretch {
    pub scenery: &'static str,
    pub name: String,
    pub stops: Vec<PathStop>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PathStop {
    pub button: Button,
    pub number: usize,
    pub stars: Option<u8>,
    /// A screen reader says this.
    pub label: String,
    pub is_next: bool,
    /// A child who goes on in order will earn this here.
    pub prize: Option<Prize>,
    pub needs_more_pieces: bool,
}

impl Stretch {
    pub(crate) fn all(library: &Library, words: &Words) -> Vec<Self> {
        let (child, toy) = (library.child(), library.toy());
        let next = library.next_on_path(child, toy);
        let prize = library.next_prize(child).and_then(|(prize, puzzles)| {
            let mut ahead = (next..).filter(|&index| library.stars(child, toy, index).is_none());
            Some((ahead.nth(puzzles - 1)?, prize))
        });
        let stops = Vec::from_iter(toy.path().enumerate().map(|(index, puzzle)| {
            let stars = library.stars(child, toy, index);
            let shortfall = library.settings().toy_box.shortfall(&puzzle.layout());
            let needs_more_pieces = shortfall.is_some();
            let notes = stars.map(|stars| msg!("stars", stars)).into_iter().chain(shortfall);
            let name = Message::from(Origin::Path(index));
            PathStop {
                button: Button::at(Command::PathPuzzle, index),
                number: index + 1,
                stars,
                label: words.say(notes.fold(name, |first, rest| msg!("list", first, rest))),
                is_next: index == next,
                prize: prize.filter(|&(at, _)| at == index).map(|(_, prize)| prize),
                needs_more_pieces,
            }
        }));
        let stretch = |stops: &[PathStop]| {
            let scenery = scenery_at(toy, stops[0].number - 1);
            Self { scenery, name: words.say(scenery_name(scenery)), stops: stops.into() }
        };
        stops.chunks(STRETCH).map(stretch).collect()
    }
}
