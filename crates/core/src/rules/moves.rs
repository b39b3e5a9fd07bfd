//! How pieces slide. Plain and unhurried: the search has packed forms of the same rules.

use super::puzzle::Puzzle;
use crate::model::{Cell, Direction, Goal, Rect};

/// Each piece's top-left cell, or `None` once it has driven out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position(Vec<Option<Cell>>);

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

    pub(crate) fn piece_from(&self, origin: Cell) -> Option<usize> {
        self.0.iter().position(|&cell| cell == Some(origin))
    }
}

/// One move: one piece slid any distance.
#[derive(Clone, Debug, PartialEq, Eq)]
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

impl Puzzle {
    pub fn start(&self) -> Position {
        Position(self.layout().pieces.iter().map(|piece| Some(piece.rect.origin())).collect())
    }

    pub fn after(&self, steps: &[Step]) -> Position {
        let mut position = self.start();
        for step in steps {
            position.make(step);
        }
        position
    }

    pub fn is_solved(&self, position: &Position) -> bool {
        self.homes().iter().all(|home| position.origin(home.piece) == Some(home.cell))
    }

    /// Whether a step takes its piece through the exit: the target's last, or that of a car ahead.
    pub fn goes_out(&self, step: &Step) -> bool {
        let is_home = self.home_of(step.piece) == Some(step.to());
        step.leaves || is_home && self.layout().goal == Goal::Exit
    }

    pub fn rect(&self, position: &Position, piece: usize) -> Option<Rect> {
        position.origin(piece).map(|origin| self.rect_at(piece, origin))
    }

    pub fn piece_on(&self, position: &Position, cell: Cell) -> Option<usize> {
        self.pieces()
            .find(|&piece| self.rect(position, piece).is_some_and(|rect| rect.contains(cell)))
    }

    /// Every move of one piece, each by a shortest path, nearest first.
    pub fn moves(&self, position: &Position, piece: usize) -> Vec<Step> {
        let Some(from) = position.origin(piece) else { return Vec::new() };
        if self.pushes() {
            return Direction::ALL
                .into_iter()
                .filter_map(|direction| self.push(position, from, direction))
                .collect();
        }
        let mut moves = vec![self.step(piece, from, Vec::new())];
        let mut next = 0;
        while let Some(so_far) = moves.get(next).cloned() {
            next += 1;
            // Going straight on is tried first, so that paths bend as little as they can.
            for direction in so_far.path.last().into_iter().copied().chain(Direction::ALL) {
                let to = so_far.to().step(direction);
                if self.motion(piece).allows(direction)
                    && self.is_clear(position, piece, to)
                    && moves.iter().all(|known| known.to() != to)
                {
                    moves.push(self.step(piece, from, [&so_far.path[..], &[direction]].concat()));
                }
            }
        }
        moves.retain(|step| step.leaves || !step.path.is_empty());
        moves
    }

    /// The move that takes a piece to a place, if it can go there.
    pub fn slide(&self, position: &Position, piece: usize, to: Cell) -> Option<Step> {
        self.moves(position, piece).into_iter().find(|step| step.to() == to)
    }

    /// The step that slides the piece at `from` along `path`, if the rules allow it.
    pub fn check(&self, position: &Position, from: Cell, path: Vec<Direction>) -> Option<Step> {
        if self.pushes() {
            let [direction] = path[..] else { return None };
            return self.push(position, from, direction);
        }
        let piece = position.piece_from(from)?;
        let step = self.step(piece, from, path);
        let is_legal = (step.leaves || !step.path.is_empty())
            && step.path.iter().all(|&direction| self.motion(piece).allows(direction))
            && step.trail().all(|origin| self.is_clear(position, piece, origin));
        is_legal.then_some(step)
    }

    fn push(&self, position: &Position, from: Cell, direction: Direction) -> Option<Step> {
        let mut step = self.step(position.piece_from(from)?, from, vec![direction]);
        let mut front = step.to();
        while let Some(piece) = position.piece_from(front) {
            step.ahead.push(piece);
            front = front.step(direction);
        }
        self.layout().size.bounds().contains(front).then_some(step)
    }

    /// Whether two steps in a row could be made as one, or as none.
    pub fn are_one_move(&self, first: &Step, second: &Step) -> bool {
        if self.pushes() {
            first.path[0].is_horizontal() == second.path[0].is_horizontal()
        } else {
            first.piece == second.piece
        }
    }

    /// The move from one position to another, if there is one.
    pub fn between(&self, before: &Position, after: &Position) -> Option<Step> {
        let moved = self.pieces().filter(|&piece| before.origin(piece) != after.origin(piece));
        moved.flat_map(|piece| self.moves(before, piece)).find(|step| {
            let mut reached = before.clone();
            reached.make(step);
            reached == *after
        })
    }

    pub(crate) fn step(&self, piece: usize, from: Cell, path: Vec<Direction>) -> Step {
        let step = Step { piece, from, path, leaves: false, ahead: Vec::new() };
        Step { leaves: self.way_out(piece) == Some(step.to()), ..step }
    }

    fn is_clear(&self, position: &Position, piece: usize, origin: Cell) -> bool {
        let rect = self.rect_at(piece, origin);
        let others = self.pieces().filter(|&other| other != piece);
        self.layout().size.bounds().encloses(rect)
            && others
                .filter_map(|other| self.rect(position, other))
                .all(|taken| !taken.overlaps(rect))
    }
}
