//! A swipe on Klotski's board. If the finger traces a shape that Klotski lacks, Blocks is offered.

use unjam_core::Role;

use crate::common::{Finger, Notice};
use crate::toys::board::Board;
use crate::toys::drag::{Drag, DragPreview};
use crate::toys::edit::Edit;
use crate::toys::focus::Reaction;
use crate::toys::swipe::{Swipe, Swiping};
use crate::toys::trace::Trace;

const SWIPE: Swipe = Swipe { depths: &[0.2], is_straight: false, offers_colour: false };

pub struct SwipeOrTrace {
    swipe: Swiping,
    /// There is none if the finger landed beside the cell that it meant.
    trace: Option<Trace>,
}

impl SwipeOrTrace {
    pub fn start(finger: &Finger, board: &Board) -> Option<Self> {
        let swipe = Swiping::start(SWIPE, finger, board)?;
        Some(Self { swipe, trace: Trace::new(finger.start, &board.layout) })
    }

    /// The same board as blocks with the traced piece, if Klotski has no such piece.
    fn as_blocks(&self, board: &Board) -> Option<Board> {
        let traced = self.trace.as_ref()?.region()?;
        let kind = board.layout.rules().kind_of(traced.rect.size(), Role::Plain);
        if traced.is_rectangle() && kind.is_some() {
            return None;
        }
        Edit::Add(traced).made_on(&board.layout.as_blocks().into()).ok()
    }
}

impl Drag for SwipeOrTrace {
    fn follow(&mut self, finger: &Finger, board: &Board) {
        self.swipe.follow(finger, board);
        if let Some(trace) = &mut self.trace {
            trace.follow(finger.now, &board.layout);
        }
    }

    fn preview(&self, finger: &Finger, board: &Board) -> DragPreview {
        self.swipe.preview(finger, board)
    }

    fn release(&self, finger: &Finger, board: &Board) -> Option<Reaction> {
        let notice = self.as_blocks(board).map(|it| Notice::OtherShape(Box::new(it.layout)));
        Some(Reaction { notice, ..self.swipe.release(finger, board)? })
    }
}
