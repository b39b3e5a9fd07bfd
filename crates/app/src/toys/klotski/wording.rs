//! What is said of Klotski.

use unjam_core::{Kind, Layout, Puzzle, Step};

use super::Klotski;
use crate::i18n::{Message, Words};
use crate::msg;
use crate::scene::Sprite;
use crate::toys::piece_name::PieceName;
use crate::toys::wording::{Phrases, Wording, arrows_of, way_of};

impl Wording for Klotski {
    fn phrases(&self) -> Phrases {
        Phrases {
            name: msg!("klotski-name"),
            how_to_copy: msg!("klotski-how-to-copy"),
            how_to_correct: msg!("photo-correct-exit"),
            size_rule: msg!("klotski-size-rule"),
            shape_rule: msg!("klotski-shape-rule"),
            empty_board: msg!("empty-board"),
            already_solved: msg!("klotski-already-solved"),
            unsolvable: msg!("unsolvable"),
            aim: msg!("klotski-aim"),
            solved: msg!("klotski-solved"),
        }
    }

    fn may_be_blocks(&self) -> bool {
        true
    }

    fn proper_name(&self, layout: &Layout, piece: usize) -> Option<PieceName> {
        if layout.kind(piece) == Some(Kind::Big) {
            return Some(PieceName::Proper(msg!("big")));
        }
        Some(PieceName::Assigned(layout.pieces[piece].general()?.into()))
    }

    fn step(&self, puzzle: &Puzzle, step: &Step, piece: PieceName) -> Message {
        let (piece, way) = (piece.mover(), way_of(step));
        match puzzle.layout().exit().filter(|_| puzzle.goes_out(step)) {
            None => msg!("step", piece, way),
            Some(exit) if step.path.last() == Some(&exit.side) => {
                msg!("klotski-escapes", piece, way)
            }
            Some(exit) => msg!("klotski-turns-and-escapes", piece, way, direction = exit.side),
        }
    }

    fn printed_step(&self, sprite: &Sprite, step: &Step, words: &Words) -> String {
        let name =
            if sprite.is_target { words.say(msg!("big")) } else { sprite.captions.large.concat() };
        format!("{name} {}", arrows_of(step))
    }
}
