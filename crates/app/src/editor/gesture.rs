//! What one finger means in the editor, from press to release.

use unjam_core::{Cell, Exit, Layout, Piece, Rect, Region, Role, Size};

use super::actions::EditorAction;
use super::swipe;
use super::swipe::Swiping;
use super::trace::Trace;
use crate::common::{Carried, Condition, Finger, Point};
use crate::toys::{Board, Edit, Tool};

/// Beyond this many cells, a piece from the tray has not reached the board.
const OFF_BOARD: f32 = 0.7;
/// A piece of the board must be carried this far beyond it to be removed, which no overshoot is.
const THROWN_AWAY: f32 = 1.7;
/// A swipe may overshoot the rim, and the exit lives on it, so both may stray further.
const FAR_OFF_BOARD: f32 = 1.3;

/// A finger this near a goal's badge takes the goal, whatever stands there.
const BADGE: f32 = 0.3;

enum Grip {
    Nothing,
    Swipe(Swiping),
    Trace,
    Walls,
    Piece(usize),
    /// The goal of this piece, whose top-left corner was here.
    Goal(usize, Cell),
    Exit,
    /// A piece of this shape comes from the tray.
    Fresh(Size),
}

pub struct Gesture {
    grip: Grip,
    finger: Finger,
    /// There is one if it began on an empty cell.
    trace: Option<Trace>,
    /// It began on the board or its rim, and not in the tray.
    is_on_board: bool,
}

/// What would happen if the finger lifted now.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prospect {
    pub carried: Vec<Carried>,
    /// A piece's goal is under the finger, while the piece stays.
    pub ghost: Option<Carried>,
    pub fresh: Option<Fresh>,
    pub landing: Option<Landing>,
    pub is_removal: bool,
    pub exit: Option<Exit>,
}

/// A piece that is not on the board yet: the last of this layout.
#[derive(Clone, Debug, PartialEq)]
pub struct Fresh {
    pub layout: Layout,
    pub corner: Point,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Landing {
    pub region: Region,
    pub fits: bool,
}

impl Gesture {
    pub fn on_board(board: &Board, start: Point, armed: Option<Tool>) -> Self {
        let (layout, cell) = (&board.layout, start.cell());
        let is_at_exit = |exit: Exit| {
            let beyond = layout.doorway(exit).step(exit.side);
            beyond.contains(cell) && !layout.size.bounds().contains(cell)
        };
        let trace = Trace::new(start, layout);
        let grip = if let Some(grip) = goal_at(board, start, armed) {
            grip
        } else if let Some(index) = board.piece_under(cell) {
            Grip::Piece(index)
        } else if layout.exit().is_some_and(is_at_exit) {
            Grip::Exit
        } else if trace.is_some() && board.draft.is_traced() {
            if armed == Some(Tool::Wall) { Grip::Walls } else { Grip::Trace }
        } else if let Some(kind) = board.draft.swipe()
            && layout.size.bounds().contains(cell)
        {
            Grip::Swipe(Swiping::new(kind))
        } else {
            Grip::Nothing
        };
        Self { grip, trace, finger: Finger::at(start), is_on_board: true }
    }

    pub fn in_tray(shape: Size, start: Point) -> Self {
        Self {
            grip: Grip::Fresh(shape),
            trace: None,
            finger: Finger::at(start),
            is_on_board: false,
        }
    }

    pub fn is_drag(&self) -> bool {
        self.finger.is_drag
    }

    pub fn move_to(&mut self, board: &Board, point: Point) {
        let was_tap = !self.is_drag();
        self.finger.move_to(point);
        if let Some(trace) = &mut self.trace {
            trace.follow(point, &board.layout);
        }
        if was_tap
            && self.is_drag()
            && self.is_on_board
            && !matches!(self.grip, Grip::Piece(_))
            && let Some(kind) = board.draft.swipe()
            && swipe::can_start(&self.finger, board)
        {
            self.grip = Grip::Swipe(Swiping::new(kind));
        }
        if let Grip::Swipe(swiping) = &mut self.grip
            && !point.is_off(board.layout.size, FAR_OFF_BOARD)
        {
            swiping.follow(&self.finger, board);
        }
    }

    pub fn prospect(&self, board: &Board) -> Prospect {
        let (layout, now) = (&board.layout, self.finger.now);
        let is_far_off = now.is_off(layout.size, FAR_OFF_BOARD);
        let mut prospect = Prospect::default();
        match self.grip {
            _ if !self.is_drag() => {}
            Grip::Nothing => {}
            Grip::Swipe(_) | Grip::Trace | Grip::Walls | Grip::Exit if is_far_off => {}
            Grip::Swipe(swiping) => {
                let rect = swiping.taken(&self.finger, board);
                prospect.landing = Some(Landing { region: rect.into(), fits: true });
                if rect.length() > 1 {
                    prospect.fresh = fresh(board, rect.into(), rect.origin().into());
                }
            }
            Grip::Trace | Grip::Walls => {
                let region = self.trace.as_ref().and_then(Trace::region);
                prospect.landing = region.map(|region| Landing { region, fits: true });
                let piece = region.filter(|_| matches!(self.grip, Grip::Trace));
                prospect.fresh =
                    piece.and_then(|region| fresh(board, region, region.origin().into()));
            }
            Grip::Goal(piece, origin) => {
                let corner = self.finger.dragged(origin);
                let place = |to: Rect| Edit::PlaceGoal(piece, Some(to.origin()));
                prospect.ghost = Some(Carried { piece, corner });
                prospect.is_removal = now.is_off(layout.size, OFF_BOARD);
                prospect.landing = (!prospect.is_removal)
                    .then(|| landing(board, layout.pieces[piece].region(), corner, place));
            }
            Grip::Piece(piece) => {
                let (shown, group) = (board.shown(), board.carried_with(piece));
                let corner = self.finger.dragged(group.origin());
                let carry = |to: Rect| moving(board, piece, to.origin());
                for (other, Piece { rect, .. }) in shown.pieces.iter().enumerate() {
                    if other == piece
                        || board.draft.jigsaw().is_some() && group.contains(rect.origin())
                    {
                        prospect.carried.push(Carried {
                            piece: other,
                            corner: self.finger.dragged(rect.origin()),
                        });
                    }
                }
                // A child who drives the target out is playing, and the piece goes back.
                let is_driven_out = layout.target() == Some(piece)
                    && layout.exit().is_some_and(|exit| now.is_past(exit.side, layout.size));
                if is_driven_out {
                    return prospect;
                }
                if now.is_off(layout.size, THROWN_AWAY) {
                    prospect.is_removal = Edit::Remove(piece).fits(board);
                } else {
                    prospect.landing = Some(landing(board, group, corner, carry));
                }
            }
            Grip::Fresh(shape) => {
                let centre = Point::centre_of(shape.bounds());
                let corner = Point { x: now.x - centre.x, y: now.y - centre.y };
                if !now.is_off(layout.size, OFF_BOARD) {
                    prospect.landing =
                        Some(landing(board, shape.bounds().into(), corner, Edit::Add));
                }
                let region =
                    prospect.landing.map_or(shape.bounds().into(), |landing| landing.region);
                prospect.fresh = fresh(board, region, corner);
            }
            Grip::Exit => prospect.exit = Some(board.exit_near(now)),
        }
        prospect
    }

    pub fn release(self, board: &Board) -> Option<EditorAction> {
        let prospect = self.prospect(board);
        let landing = prospect.landing.filter(|landing| landing.fits).map(|landing| landing.region);
        let edit = match self.grip {
            Grip::Fresh(shape) if !self.is_drag() => {
                return Some(EditorAction::Arm(Tool::Piece(shape)));
            }
            Grip::Exit if !self.is_drag() => return Some(EditorAction::Arm(Tool::Exit)),
            _ if !self.is_drag() => return Some(EditorAction::Tap(self.finger.start)),
            Grip::Nothing => return None,
            Grip::Swipe(_) => {
                let rect = landing.map(|region| region.rect).filter(|rect| rect.length() > 1)?;
                return Some(match self.unknown_shape(board) {
                    Some(traced) => EditorAction::DrawInstead(rect, traced),
                    None => EditorAction::Draw(rect.into()),
                });
            }
            Grip::Trace => return landing.map(EditorAction::Draw),
            Grip::Walls => Edit::AddWalls(landing?),
            Grip::Goal(piece, _) if prospect.is_removal => Edit::PlaceGoal(piece, None),
            Grip::Goal(piece, _) => Edit::PlaceGoal(piece, Some(landing?.origin())),
            Grip::Piece(piece) if prospect.is_removal => Edit::Remove(piece),
            Grip::Piece(piece) => moving(board, piece, landing?.origin()),
            Grip::Fresh(_) => Edit::adding(landing?),
            Grip::Exit => Edit::MoveExit(prospect.exit?),
        };
        Some(EditorAction::Edit(edit))
    }

    /// What the finger traced, if only a board of blocks could hold it.
    fn unknown_shape(&self, board: &Board) -> Option<Region> {
        let traced =
            self.trace.as_ref()?.region().filter(|_| board.has_control(Condition::CanBeBlocks))?;
        let is_known = traced.is_rectangle()
            && board.layout.rules().kind_of(traced.rect.size(), Role::Plain).is_some();
        (!is_known).then_some(traced)
    }
}

/// While goals are being set, a finger takes a goal before a piece, and a piece gives a new one.
fn goal_at(board: &Board, point: Point, armed: Option<Tool>) -> Option<Grip> {
    let (layout, is_armed) = (&board.layout, matches!(armed, Some(Tool::Goal(_))));
    let is_taken = |(_, goal): &(usize, Region)| {
        is_armed && goal.contains(point.cell())
            || armed.is_none() && Point::from(goal.first()).distance(point) < BADGE
    };
    let of_piece = || {
        let piece =
            layout.piece_at(point.cell()).filter(|&it| is_armed && !layout.pieces[it].is_wall())?;
        Some((piece, layout.pieces[piece].region()))
    };
    layout
        .goals()
        .find(is_taken)
        .or_else(of_piece)
        .map(|(piece, region)| Grip::Goal(piece, region.origin()))
}

/// The move of a piece that takes the top-left corner of all that is carried to this cell.
fn moving(board: &Board, piece: usize, to: Cell) -> Edit {
    let (own, group) = (board.shown().pieces[piece].rect, board.carried_with(piece).rect);
    Edit::Move(piece, Cell::new(to.row + own.row - group.row, to.col + own.col - group.col))
}

fn landing(board: &Board, shape: Region, corner: Point, edit: impl Fn(Rect) -> Edit) -> Landing {
    let rect = shape.rect.moved_to(corner.nearest_corner()).clamped(board.layout.size);
    Landing { region: shape.moved_to(rect.origin()), fits: edit(rect).fits(board) }
}

/// The piece as it would be here, or on an empty board if it has no room.
fn fresh(board: &Board, region: Region, corner: Point) -> Option<Fresh> {
    let add = Edit::adding(region);
    let with_piece = add.made_on(board).or_else(|| add.made_on(&Edit::Clear.made_on(board)?))?;
    Some(Fresh { layout: with_piece.layout, corner })
}
