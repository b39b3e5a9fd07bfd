//! What is said of cars.

use unjam_core::{Kind, Layout, Puzzle, Step};

use super::Cars;
use super::toy_box::Vehicle;
use crate::i18n::Message;
use crate::msg;
use crate::toys::piece_name::{PieceName, noun};
use crate::toys::wording::{Phrases, Wording, way_of};

impl Wording for Cars {
    fn phrases(&self) -> Phrases {
        Phrases {
            name: msg!("cars-name"),
            how_to_copy: msg!("cars-how-to-copy"),
            how_to_correct: msg!("photo-correct-target"),
            size_rule: msg!("cars-size-rule"),
            shape_rule: msg!("cars-shape-rule"),
            empty_board: msg!("empty-board"),
            already_solved: msg!("cars-already-solved"),
            unsolvable: msg!("unsolvable"),
            aim: msg!("cars-aim"),
            solved: msg!("cars-solved"),
        }
    }

    fn listed_name(&self, layout: &Layout, piece: usize) -> PieceName {
        let (kind, piece) = (layout.kind(piece), &layout.pieces[piece]);
        if piece.is_wall() || layout.hides_labels {
            return PieceName::Any(kind);
        }
        PieceName::Labelled(msg!("piece-lettered", noun = noun(kind), label = &piece.label))
    }

    fn step(&self, puzzle: &Puzzle, step: &Step, piece: PieceName) -> Message {
        let (piece, way) = (piece.mover(), way_of(step));
        if step.leaves && step.path.is_empty() {
            msg!("cars-leaves", piece)
        } else if step.leaves {
            msg!("cars-slides-and-leaves", piece, way)
        } else if let (true, Some(exit)) = (puzzle.goes_out(step), puzzle.layout().exit()) {
            msg!("cars-drives-out", piece, direction = exit.side)
        } else {
            msg!("step", piece, way)
        }
    }

    fn set_up(&self, layout: &Layout) -> Option<Message> {
        let [cars, trucks] = [Kind::Car, Kind::Truck].map(|kind| layout.indices_of(kind).count());
        Some(if trucks == 0 {
            msg!("cars-fetch", cars)
        } else {
            msg!("cars-fetch-with-trucks", cars, trucks)
        })
    }
}

impl Vehicle {
    pub fn name(self) -> PieceName {
        match self.colour {
            _ if self.is_target => PieceName::Starred(Some(self.kind)),
            Some(colour) => PieceName::Coloured(Some(self.kind), colour),
            None => PieceName::Any(Some(self.kind)),
        }
    }
}
