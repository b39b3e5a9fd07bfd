//! Tracing a block or a wall, and placing a goal.

use unjam_core::{Cell, Layout, Rect, Region};

use crate::common::{Carried, Finger, Point};
use crate::toys::board::Board;
use crate::toys::drag::{Drag, DragPreview, FAR_OFF_BOARD, Fresh, Landing, OFF_BOARD};
use crate::toys::edit::Edit;
use crate::toys::focus::{Focus, Reaction, Tool};
use crate::toys::trace::Trace;
use crate::toys::{BlockEdit, drawn, exchange};

/// A finger that draws on empty cells.
pub struct Tracing {
    trace: Trace,
    is_walls: bool,
}

impl Tracing {
    pub fn start(layout: &Layout, finger: &Finger, focus: Focus) -> Option<Self> {
        let trace = Trace::new(finger.start, layout)?;
        Some(Self { trace, is_walls: focus.tool() == Some(Tool::Wall) })
    }
}

impl Drag for Tracing {
    fn follow(&mut self, finger: &Finger, board: &Board) {
        self.trace.follow(finger.now, &board.layout);
    }

    fn preview(&self, finger: &Finger, board: &Board) -> DragPreview {
        let is_far_off = finger.now.is_off(board.layout.size, FAR_OFF_BOARD);
        let (Some(region), false) = (self.trace.region(), is_far_off) else {
            return DragPreview::default();
        };
        DragPreview {
            landing: Some(Landing { region, fits: true }),
            fresh: if self.is_walls {
                None
            } else {
                Fresh::of(board, region, region.origin().into())
            },
            ..DragPreview::default()
        }
    }

    fn release(&self, finger: &Finger, board: &Board) -> Option<Reaction> {
        let region = self.preview(finger, board).fitting()?;
        Some(if self.is_walls {
            Reaction::from(Edit::AddWalls(region)).then(Focus::Armed(Tool::Wall))
        } else {
            drawn::draw(board, region)
        })
    }
}

/// The goal of a piece, while the piece stays.
pub struct GoalDrag {
    piece: usize,
    /// The goal's top-left corner began here.
    origin: Cell,
}

impl GoalDrag {
    /// While goals are being set, a finger takes a goal before a piece, and a piece gives a new goal.
    pub fn start(layout: &Layout, point: Point, focus: Focus) -> Option<Self> {
        let Some(Tool::Goal(_)) = focus.tool() else { return None };
        if let Some((piece, goal)) = layout.goals().find(|(_, goal)| goal.contains(point.cell())) {
            return Some(Self { piece, origin: goal.origin() });
        }
        let piece = exchange::piece_under(layout, point.cell())?;
        let origin = layout.pieces[piece].rect.origin();
        Some(Self { piece: layout.free_fellow(piece).unwrap_or(piece), origin })
    }
}

impl Drag for GoalDrag {
    fn preview(&self, finger: &Finger, board: &Board) -> DragPreview {
        let (piece, corner) = (self.piece, finger.dragged(self.origin));
        let is_removal = finger.now.is_off(board.layout.size, OFF_BOARD);
        let place = |to: Rect| place_goal(piece, Some(to.origin()));
        let shape = board.layout.pieces[piece].region();
        DragPreview {
            ghost: Some(Carried { piece, corner }),
            landing: (!is_removal).then(|| Landing::near(board, shape, corner, place)),
            is_removal,
            ..DragPreview::default()
        }
    }

    fn release(&self, finger: &Finger, board: &Board) -> Option<Reaction> {
        let preview = self.preview(finger, board);
        let origin = if preview.is_removal { None } else { Some(preview.fitting()?.origin()) };
        Some(Reaction::from(place_goal(self.piece, origin)).then(Focus::Armed(Tool::Goal(None))))
    }
}

/// Puts a piece's goal over the tapped cell, with the middle of its cells as near the tap as can be.
/// The middle of the rectangle around an L is no guide, since it lies beside the piece.
pub fn goal_near(board: &Board, piece: usize, tap: Point) -> Option<Reaction> {
    let piece = board.layout.free_fellow(piece).unwrap_or(piece);
    let own = board.layout.pieces[piece].region();
    let goals = own.rect.size().covering(tap.cell()).map(|rect| own.moved_to(rect.origin()));
    let spread = |goal: &Region| -> f32 {
        goal.cells().map(|cell| Point::centre_of(cell.rect()).distance(tap).powi(2)).sum()
    };
    let edit = |goal: &Region| place_goal(piece, Some(goal.origin()));
    let fitting = goals.filter(|goal| goal.contains(tap.cell()) && edit(goal).fits(board));
    let nearest = fitting.min_by(|first, second| spread(first).total_cmp(&spread(second)))?;
    Some(Reaction::from(edit(&nearest)).then(Focus::Armed(Tool::Goal(None))))
}

fn place_goal(piece: usize, origin: Option<Cell>) -> Edit {
    Edit::Blocks(BlockEdit::PlaceGoal(piece, origin))
}
