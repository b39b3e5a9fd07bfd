//! What a finger can drag in the editor. These are the drags that several toys share.

use unjam_core::{Cell, Exit, Layout, Rect, Region, Size};

use super::board::Board;
use super::edit::Edit;
use super::focus::Reaction;
use crate::common::{Carried, Finger, Point};

/// Beyond this many cells, what is carried has not reached the board.
pub const OFF_BOARD: f32 = 0.7;
/// A swipe may overshoot the rim, and the exit lives on it, so both may stray further.
pub const FAR_OFF_BOARD: f32 = 1.3;
/// A piece of the board must be carried this far beyond it to be removed, which no overshoot is.
const THROWN_AWAY: f32 = 1.7;

pub trait Drag {
    /// The finger has moved. Only a drag that depends on the way that it came needs this.
    fn follow(&mut self, _finger: &Finger, _board: &Board) {}
    fn preview(&self, finger: &Finger, board: &Board) -> DragPreview;
    fn release(&self, finger: &Finger, board: &Board) -> Option<Reaction>;
}

/// What would happen if the finger lifted now.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DragPreview {
    pub carried: Vec<Carried>,
    /// A piece's goal is under the finger, while the piece stays.
    pub ghost: Option<Carried>,
    pub fresh: Option<Fresh>,
    pub landing: Option<Landing>,
    pub is_removal: bool,
    pub exit: Option<Exit>,
}

/// A piece that is not on the board yet. It is the last piece of this layout.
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

impl DragPreview {
    /// Where what is carried would land, if it fits there.
    pub fn fitting(&self) -> Option<Region> {
        self.landing.filter(|landing| landing.fits).map(|landing| landing.region)
    }
}

impl Landing {
    /// The nearest cells on the board to a shape whose corner is held here. `edit` puts it on them.
    pub fn near(board: &Board, shape: Region, corner: Point, edit: impl Fn(Rect) -> Edit) -> Self {
        let rect = shape.rect.moved_to(corner.nearest_corner()).clamped(board.layout.size);
        Self { region: shape.moved_to(rect.origin()), fits: edit(rect).fits(board) }
    }
}

impl Fresh {
    /// The piece as it would be here, or on an empty board if it has no room.
    pub fn of(board: &Board, region: Region, corner: Point) -> Option<Self> {
        Self::made_by(&Edit::Add(region), board, corner)
    }

    pub fn made_by(add: &Edit, board: &Board, corner: Point) -> Option<Self> {
        let with_piece = add.made_on(board).or_else(|_| add.made_on(&Edit::Clear.made_on(board)?));
        Some(Self { layout: with_piece.ok()?.layout, corner })
    }
}

/// A piece of the board.
pub struct PieceDrag(pub usize);

impl Drag for PieceDrag {
    fn preview(&self, finger: &Finger, board: &Board) -> DragPreview {
        let (layout, piece, now) = (&board.layout, self.0, finger.now);
        let region = layout.pieces[piece].region();
        let corner = finger.dragged(region.origin());
        let mut preview =
            DragPreview { carried: vec![Carried { piece, corner }], ..DragPreview::default() };
        // A child who drives the target out is playing, and the piece goes back.
        let is_driven_out = layout.target() == Some(piece)
            && layout.exit().is_some_and(|exit| now.is_past(exit.side, layout.size));
        if is_driven_out {
            return preview;
        }
        if now.is_off(layout.size, THROWN_AWAY) {
            preview.is_removal = Edit::Remove(piece).fits(board);
        } else {
            let carry = |to: Rect| Edit::Move(piece, to.origin());
            preview.landing = Some(Landing::near(board, region, corner, carry));
        }
        preview
    }

    fn release(&self, finger: &Finger, board: &Board) -> Option<Reaction> {
        let preview = self.preview(finger, board);
        if preview.is_removal {
            return Some(Edit::Remove(self.0).into());
        }
        Some(Edit::Move(self.0, preview.fitting()?.origin()).into())
    }
}

/// A piece of this shape that comes from the tray.
pub struct TrayDrag(pub Size);

impl Drag for TrayDrag {
    fn preview(&self, finger: &Finger, board: &Board) -> DragPreview {
        let (shape, centre) = (self.0.bounds().into(), Point::centre_of(self.0.bounds()));
        let corner = Point { x: finger.now.x - centre.x, y: finger.now.y - centre.y };
        let is_over_board = !finger.now.is_off(board.layout.size, OFF_BOARD);
        let add = |rect: Rect| Edit::Add(rect.into());
        let landing = is_over_board.then(|| Landing::near(board, shape, corner, add));
        let fresh = Fresh::of(board, landing.map_or(shape, |landing| landing.region), corner);
        DragPreview { landing, fresh, ..DragPreview::default() }
    }

    fn release(&self, finger: &Finger, board: &Board) -> Option<Reaction> {
        Some(Edit::Add(self.preview(finger, board).fitting()?).into())
    }
}

pub struct ExitDrag;

impl ExitDrag {
    /// Whether this cell of the rim is where the exit is.
    pub fn starts_at(layout: &Layout, cell: Cell) -> bool {
        let is_beyond = |exit: Exit| layout.doorway(exit).step(exit.side).contains(cell);
        layout.exit().is_some_and(is_beyond) && !layout.size.bounds().contains(cell)
    }
}

impl Drag for ExitDrag {
    fn preview(&self, finger: &Finger, board: &Board) -> DragPreview {
        let is_near = !finger.now.is_off(board.layout.size, FAR_OFF_BOARD);
        DragPreview { exit: is_near.then(|| board.exit_near(finger.now)), ..DragPreview::default() }
    }

    fn release(&self, finger: &Finger, board: &Board) -> Option<Reaction> {
        Some(Edit::MoveExit(self.preview(finger, board).exit?).into())
    }
}
