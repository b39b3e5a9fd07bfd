//! The numbers that a board may have in the card box.

use crate::common::{Button, Command};
use crate::i18n::Words;
use crate::library::{HIGHEST_CARD, Library};
use crate::msg;

/// The best-known toy comes with so many cards, and its extra packs with as many again.
const PACK: u16 = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NumberChoice {
    pub button: Button,
    pub number: u16,
    /// A screen reader says this.
    pub label: String,
    /// It is the board's own number, or else the suggested one.
    pub is_likeliest: bool,
    pub is_taken: bool,
}

impl NumberChoice {
    /// There is always a pack more than the family has begun.
    pub(crate) fn all(library: &Library, words: &Words) -> Vec<Self> {
        let cards = library.cards(library.toy());
        let likeliest = library.current().card().unwrap_or(library.suggested_number(library.toy()));
        let highest = cards.last().map_or(1, |&(number, _)| number);
        let choice = |number: u16| Self {
            button: Button::at(Command::Number, number.into()),
            number,
            label: words.say(msg!("card-number", number = usize::from(number))),
            is_likeliest: number == likeliest,
            is_taken: cards.iter().any(|&(taken, _)| taken == number),
        };
        (1..=(highest.next_multiple_of(PACK) + PACK).min(HIGHEST_CARD)).map(choice).collect()
    }
}
