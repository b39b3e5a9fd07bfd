//! A point in a solution, as the toy that explains it sees it.

use unjam_core::{Position, Puzzle, Stage, Step};

use super::piece_name::PieceName;
use crate::common::Length;
use crate::i18n::Message;

/// How much of the next step is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reveal {
    Nothing,
    /// The hints have come to this question, counting from 0.
    Question(usize),
    Piece,
    Move,
}

pub struct StepContext<'a> {
    pub puzzle: &'a Puzzle,
    pub position: Position,
    pub next: &'a Step,
    /// The way to the goal, which starts with the next step.
    pub steps: &'a [Step],
    pub left: Length,
    /// The stage of the taught way, while the plan follows that.
    pub stage: Option<Stage>,
    pub reveal: Reveal,
}

/// Gives the name by which a sentence picks out a piece.
pub type Namer<'a> = &'a dyn Fn(usize) -> PieceName;

/// What the player tells the user: one large sentence, and smaller ones under it.
pub struct Instruction {
    pub main: Message,
    pub asides: Vec<Message>,
}

impl Instruction {
    pub fn new(main: Message, asides: impl IntoIterator<Item = Message>) -> Self {
        Self { main, asides: asides.into_iter().collect() }
    }
}
