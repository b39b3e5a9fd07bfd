//! The path as it is shown.

use unjam_core::Toy;

use super::stars::Stars;
use crate::common::{Button, Command};
use crate::i18n::{Message, Words};
use crate::msg;
use crate::player::Origin;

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
    pub(crate) fn all(toy: Toy, earned: &Stars, words: &Words) -> Vec<Self> {
        let next = earned.next_place(toy);
        let stop = |place| {
            let (name, stars) = (Message::from(Origin::Path(place)), earned.of(toy, place));
            Self {
                button: Button::at(Command::PathPuzzle, place),
                number: place + 1,
                stars,
                label: words.say(match stars {
                    Some(stars) => msg!("list", first = name, rest = msg!("stars", stars)),
                    None => name,
                }),
                is_next: place == next,
            }
        };
        (0..toy.path().count()).map(stop).collect()
    }
}
