//! Where the pieces stand, and one move from there.

use serde::{Deserialize, Serialize};

use crate::model::{Cell, Direction};

/// Each piece's top-left cell, or `None` once it has driven out.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Position(pub(super) Vec<Option<Cell>>);

impl Position {
    pub fn origin(&self, piece: usize) -> Option<Cell> {
        self.0[piece]
    }

    /// Makes a step that came from the rules or the search.
    pub fn make(&mut self, step: &Step) {
        for part in step.pushed() {
            self.0[part.piece] = Some(part.to());
        }
        self.0[step.piece] = (!step.leaves).then(|| step.to());
    }

    /// Without the pieces that are not to be kept.
    pub(crate) fn with_only(&self, is_kept: impl Fn(usize) -> bool) -> Self {
        Self(
            self.0
                .iter()
                .enumerate()
                .map(|(piece, origin)| origin.filter(|_| is_kept(piece)))
                .collect(),
        )
    }
}

/// One move: one piece slid any distance.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub piece: usize,
    pub from: Cell,
    pub path: Vec<Direction>,
    /// A car ahead of the target ends its slide at the exit, and is gone.
    pub leaves: bool,
    /// The tiles that it pushes in front of it, nearest first.
    pub ahead: Vec<usize>,
}

impl Step {
    pub fn cells(steps: &[Self]) -> usize {
        steps.iter().map(|step| step.path.len() + step.ahead.len()).sum()
    }

    pub fn moves(&self, piece: usize) -> bool {
        self.piece == piece || self.ahead.contains(&piece)
    }

    fn pushed(&self) -> impl Iterator<Item = Self> {
        self.ahead.iter().scan(self.from, |from, &piece| {
            *from = from.step(self.path[0]);
            Some(Self {
                piece,
                from: *from,
                path: self.path.clone(),
                leaves: false,
                ahead: Vec::new(),
            })
        })
    }

    /// The same move a piece at a time, from the one at the gap.
    pub fn parts(&self) -> Vec<Self> {
        let mut parts = vec![Self { ahead: Vec::new(), ..self.clone() }];
        parts.extend(self.pushed());
        parts.reverse();
        parts
    }

    /// The top-left cells passed through, first and last included.
    pub fn trail(&self) -> impl Iterator<Item = Cell> {
        let later = self.path.iter().scan(self.from, |cell, &direction| {
            *cell = cell.step(direction);
            Some(*cell)
        });
        std::iter::once(self.from).chain(later)
    }

    pub fn to(&self) -> Cell {
        self.path.iter().fold(self.from, |cell, &direction| cell.step(direction))
    }

    /// The straight parts of the path, each with its length.
    pub fn legs(&self) -> impl Iterator<Item = (Direction, usize)> {
        self.path.chunk_by(|a, b| a == b).map(|leg| (leg[0], leg.len()))
    }

    pub fn letters(&self) -> String {
        self.path.iter().map(|direction| direction.letter()).collect()
    }
}
