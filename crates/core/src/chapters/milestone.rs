//! The turning points of a solution.

use unjam_search::Line;

use crate::model::{Cell, Direction, Rect};
use crate::rules::{Home, Motion, Position, Puzzle, Step};

/// What holds at the end of a chapter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Milestone {
    /// The piece touches this side of the board, for the first time in the chapter.
    AtSide {
        piece: usize,
        side: Direction,
    },
    /// The piece has come from wholly ahead of the target, and is wholly behind it for the first time
    /// in the chapter.
    Past {
        piece: usize,
        target: usize,
    },
    /// These pieces have come home during the chapter, and never move again.
    Home(Vec<usize>),
    /// This part of the taught way is done.
    Line(Line),
    Solved,
}

/// A milestone that one step reaches.
pub(super) struct TurningPoint {
    pub milestone: Milestone,
    /// A chapter that began before this step would have seen the milestone hold already.
    pub earliest_start: usize,
    /// How much it is worth remembering, from 0 to about 3.
    pub weight: f32,
}

/// A solution, with the position before each step and after the last.
pub(super) struct Story<'a> {
    pub puzzle: &'a Puzzle,
    pub steps: &'a [Step],
    positions: Vec<Position>,
    homes: Vec<Home>,
}

impl<'a> Story<'a> {
    pub fn new(puzzle: &'a Puzzle, steps: &'a [Step]) -> Self {
        let homes = puzzle.homes_after(&puzzle.start(), steps);
        Self { puzzle, steps, positions: puzzle.positions(steps).collect(), homes }
    }

    pub fn turning_points(&self, index: usize) -> Vec<TurningPoint> {
        let home = (!self.settled(index..index + 1).is_empty()).then_some(TurningPoint {
            milestone: Milestone::Home(Vec::new()),
            earliest_start: 0,
            weight: 3.0,
        });
        home.into_iter().chain(self.arrival_at_side(index)).chain(self.passes(index)).collect()
    }

    /// The pieces whose last move of all is among these steps, and takes them home.
    pub fn settled(&self, steps: std::ops::Range<usize>) -> Vec<usize> {
        let (during, after) = (&self.steps[steps.clone()], &self.steps[steps.end..]);
        let moves = |steps: &[Step], piece| steps.iter().any(|step| step.moves(piece));
        let pieces = self.homes.iter().map(|home| home.piece);
        pieces.filter(|&piece| moves(during, piece) && !moves(after, piece)).collect()
    }

    fn arrival_at_side(&self, index: usize) -> Option<TurningPoint> {
        let (step, board) = (&self.steps[index], self.puzzle.layout().size.bounds());
        let (piece, side) = (step.piece, *step.path.last()?);
        let touches = |position: &Position| {
            self.puzzle.rect(position, piece).is_some_and(|rect| !board.encloses(rect.step(side)))
        };
        let weight = self.importance(piece)?;
        let earliest_start = self.since_last(index, touches)?;
        Some(TurningPoint { milestone: Milestone::AtSide { piece, side }, earliest_start, weight })
    }

    fn passes(&self, index: usize) -> Vec<TurningPoint> {
        let Some((target, onward)) = self.journey() else { return Vec::new() };
        let pass = |piece: usize| {
            let lies = |way: Direction, position: &Position| {
                let [own, other] = [piece, target].map(|it| self.puzzle.rect(position, it));
                own.zip(other).is_some_and(|(own, other)| lies_beyond(own, other, way))
            };
            let earliest_start = self.since_last(index, |it| lies(onward.opposite(), it))?;
            let was_ahead =
                self.positions[earliest_start..=index].iter().any(|it| lies(onward, it));
            let weight = 1.5 + self.importance(piece)?;
            let milestone = Milestone::Past { piece, target };
            was_ahead.then_some(TurningPoint { milestone, earliest_start, weight })
        };
        self.puzzle.pieces().filter(|&piece| piece != target).filter_map(pass).collect()
    }

    /// The only target, if it turns corners, and the way that it has mostly to go.
    fn journey(&self) -> Option<(usize, Direction)> {
        let &[home] = &self.homes[..] else { return None };
        let start = self.positions[0].origin(home.piece)?;
        let remaining = |way: &Direction| start.step(*way).distance(home.cell);
        let length = |way: &Direction| {
            let Cell { row, col } = home.cell;
            if way.is_horizontal() { (col - start.col).abs() } else { (row - start.row).abs() }
        };
        let mostly = Direction::ALL.into_iter().min_by_key(|way| (remaining(way), -length(way)))?;
        let onward = self.puzzle.layout().exit().map_or(mostly, |exit| exit.side);
        (self.puzzle.motion(home.piece) == Motion::Free).then_some((home.piece, onward))
    }

    /// Where something holds after this step but not before it, gives the first position since it last held.
    fn since_last(&self, index: usize, holds: impl Fn(&Position) -> bool) -> Option<usize> {
        if !holds(&self.positions[index + 1]) || holds(&self.positions[index]) {
            return None;
        }
        Some(self.positions[..index].iter().rposition(holds).map_or(0, |last| last + 1))
    }

    /// `None` for one small piece among many like it, whose place nobody would remember.
    fn importance(&self, piece: usize) -> Option<f32> {
        let cells = self.puzzle.layout().pieces[piece].region().cells().count();
        let is_target = self.puzzle.layout().pieces[piece].is_target();
        let for_size = 0.7 * (cells.clamp(2, 3) - 2) as f32;
        (cells > 1 || is_target).then_some(for_size + if is_target { 1.0 } else { 0.0 })
    }
}

/// Whether all of one rectangle lies further that way than any of the other.
fn lies_beyond(own: Rect, other: Rect, way: Direction) -> bool {
    match way {
        Direction::Up => own.last().row < other.row,
        Direction::Right => own.col > other.last().col,
        Direction::Down => own.row > other.last().row,
        Direction::Left => own.last().col < other.col,
    }
}
