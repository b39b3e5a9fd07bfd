//! What can be done from a position. Plain and unhurried: the search has packed forms of these rules.

use unjam_search::Count;

use super::puzzle::{Home, Puzzle};
use super::step::{Position, Step};
use crate::model::{Cell, Direction, Rect, Region};

/// How a toy's pieces move, how moves join, and how they are counted.
pub trait Movement: Sync {
    /// Every move of the piece at `from`, each by a shortest path, nearest first.
    fn moves(&self, puzzle: &Puzzle, position: &Position, piece: usize, from: Cell) -> Vec<Step>;
    /// The step that takes the piece whose first cell is `from` along `path`, if it is allowed.
    fn check(
        &self,
        puzzle: &Puzzle,
        position: &Position,
        from: Cell,
        path: Vec<Direction>,
    ) -> Option<Step>;
    /// Whether two steps in a row could be made as one, or as none.
    fn are_one_move(&self, first: &Step, second: &Step) -> bool;
    /// What is counted off while the steps are followed, when the user has chosen this count.
    fn shown_count(&self, chosen: Count) -> Count;
    /// What a shortest way has the least of.
    fn minimised_count(&self, chosen: Count) -> Count;
}

impl Puzzle {
    fn movement(&self) -> &'static dyn Movement {
        self.layout().rules().movement()
    }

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

    /// The position at the start, and after each of the steps.
    pub fn positions<'a>(&self, steps: &'a [Step]) -> impl Iterator<Item = Position> + use<'a> {
        let later = steps.iter().scan(self.start(), |position, step| {
            position.make(step);
            Some(position.clone())
        });
        std::iter::once(self.start()).chain(later)
    }

    pub fn is_solved(&self, position: &Position) -> bool {
        self.homes().iter().all(|&home| self.filler(position, home).is_some())
    }

    /// The piece that fills a home: its own, or one like that.
    fn filler(&self, position: &Position, home: Home) -> Option<usize> {
        self.layout().fellows(home.piece).find(|&piece| position.origin(piece) == Some(home.cell))
    }

    /// The homes, each with the piece that these steps leave in it.
    pub(crate) fn homes_after(&self, position: &Position, steps: &[Step]) -> Vec<Home> {
        let mut end = position.clone();
        steps.iter().for_each(|step| end.make(step));
        let filled =
            |&home: &Home| Home { piece: self.filler(&end, home).unwrap_or(home.piece), ..home };
        self.homes().iter().map(filled).collect()
    }

    /// Whether a step takes its piece through the exit: the target's last, or that of a car ahead.
    pub fn goes_out(&self, step: &Step) -> bool {
        let is_home = self.home_of(step.piece) == Some(step.to());
        step.leaves || is_home && self.layout().exit().is_some()
    }

    pub fn rect(&self, position: &Position, piece: usize) -> Option<Rect> {
        position.origin(piece).map(|origin| self.rect_at(piece, origin))
    }

    pub fn region(&self, position: &Position, piece: usize) -> Option<Region> {
        position.origin(piece).map(|origin| self.region_at(piece, origin))
    }

    pub fn piece_on(&self, position: &Position, cell: Cell) -> Option<usize> {
        self.pieces()
            .find(|&piece| self.region(position, piece).is_some_and(|region| region.contains(cell)))
    }

    /// The piece whose first cell this is.
    pub(crate) fn piece_from(&self, position: &Position, first: Cell) -> Option<usize> {
        self.pieces().find(|&piece| {
            self.region(position, piece).is_some_and(|region| region.first() == first)
        })
    }

    /// The first cell of a step's piece before the step, by which `check` finds it again.
    pub fn first_cell(&self, step: &Step) -> Cell {
        self.region_at(step.piece, step.from).first()
    }

    /// Every move of one piece, each by a shortest path, nearest first.
    pub fn moves(&self, position: &Position, piece: usize) -> Vec<Step> {
        let from = position.origin(piece);
        from.map_or(Vec::new(), |from| self.movement().moves(self, position, piece, from))
    }

    /// The move that takes a piece to a place, if it can go there.
    pub fn slide(&self, position: &Position, piece: usize, to: Cell) -> Option<Step> {
        self.moves(position, piece).into_iter().find(|step| step.to() == to)
    }

    /// The step that slides the piece whose first cell is `from` along `path`, if the rules allow it.
    pub fn check(&self, position: &Position, from: Cell, path: Vec<Direction>) -> Option<Step> {
        self.movement().check(self, position, from, path)
    }

    pub fn are_one_move(&self, first: &Step, second: &Step) -> bool {
        self.movement().are_one_move(first, second)
    }

    pub fn shown_count(&self, chosen: Count) -> Count {
        self.movement().shown_count(chosen)
    }

    pub fn minimised_count(&self, chosen: Count) -> Count {
        self.movement().minimised_count(chosen)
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
}
