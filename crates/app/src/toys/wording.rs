//! What each toy says, and how it explains a step. Where a method has a body, that suits most toys.

use unjam_core::{Direction, Layout, Puzzle, Stage, Step};

use super::chain::{chain_instruction, chain_questions, mark_chained};
use super::piece_name::PieceName;
use super::step_context::{Instruction, Namer, StepContext};
use crate::common::Length;
use crate::i18n::{Message, Variable, Words};
use crate::msg;
use crate::scene::{Scene, Sprite};

/// A toy's fixed sentences.
pub struct Phrases {
    pub name: Message,
    pub how_to_copy: Message,
    /// It says how to correct a picture's reading.
    pub how_to_correct: Message,
    pub size_rule: Message,
    pub shape_rule: Message,
    pub empty_board: Message,
    pub already_solved: Message,
    pub unsolvable: Message,
    pub aim: Message,
    pub solved: Message,
}

pub trait Wording {
    fn phrases(&self) -> Phrases;

    /// The same for one board, whose faces may make another toy of it.
    fn phrases_for(&self, _layout: &Layout) -> Phrases {
        self.phrases()
    }

    /// Whether Scan can read a board like this.
    fn is_readable(&self, _layout: &Layout) -> bool {
        true
    }

    /// Whether a toy that the picture reader takes for this one may really be blocks.
    fn may_be_blocks(&self) -> bool {
        false
    }

    /// Says why a piece leaves the puzzle with no solution.
    fn why_stranded(&self, puzzle: &Puzzle, piece: usize) -> Message {
        if puzzle.home_of(piece).is_some() { msg!("stranded") } else { msg!("stranded-on-goal") }
    }

    // Pieces.
    /// The name that the toy gives a piece, if it gives one.
    fn proper_name(&self, _layout: &Layout, _piece: usize) -> Option<PieceName> {
        None
    }
    /// Names a piece that has no name of its own, in a list where the board is no help.
    fn listed_name(&self, layout: &Layout, piece: usize) -> PieceName {
        PieceName::Any(layout.kind(piece))
    }
    /// A name that picks the piece out with no help from the board, such as "blue truck". A colour
    /// is never named unless the user has confirmed it, and a face needs no name.
    fn own_name(&self, layout: &Layout, index: usize) -> Option<PieceName> {
        let (piece, kind) = (&layout.pieces[index], layout.kind(index));
        if piece.face.is_some() {
            return None;
        }
        let is_alike = |&other: &usize| {
            layout.kind(other) == kind && layout.pieces[other].colour == piece.colour
        };
        let unique =
            piece.colour.filter(|_| (0..layout.pieces.len()).filter(is_alike).count() == 1);
        (self.proper_name(layout, index))
            .or(unique.map(|colour| PieceName::Coloured(kind, colour)))
            .or(piece.target().map(|_| PieceName::Starred(kind)))
    }

    // Steps.
    fn step(&self, _puzzle: &Puzzle, step: &Step, piece: PieceName) -> Message {
        msg!("step", piece = piece.mover(), way = way_of(step))
    }
    /// A step in a few marks, for paper.
    fn printed_step(&self, sprite: &Sprite, step: &Step, _words: &Words) -> String {
        format!("{} {}", sprite.captions.large.concat(), arrows_of(step))
    }
    /// Chooses the move that a tap makes, from those that are open to the piece.
    fn tapped_move(&self, _moves: Vec<Step>) -> Option<Step> {
        None
    }

    // Hints.
    /// How many questions come before the piece to move is named.
    fn questions(&self, context: &StepContext) -> usize {
        chain_questions(context)
    }
    fn instruction(&self, context: &StepContext, name: Namer) -> Instruction {
        let step = self.step(context.puzzle, context.next, name(context.next.piece));
        chain_instruction(
            context,
            name,
            &|piece| self.own_name(context.puzzle.layout(), piece),
            step,
        )
    }
    fn mark_step(&self, scene: &mut Scene, context: &StepContext) {
        mark_chained(scene, context);
    }
    /// Marks the steps after the next, where a practised hand is quicker than the page.
    fn mark_later_steps(&self, _scene: &mut Scene, _context: &StepContext) {}
    /// What a stage of the taught way is to do.
    fn stage(&self, _puzzle: &Puzzle, _stage: &Stage) -> Option<Message> {
        None
    }

    // Whole puzzles.
    /// Says which pieces to fetch for a new puzzle, where it does not take them all.
    fn set_up(&self, _layout: &Layout) -> Option<Message> {
        None
    }
    /// The length of a solution, in the unit that a shortest one has the least of.
    fn length(&self, length: Length) -> Message {
        length.into()
    }
    /// The moves that a level's puzzles need.
    fn range(&self, least: usize, most: Option<usize>) -> Message {
        most.map_or(msg!("open-range", least), |most| msg!("range", least, most))
    }
}

/// As in "up 2, then left". A single cell goes without saying in a way that turns.
pub fn way_of(step: &Step) -> Variable {
    let turns = step.legs().count() > 1;
    let leg = |(direction, cells): (Direction, usize)| -> Variable {
        let is_short = turns && cells == 1;
        if is_short { msg!("short-leg", direction) } else { msg!("leg", direction, cells) }.into()
    };
    step.legs().map(leg).reduce(|first, rest| msg!("legs", first, rest).into()).unwrap_or("".into())
}

pub fn arrows_of(step: &Step) -> String {
    step.legs().map(|(direction, cells)| format!("{}{cells}", arrow_of(direction))).collect()
}

pub fn arrow_of(direction: Direction) -> char {
    match direction {
        Direction::Up => '↑',
        Direction::Right => '→',
        Direction::Down => '↓',
        Direction::Left => '←',
    }
}
