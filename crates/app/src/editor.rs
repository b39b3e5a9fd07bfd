//! One toy's board, its history, and what the user is pointing at.

use unjam_core::{Cell, Rect, Size, Toy};

use crate::{Board, Edit, Point, link};

const LONGEST_HISTORY: usize = 500;

/// Something in the tray.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Piece(Size),
    Exit,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Focus {
    #[default]
    Nothing,
    /// A tool was tapped, and the next tap on the board uses it.
    Armed(Tool),
    Selected(usize),
    Colouring(usize),
}

pub struct Editor {
    board: Board,
    /// The board's link, which every save and every step asks for.
    link: String,
    history: Vec<Board>,
    pub(crate) focus: Focus,
}

/// The edit asked for has no room on the board.
pub(crate) struct NoRoom;

impl Editor {
    pub(crate) fn new(board: Board) -> Self {
        Self { link: link::write(&board.layout), board, history: Vec::new(), focus: Focus::Nothing }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn link(&self) -> &str {
        &self.link
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    pub fn selected(&self) -> Option<usize> {
        match self.focus {
            Focus::Selected(index) | Focus::Colouring(index) => Some(index),
            Focus::Nothing | Focus::Armed(_) => None,
        }
    }

    pub fn armed(&self) -> Option<Tool> {
        if let Focus::Armed(tool) = self.focus { Some(tool) } else { None }
    }

    pub(crate) fn edit(&mut self, edit: &Edit) -> Result<(), NoRoom> {
        if matches!(*edit, Edit::Resize(size) if self.has_just_shrunk_from(size)) {
            self.undo();
            return Ok(());
        }
        let focus = match (edit, self.focus) {
            (Edit::Rotate(_) | Edit::Name(..), focus) => focus,
            (Edit::Add(_), armed @ Focus::Armed(Tool::Piece(_))) => armed,
            _ => Focus::Nothing,
        };
        self.replace(self.board.edited(edit).ok_or(NoRoom)?);
        self.focus = focus;
        Ok(())
    }

    /// If so, growing again brings back the pieces that were cut off.
    fn has_just_shrunk_from(&self, size: Size) -> bool {
        let shrink = Edit::Resize(self.board.layout.size);
        self.history.last().is_some_and(|former| {
            former.layout.size == size
                && former.layout.pieces.len() > self.board.layout.pieces.len()
                && former.edited(&shrink).as_ref() == Some(&self.board)
        })
    }

    /// Adds a swiped piece, and offers to colour it.
    pub(crate) fn draw(&mut self, rect: Rect) -> Result<(), NoRoom> {
        self.edit(&Edit::Add(rect))?;
        self.focus = match self.board.layout.toy {
            Toy::Cars => Focus::Colouring(self.board.layout.pieces.len() - 1),
            Toy::Swap | Toy::Klotski => Focus::Nothing,
        };
        Ok(())
    }

    pub(crate) fn replace(&mut self, board: Board) {
        self.focus = Focus::Nothing;
        if board != self.board {
            let former = self.exchange(board);
            self.history.push(former);
            self.history.drain(..self.history.len().saturating_sub(LONGEST_HISTORY));
        }
    }

    pub(crate) fn undo(&mut self) {
        self.focus = Focus::Nothing;
        if let Some(board) = self.history.pop() {
            self.exchange(board);
        }
    }

    fn exchange(&mut self, board: Board) -> Board {
        self.link = link::write(&board.layout);
        std::mem::replace(&mut self.board, board)
    }

    pub(crate) fn arm(&mut self, tool: Tool) {
        self.focus = if self.armed() == Some(tool) { Focus::Nothing } else { Focus::Armed(tool) };
    }

    pub(crate) fn tap(&mut self, point: Point) -> Result<(), NoRoom> {
        let (layout, cell) = (&self.board.layout, point.cell());
        let is_on_board = layout.size.bounds().contains(cell);
        let edit = match (self.focus, layout.piece_at(cell)) {
            (Focus::Armed(Tool::Exit), _) => Edit::MoveExit(self.board.exit_near(point)),
            (Focus::Selected(index), tapped)
                if layout.toy == Toy::Swap && tapped != Some(index) =>
            {
                Edit::Move(
                    index,
                    if is_on_board { cell } else { layout.pieces[index].rect.origin() },
                )
            }
            (Focus::Armed(Tool::Piece(shape)), None) if is_on_board => {
                Edit::Add(self.room_covering(shape, cell).ok_or(NoRoom)?)
            }
            (Focus::Nothing, None) if is_on_board && layout.toy == Toy::Klotski => {
                Edit::Add(Size::new(1, 1).at(cell))
            }
            (focus, tapped) => {
                let selection = tapped.map(Focus::Selected).filter(|&it| it != focus);
                self.focus = selection.unwrap_or_default();
                return Ok(());
            }
        };
        self.edit(&edit)
    }

    /// A piece starts at the tapped cell if it can, and otherwise covers it.
    fn room_covering(&self, shape: Size, cell: Cell) -> Option<Rect> {
        let offsets = shape.bounds().cells();
        let mut rects = offsets.map(|it| shape.at(Cell::new(cell.row - it.row, cell.col - it.col)));
        rects.find(|&rect| self.board.edited(&Edit::Add(rect)).is_some())
    }
}
