//! Which cells a swipe across the empty board has taken.

use unjam_core::{Cell, Rect};

use super::board::Board;
use super::drag::{Drag, DragPreview, FAR_OFF_BOARD, Fresh, Landing};
use super::drawn;
use super::edit::Edit;
use super::focus::Reaction;
use crate::common::{Finger, Point};

/// A finger may land this far outside the cell that it meant: on the rim, or in the next empty cell.
const SLIP: f32 = 0.18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Axis {
    Across,
    Down,
}

/// How a toy's swipes become pieces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swipe {
    /// How far into each cell after the first the finger must be to take it.
    pub depths: &'static [f32],
    /// It keeps to the axis on which it set out.
    pub is_straight: bool,
    /// The new piece may be given a colour at once.
    pub offers_colour: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Swiping {
    kind: Swipe,
    locked: Option<Axis>,
}

impl Drag for Swiping {
    /// A straight swipe keeps to the axis of the first piece that it makes.
    fn follow(&mut self, finger: &Finger, board: &Board) {
        let is_far_off = finger.now.is_off(board.layout.size, FAR_OFF_BOARD);
        if !self.kind.is_straight || self.locked.is_some() || is_far_off {
            return;
        }
        let rect = self.taken(finger, board);
        if rect.length() > 1 {
            self.locked = Some(if rect.is_horizontal() { Axis::Across } else { Axis::Down });
        }
    }

    fn preview(&self, finger: &Finger, board: &Board) -> DragPreview {
        if finger.now.is_off(board.layout.size, FAR_OFF_BOARD) {
            return DragPreview::default();
        }
        let rect = self.taken(finger, board);
        let is_piece = rect.length() > 1;
        DragPreview {
            landing: Some(Landing { region: rect.into(), fits: true }),
            fresh: is_piece.then(|| Fresh::of(board, rect.into(), rect.origin().into())).flatten(),
            ..DragPreview::default()
        }
    }

    fn release(&self, finger: &Finger, board: &Board) -> Option<Reaction> {
        let region = self.preview(finger, board).fitting().filter(|it| it.rect.length() > 1)?;
        Some(if self.kind.offers_colour {
            drawn::draw(board, region)
        } else {
            Edit::Add(region).into()
        })
    }
}

impl Swiping {
    /// `None` unless the finger is on an empty cell, or has room to draw beside where it landed.
    pub fn start(kind: Swipe, finger: &Finger, board: &Board) -> Option<Self> {
        let is_on_empty_cell = board.layout.has_room_for(finger.start.cell().rect(), None);
        (is_on_empty_cell || can_start(finger, board)).then_some(Self { kind, locked: None })
    }

    /// The cells taken so far, cut short where they meet something.
    fn taken(&self, finger: &Finger, board: &Board) -> Rect {
        let mut pieces =
            first_cells(finger, board).map(|first| self.taken_from(first, finger, board));
        let likeliest = pieces.next().unwrap_or(finger.start.cell().rect());
        std::iter::once(likeliest).chain(pieces).find(|rect| rect.length() > 1).unwrap_or(likeliest)
    }

    fn taken_from(&self, first: Cell, finger: &Finger, board: &Board) -> Rect {
        let rows = self.reach(first.row, finger.now.y);
        let cols = self.reach(first.col, finger.now.x);
        let spanning =
            |rows, cols| Rect::spanning(first, Cell::new(first.row + rows, first.col + cols));

        let leaning = if finger.heading().is_horizontal() { Axis::Across } else { Axis::Down };
        let (straight, shortened) = match self.locked.unwrap_or(leaning) {
            Axis::Across => (spanning(0, cols), spanning(0, cols.signum())),
            Axis::Down => (spanning(rows, 0), spanning(rows.signum(), 0)),
        };
        let is_diagonal = !self.kind.is_straight && rows != 0 && cols != 0;
        // A slanted swipe must not bring the one big piece here from where it stands.
        let only_adds = |&rect: &Rect| {
            let after = Edit::Add(rect.into()).made_on(board);
            after.is_ok_and(|after| after.layout.pieces.len() > board.layout.pieces.len())
        };
        let candidates = is_diagonal.then(|| spanning(rows, cols)).into_iter();
        candidates.chain([straight, shortened]).find(only_adds).unwrap_or(first.rect())
    }

    /// How many cells beyond the first the finger has taken on one axis, negative for backwards.
    fn reach(&self, first: i32, now: f32) -> i32 {
        let cells_within = |distance: f32| {
            (0..)
                .zip(self.kind.depths)
                .filter(|&(cell, depth)| distance >= cell as f32 + depth)
                .count() as i32
        };
        cells_within(now - (first + 1) as f32) - cells_within(first as f32 - now)
    }
}

/// Whether a finger that has just set out has room to draw, wherever exactly it landed.
fn can_start(finger: &Finger, board: &Board) -> bool {
    let has_room =
        |first: Cell| board.layout.has_room_for(first.step(finger.heading()).rect(), None);
    first_cells(finger, board).any(has_room)
}

/// The empty cells that a swipe may have been meant to start on. The likeliest lies the way that the
/// finger went.
fn first_cells(finger: &Finger, board: &Board) -> impl Iterator<Item = Cell> {
    let (start, travel) = (finger.start, finger.travel());
    let toward = |distance: f32| SLIP.min(distance.abs() / 2.0).copysign(distance);
    let (x, y) = (toward(travel.x), toward(travel.y));
    let slips = [(x, y), (0.0, 0.0), (SLIP, y), (-SLIP, y), (x, SLIP), (x, -SLIP)];
    let cells = slips.map(|(x, y)| Point { x: start.x + x, y: start.y + y }.cell());
    cells.into_iter().filter(|cell| board.layout.has_room_for(cell.rect(), None))
}
