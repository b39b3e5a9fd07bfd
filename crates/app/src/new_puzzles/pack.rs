//! A pack of cards to print, for a family or a class.

use unjam_core::Level;
use unjam_worker::{NewPuzzle, QrCode};

pub const MOST_CARDS: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PackAction {
    SetCards(usize),
    AddCards(i32),
    SetEasiest(Level),
    SetHardest(Level),
}

/// What is to be printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pack {
    pub cards: usize,
    pub easiest: Level,
    pub hardest: Level,
}

impl Default for Pack {
    fn default() -> Self {
        Self { cards: 6, easiest: Level::ALL[0], hardest: Level::ALL[2] }
    }
}

impl Pack {
    /// Either end of the range pushes the other along.
    pub(crate) fn act(&mut self, action: PackAction) {
        match action {
            PackAction::SetCards(cards) => self.cards = cards,
            PackAction::AddCards(more) => {
                self.cards = self.cards.saturating_add_signed(more as isize)
            }
            PackAction::SetEasiest(level) => {
                (self.easiest, self.hardest) = (level, self.hardest.max(level))
            }
            PackAction::SetHardest(level) => {
                (self.easiest, self.hardest) = (self.easiest.min(level), level)
            }
        }
        self.cards = self.cards.clamp(1, MOST_CARDS);
    }

    /// Gives each card's level. They are spread evenly, and both ends have one if there are two cards.
    pub(crate) fn levels(self) -> impl Iterator<Item = Level> {
        let levels = &Level::ALL[self.easiest.index()..=self.hardest.index()];
        let index = move |card: usize| match self.cards {
            1 => 0,
            cards if cards < levels.len() => card * (levels.len() - 1) / (cards - 1),
            cards => card * levels.len() / cards,
        };
        (0..self.cards).map(move |card| levels[index(card)])
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub puzzle: NewPuzzle,
    pub code: QrCode,
}
