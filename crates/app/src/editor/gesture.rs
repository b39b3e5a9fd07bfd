//! What one finger means in the editor, from press to release.

use unjam_core::{Exit, Layout, Rect, Size};

use super::actions::EditorAction;
use super::swipe;
use super::swipe::Swiping;
use crate::common::{Carried, Finger, Point};
use crate::toys::{Board, Edit, Tool};

/// Beyond this many cells, a piece from the tray has not reached the board.
const OFF_BOARD: f32 = 0.7;
/// A piece of the board must be carried this far beyond it to be removed, which no overshoot is.
const THROWN_AWAY: f32 = 1.7;
/// A swipe may overshoot the rim, and the exit lives on it, so both may stray further.
const FAR_OFF_BOARD: f32 = 1.3;

enum Grip {
    Nothing,
    Swipe(Swiping),
    Piece(usize),
    Exit,
    /// A piece of this shape comes from the tray.
    Fresh(Size),
}

pub struct Gesture {
    grip: Grip,
    finger: Finger,
    /// It began on the board or its rim, and not in the tray.
    is_on_board: bool,
}

/// What would happen if the finger lifted now.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prospect {
    pub carried: Option<Carried>,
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
    pub rect: Rect,
    pub fits: bool,
}

impl Gesture {
    pub fn on_board(board: &Board, start: Point) -> Self {
        let (layout, cell) = (&board.layout, start.cell());
        let is_at_exit = |exit: Exit| {
            let beyond = layout.doorway(exit).step(exit.side);
            beyond.contains(cell) && !layout.size.bounds().contains(cell)
        };
        let grip = if let Some(index) = layout.piece_at(cell) {
            Grip::Piece(index)
        } else if layout.exit().is_some_and(is_at_exit) {
            Grip::Exit
        } else if let Some(kind) = board.draft.swipe()
            && layout.size.bounds().contains(cell)
        {
            Grip::Swipe(Swiping::new(kind))
        } else {
            Grip::Nothing
        };
        Self { grip, finger: Finger::at(start), is_on_board: true }
    }

    pub fn in_tray(shape: Size, start: Point) -> Self {
        Self { grip: Grip::Fresh(shape), finger: Finger::at(start), is_on_board: false }
    }

    pub fn is_drag(&self) -> bool {
        self.finger.is_drag
    }

    pub fn move_to(&mut self, board: &Board, point: Point) {
        let was_tap = !self.is_drag();
        self.finger.move_to(point);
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
            Grip::Swipe(_) | Grip::Exit if is_far_off => {}
            Grip::Swipe(swiping) => {
                let rect = swiping.taken(&self.finger, board);
                prospect.landing = Some(Landing { rect, fits: true });
                if rect.length() > 1 {
                    prospect.fresh = fresh(board, rect, rect.origin().into());
                }
            }
            Grip::Piece(piece) => {
                let rect = layout.pieces[piece].rect;
                let corner = self.finger.dragged(rect.origin());
                let carry = |to: Rect| Edit::Move(piece, to.origin());
                prospect.carried = Some(Carried { piece, corner });
                // A child who drives the target out is playing, and the piece goes back.
                let is_driven_out = layout.target() == Some(piece)
                    && layout.exit().is_some_and(|exit| now.is_past(exit.side, layout.size));
                if is_driven_out {
                    return prospect;
                }
                if now.is_off(layout.size, THROWN_AWAY) {
                    prospect.is_removal = Edit::Remove(piece).fits(board);
                } else {
                    prospect.landing = Some(landing(board, rect.size(), corner, carry));
                }
            }
            Grip::Fresh(shape) => {
                let centre = Point::centre_of(shape.bounds());
                let corner = Point { x: now.x - centre.x, y: now.y - centre.y };
                if !now.is_off(layout.size, OFF_BOARD) {
                    prospect.landing = Some(landing(board, shape, corner, Edit::Add));
                }
                let rect = prospect.landing.map_or(shape.bounds(), |landing| landing.rect);
                prospect.fresh = fresh(board, rect, corner);
            }
            Grip::Exit => prospect.exit = Some(board.exit_near(now)),
        }
        prospect
    }

    pub fn release(self, board: &Board) -> Option<EditorAction> {
        let prospect = self.prospect(board);
        let landing = prospect.landing.filter(|landing| landing.fits).map(|landing| landing.rect);
        let edit = match self.grip {
            Grip::Fresh(shape) if !self.is_drag() => {
                return Some(EditorAction::Arm(Tool::Piece(shape)));
            }
            Grip::Exit if !self.is_drag() => return Some(EditorAction::Arm(Tool::Exit)),
            _ if !self.is_drag() => return Some(EditorAction::Tap(self.finger.start)),
            Grip::Nothing => return None,
            Grip::Swipe(_) => {
                return landing.filter(|rect| rect.length() > 1).map(EditorAction::Draw);
            }
            Grip::Piece(piece) if prospect.is_removal => Edit::Remove(piece),
            Grip::Piece(piece) => Edit::Move(piece, landing?.origin()),
            Grip::Fresh(_) => Edit::Add(landing?),
            Grip::Exit => Edit::MoveExit(prospect.exit?),
        };
        Some(EditorAction::Edit(edit))
    }
}

fn landing(board: &Board, shape: Size, corner: Point, edit: impl Fn(Rect) -> Edit) -> Landing {
    let rect = shape.at(corner.nearest_corner()).clamped(board.layout.size);
    Landing { rect, fits: edit(rect).fits(board) }
}

/// The piece as it would be here, or on an empty board if it has no room.
fn fresh(board: &Board, rect: Rect, corner: Point) -> Option<Fresh> {
    let add = Edit::Add(rect);
    let with_piece = add.made_on(board).or_else(|| add.made_on(&Edit::Clear.made_on(board)?))?;
    Some(Fresh { layout: with_piece.layout, corner })
}
