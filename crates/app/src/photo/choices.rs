//! The user's corrections to a reading's goal, which outlast a change of the handles.

use unjam_core::{Cell, Exit, Layout, Rect};

use crate::common::Point;
use crate::toys::{Board, CarEdit, Edit, TileEdit};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Choices {
    target: Option<Rect>,
    exit: Option<Exit>,
    gap: Option<Cell>,
}

impl Choices {
    /// Makes what a tap means. On a "?" it says that this is right. On a picture it chooses the gap,
    /// which is a picture's only doubt.
    pub fn tap(point: Point, board: &mut Board) -> Self {
        let cell = point.cell();
        let choices = if board.layout.is_picture() && board.layout.size.bounds().contains(cell) {
            Self { gap: Some(cell), ..Self::default() }
        } else if let Some(confirmed) = board.doubt_at(cell) {
            board.doubts.retain(|&doubt| doubt != confirmed);
            Self::default()
        } else {
            Self::of_tap(point, board)
        };
        choices.make_on(board);
        choices
    }

    /// A tap on a car makes it the target, and brings the exit to its lane. One on the rim moves the
    /// exit there.
    pub fn of_tap(point: Point, board: &Board) -> Self {
        let (layout, cell) = (&board.layout, point.cell());
        match layout.piece_at(cell) {
            Some(index) if make_target(index).fits(board) => {
                Self { target: Some(layout.pieces[index].rect), ..Self::default() }
            }
            None if !layout.size.bounds().contains(cell) => {
                Self { exit: Some(board.exit_near(point)), ..Self::default() }
            }
            _ => Self::default(),
        }
    }

    pub fn of_goal(layout: &Layout) -> Self {
        Self {
            target: layout.target().map(|index| layout.pieces[index].rect),
            exit: layout.exit(),
            gap: None,
        }
    }

    pub fn or(self, earlier: Self) -> Self {
        Self {
            target: self.target.or(earlier.target),
            // An exit that was chosen for another car is of no use to a new target.
            exit: if self.target.is_some() { self.exit } else { self.exit.or(earlier.exit) },
            gap: self.gap.or(earlier.gap),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.target.is_none() && self.exit.is_none() && self.gap.is_none()
    }

    /// Whether a layout has the target and the exit that were chosen. One with no exit has neither.
    pub fn agree_with(&self, layout: &Layout) -> bool {
        let has_target = |chosen| most_like(chosen, layout) == layout.target();
        layout.exit().is_none_or(|exit| {
            self.target.is_none_or(has_target) && self.exit.is_none_or(|chosen| chosen == exit)
        })
    }

    pub fn make_on(&self, board: &mut Board) {
        let target = self.target.and_then(|chosen| most_like(chosen, &board.layout));
        let in_its_lane =
            target.and_then(|car| exit_for(board.layout.pieces[car].rect, &board.layout));
        for edit in [
            target.map(make_target),
            self.exit.or(in_its_lane).map(Edit::MoveExit),
            self.gap.map(correct_gap),
        ]
        .iter()
        .flatten()
        {
            if let Ok(edited) = edit.made_on(board) {
                *board = edited;
            }
        }
        if self.gap.is_some() {
            board.doubts.clear();
        }
    }
}

fn make_target(car: usize) -> Edit {
    Edit::Cars(CarEdit::MakeTarget(car))
}

fn correct_gap(cell: Cell) -> Edit {
    Edit::Tiles(TileEdit::CorrectGap(cell))
}

/// The exit keeps its side if the car can go that way, and otherwise goes to the further end.
fn exit_for(car: Rect, layout: &Layout) -> Option<Exit> {
    Exit::in_line_with(car).max_by_key(|candidate| {
        let keeps_side = layout.exit().is_some_and(|present| present.side == candidate.side);
        (keeps_side, candidate.distance(car, layout.size))
    })
}

/// Finds the piece that covers the most of where another was, if any covers some.
fn most_like(rect: Rect, layout: &Layout) -> Option<usize> {
    let shared_cells = |&index: &usize| {
        rect.cells().filter(|&cell| layout.pieces[index].rect.contains(cell)).count()
    };
    (0..layout.pieces.len()).max_by_key(shared_cells).filter(|index| shared_cells(index) > 0)
}
