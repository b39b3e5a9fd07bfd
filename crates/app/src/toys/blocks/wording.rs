//! What is said of blocks.

use unjam_core::{Kind, Layout};

use super::Blocks;
use crate::msg;
use crate::toys::piece_name::{PieceName, noun};
use crate::toys::wording::{Phrases, Wording};

impl Wording for Blocks {
    fn phrases(&self) -> Phrases {
        Phrases {
            name: msg!("blocks-name"),
            how_to_copy: msg!("blocks-how-to-copy"),
            how_to_correct: msg!("photo-correct-later"),
            size_rule: msg!("blocks-size-rule"),
            shape_rule: msg!("blocks-shape-rule"),
            empty_board: msg!("empty-board"),
            already_solved: msg!("blocks-already-solved"),
            unsolvable: msg!("blocks-unsolvable"),
            aim: msg!("blocks-aim"),
            solved: msg!("blocks-solved"),
        }
    }

    fn is_readable(&self, _: &Layout) -> bool {
        false
    }

    fn proper_name(&self, layout: &Layout, piece: usize) -> Option<PieceName> {
        layout.pieces[piece].goal()?;
        Some(match layout.goals().count() {
            1 => PieceName::Starred(Some(Kind::Block)),
            _ => PieceName::Assigned(self.listed_name(layout, piece).into()),
        })
    }

    fn listed_name(&self, layout: &Layout, piece: usize) -> PieceName {
        match layout.kind(piece) {
            kind @ Some(Kind::Wall) => PieceName::Any(kind),
            kind => PieceName::Labelled(msg!(
                "piece-lettered",
                noun = noun(kind),
                label = &layout.pieces[piece].label
            )),
        }
    }
}
