//! What is said of blocks.

use unjam_core::{Kind, Layout};

use super::Blocks;
use super::art::shows_label;
use crate::msg;
use crate::toys::piece_name::{PieceName, noun};
use crate::toys::wording::{Phrases, Wording};

impl Wording for Blocks {
    fn phrases(&self) -> Phrases {
        Phrases {
            name: msg!("blocks-name"),
            how_to_copy: msg!("blocks-how-to-copy"),
            how_to_correct: msg!("photo-correct-blocks"),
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
        if !layout.pieces[piece].is_target() {
            return None;
        }
        if layout.goals().count() == 1 {
            return Some(PieceName::Starred(Some(Kind::Block)));
        }
        shows_label(layout, piece)
            .then(|| PieceName::Assigned(self.listed_name(layout, piece).into()))
    }

    fn listed_name(&self, layout: &Layout, piece: usize) -> PieceName {
        let (kind, label) = (layout.kind(piece), &layout.pieces[piece].label);
        if kind == Some(Kind::Wall) || !shows_label(layout, piece) {
            return PieceName::Any(kind);
        }
        PieceName::Labelled(msg!("piece-lettered", noun = noun(kind), label))
    }
}
