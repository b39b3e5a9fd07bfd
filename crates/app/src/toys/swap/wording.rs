//! What is said of the card swap.

use unjam_core::{General, Layout, Target};

use super::Swap;
use crate::i18n::Message;
use crate::msg;
use crate::toys::piece_name::PieceName;
use crate::toys::wording::{Phrases, Wording};

impl Wording for Swap {
    fn phrases(&self) -> Phrases {
        Phrases {
            name: msg!("swap-name"),
            how_to_copy: msg!("swap-how-to-copy"),
            how_to_correct: msg!("photo-correct-later"),
            size_rule: msg!("swap-size-rule"),
            shape_rule: msg!("swap-shape-rule"),
            empty_board: msg!("empty-board"),
            already_solved: msg!("swap-already-solved"),
            unsolvable: msg!("swap-unsolvable"),
            aim: msg!("swap-aim"),
            solved: msg!("swap-solved"),
        }
    }

    fn is_readable(&self, _: &Layout) -> bool {
        false
    }

    fn proper_name(&self, layout: &Layout, piece: usize) -> Option<PieceName> {
        let card = layout.pieces[piece].target()?;
        Some(PieceName::Labelled(msg!("swap-card", person = person_on(card), card = card.letter())))
    }
}

pub fn person_on(card: Target) -> Message {
    match card {
        Target::First => General::GuanYu.into(),
        Target::Second => General::ZhangFei.into(),
    }
}
