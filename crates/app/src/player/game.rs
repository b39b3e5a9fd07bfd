//! A puzzle that is played for stars.

use unjam_core::Level;

use crate::i18n::Message;
use crate::msg;

pub const MOST_STARS: u8 = 3;
/// A longer puzzle's hints go by the taught way, if the toy has one, since no child could find the shortest.
const TAUGHT_ABOVE: usize = 20;

/// Where a game's puzzle came from, which decides what follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It has this place on its toy's path, counting from 0.
    Path(usize),
    Level(Level),
    /// It came by the QR code of a printed card.
    Card,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    pub origin: Origin,
    /// The fewest moves, if they are known. Each tile that slides is a move.
    pub best: Option<usize>,
    /// A hint has been asked for at this many positions.
    pub hints: usize,
    /// Solve has been pressed.
    pub was_shown: bool,
}

impl Game {
    pub fn new(origin: Origin, best: Option<usize>) -> Self {
        Self { origin, best, hints: 0, was_shown: false }
    }

    pub(super) fn is_taught(&self) -> bool {
        self.best.is_some_and(|best| best > TAUGHT_ABOVE)
    }

    /// The stars for finishing in so many moves. Only being told the whole way earns none.
    pub fn stars(&self, moves: usize) -> u8 {
        let best = self.best.unwrap_or(moves);
        if self.was_shown || self.hints >= best.max(2) {
            return 0;
        }
        let for_moves = u8::from(moves > best) + u8::from(moves > best + best / 2 + 2);
        let for_hints = u8::from(self.hints > 0) + u8::from(self.hints > 1 + best / 5);
        MOST_STARS.saturating_sub(for_moves + for_hints).max(1)
    }
}

impl From<Origin> for Message {
    fn from(origin: Origin) -> Self {
        match origin {
            Origin::Path(place) => msg!("puzzle-number", number = place + 1),
            Origin::Level(level) => level.into(),
            Origin::Card => msg!("card"),
        }
    }
}
