//! The editor: a board for each toy, and the finger on it.

mod actions;
mod drawing;
mod gesture;
mod opening;
mod swipe;
mod trace;
mod view;

pub use actions::{Change, EditorAction};
use drawing::Drawing;
pub use gesture::Landing;
use gesture::{Gesture, Prospect};
pub use opening::Opening;
use unjam_core::{Direction, Layout, Piece, Puzzle, SheetId, Size, Toy};
pub use view::Tools;

use crate::common::{Condition, Notice, Point, Pointer};
use crate::library::RecentBoards;
use crate::toys::{Board, Edit, presenter};

pub struct Editor {
    toy: Toy,
    /// These are in the order of `Toy::ALL`.
    drawings: Vec<Drawing>,
    /// A notice whose marks stay until the board changes.
    marked: Option<Notice>,
    gesture: Option<Gesture>,
}

impl Editor {
    pub fn new(usual_exit_side: Direction) -> Self {
        let first_drawing = |&toy: &Toy| Drawing::new(Board::new(toy, usual_exit_side));
        let drawings = Toy::ALL.iter().map(first_drawing).collect();
        Self { toy: Toy::default(), drawings, marked: None, gesture: None }
    }

    pub fn drawings(&self) -> &[Drawing] {
        &self.drawings
    }

    pub fn drawing(&self) -> &Drawing {
        &self.drawings[self.toy as usize]
    }

    fn drawing_mut(&mut self) -> &mut Drawing {
        &mut self.drawings[self.toy as usize]
    }

    pub fn board(&self) -> &Board {
        self.drawing().board()
    }

    pub fn marked(&self) -> Option<&Notice> {
        self.marked.as_ref()
    }

    /// `None` unless a finger is dragging.
    pub fn prospect(&self) -> Option<Prospect> {
        let gesture = self.gesture.as_ref().filter(|gesture| gesture.is_drag())?;
        Some(gesture.prospect(self.board()))
    }

    pub(crate) fn press_in_tray(&mut self, point: Point, shape: Size) {
        self.gesture = Some(Gesture::in_tray(shape, point));
    }

    pub(crate) fn is_tapping(&self) -> bool {
        self.gesture.as_ref().is_some_and(|gesture| !gesture.is_drag())
    }

    pub(crate) fn release(&mut self) -> Option<EditorAction> {
        self.gesture.take()?.release(self.board())
    }

    pub(crate) fn deselect(&mut self) {
        self.drawing_mut().deselect();
    }

    /// Leaves the notice's marks on the board, and gives it back to be told.
    fn point_out(&mut self, notice: Notice) -> Notice {
        self.marked.insert(notice).clone()
    }

    /// The board as a puzzle to solve, or else why it is not one.
    pub(crate) fn hand_over(&mut self) -> Result<Puzzle, Notice> {
        self.deselect();
        let (layout, toy) = (self.board().layout.clone(), self.toy);
        if layout.pieces.iter().all(Piece::is_wall) {
            return Err(Notice::EmptyBoard(toy));
        }
        let puzzle = Puzzle::new(layout)
            .map_err(|mut faults| self.point_out(Notice::Fault(faults.swap_remove(0))))?;
        if let Some(piece) = puzzle.stranded_piece() {
            return Err(self.point_out(Notice::Stranded {
                piece,
                why: presenter(toy).why_stranded(&puzzle, piece),
            }));
        }
        match puzzle.parity_fix() {
            Some(fix) => Err(Notice::impossible(fix, puzzle.layout())),
            None if puzzle.is_solved(&puzzle.start()) => Err(Notice::AlreadySolved(toy)),
            None => Ok(puzzle),
        }
    }

    /// Parity needs no search, so it is told as soon as the board is whole, though not of half a
    /// picture, nor in the place of a keypad that is still in use.
    fn parity_notice(&self) -> Option<Notice> {
        let Board { layout, draft, .. } = self.board();
        if draft.jigsaw().is_some() || self.board().has_control(Condition::Typing) {
            return None;
        }
        let puzzle = Puzzle::new(layout.clone()).ok()?;
        Some(Notice::impossible(puzzle.parity_fix()?, layout))
    }

    /// Takes the picture to be finished, or says why it cannot be.
    pub(crate) fn finish_picture(&mut self, recent: &mut RecentBoards) -> Result<(), Notice> {
        let board = self.board();
        let Some(puzzle) =
            board.draft.jigsaw().and_then(|_| Puzzle::new(board.layout.clone()).ok())
        else {
            return Ok(());
        };
        let is_sound = |board: Board| {
            Puzzle::new(board.layout)
                .is_ok_and(|it| it.stranded_piece().is_none() && !it.is_solved(&it.start()))
        };
        match (puzzle.parity_fix(), board.layout.twins()) {
            (None, _) if puzzle.is_solved(&puzzle.start()) => return Err(Notice::PictureUntouched),
            (None, _) if puzzle.stranded_piece().is_some() => {}
            (None, _) => _ = self.act(EditorAction::Edit(Edit::Assemble(false)), recent),
            (Some(_), Some(twins)) if Edit::ExchangeTwins.made_on(board).is_some_and(is_sound) => {
                self.deselect();
                return Err(Notice::MayBeTwins(twins));
            }
            (Some(_), _) => return Err(Notice::CheckPicture),
        }
        Ok(())
    }

    pub(crate) fn forget_sheet(&mut self, gone: SheetId) {
        self.drawings.iter_mut().for_each(|drawing| drawing.forget_sheet(gone));
    }

    pub(crate) fn act(
        &mut self,
        action: EditorAction,
        recent: &mut RecentBoards,
    ) -> Option<Notice> {
        let before = self.board().clone();
        let notice = self.carry_out(action, recent);
        if (&self.board().layout, &self.board().draft) == (&before.layout, &before.draft) {
            return notice;
        }
        self.marked = None;
        recent.follow_edit(&before.layout, self.board());
        notice.or_else(|| self.parity_notice())
    }

    fn carry_out(&mut self, action: EditorAction, recent: &mut RecentBoards) -> Option<Notice> {
        let drawing = self.drawing_mut();
        let edit = match action {
            EditorAction::Edit(edit) => edit,
            EditorAction::ChangeSelected(change) => change.of(drawing.selected()?),
            EditorAction::Key(key) => {
                drawing.selected().map_or(Edit::Type(key), |tile| Edit::Retype(tile, key))
            }
            EditorAction::Step(dimension, by) => {
                // Of a run of sizes, only the board that it began with is worth keeping.
                if !drawing.is_stepping() {
                    recent.put_away(drawing.board());
                }
                return drawing.step(dimension, by);
            }
            EditorAction::Draw(region) => return drawing.draw(region),
            EditorAction::DrawInstead(rect, traced) => {
                let blocks =
                    Edit::adding(traced).made_on(&drawing.board().layout.as_blocks().into());
                let news = drawing.draw(rect.into());
                return blocks.map(|blocks| Notice::OtherShape(Box::new(blocks.layout))).or(news);
            }
            EditorAction::Tap(point) => return drawing.tap(point),
            EditorAction::Arm(tool) => {
                drawing.arm(tool);
                return None;
            }
            EditorAction::ShowColours => {
                drawing.show_colours();
                return None;
            }
            EditorAction::Undo => {
                recent.put_away(&drawing.undo()?);
                return None;
            }
        };
        if matches!(edit, Edit::Clear | Edit::Resize(_) | Edit::SetGaps(_)) {
            recent.put_away(drawing.board());
        }
        drawing.edit(&edit)
    }

    pub(crate) fn show(&mut self, toy: Toy) {
        self.toy = toy;
        self.marked = None;
    }

    /// Puts back a stored board, with no history.
    pub(crate) fn restore(&mut self, board: Board) {
        let toy = board.layout.toy();
        self.drawings[toy as usize] = Drawing::new(board);
    }

    pub(crate) fn has_drawn(&self, layout: &Layout) -> bool {
        self.drawings[layout.toy() as usize].has_been(layout)
    }
}

impl Pointer for Editor {
    fn press(&mut self, point: Point) {
        self.gesture = Some(Gesture::on_board(self.board(), point, self.armed()));
    }

    fn drag(&mut self, point: Point) {
        if let Some(gesture) = &mut self.gesture {
            gesture.move_to(self.drawings[self.toy as usize].board(), point);
        }
    }

    fn let_go(&mut self) {
        self.gesture = None;
    }
}
