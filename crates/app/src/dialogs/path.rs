//! The path as it is shown.

use unjam_core::Toy;

use crate::common::{Button, Command};
use crate::i18n::{Message, Words};
use crate::library::{Library, Origin};
use crate::msg;

#[derive(Clone, Debug, PartialEq)]
pub struct PathStop {
    pub button: Button,
    pub number: usize,
    pub stars: Option<u8>,
    /// A screen reader says this.
    pub label: String,
    pub is_next: bool,
}

impl PathStop {
    pub(crate) fn all(toy: Toy, library: &Library, words: &Words) -> Vec<Self> {
        let next = library.next_on_path(toy);
        let stop = |index| {
            let (name, stars) = (Message::from(Origin::Path(index)), library.stars(toy, index));
            Self {
                button: Button::at(Command::PathPuzzle, index),
                number: index + 1,
                stars,
                label: words.say(match stars {
                    Some(stars) => msg!("list", first = name, rest = msg!("stars", stars)),
                    None => name,
                }),
                is_next: index == next,
            }
        };
        (0..toy.path().count()).map(stop).collect()
    }
}
