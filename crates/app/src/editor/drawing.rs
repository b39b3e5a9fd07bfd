//! One toy's board, its history, and what the user is pointing at.

use unjam_core::{Cell, Layout, Rect, Region, SheetId};

use crate::common::{Notice, Point};
use crate::library::link;
use crate::toys::{Board, Dimension, Edit, Tool};

const LONGEST_HISTORY: usize = 500;
/// A tap this many cells from the middle of a seam is on its button.
const SEAM_REACH: f32 = 0.3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    #[default]
    Nothing,
    /// A tool was tapped, and the next tap on the board uses it.
    Armed(Tool),
    /// A piece has just been swiped in or put in a picture, and may be given a colour or be joined.
    Drawn(usize),
    Selected(usize),
    /// The next colour is for this piece, and then the turn passes to one that has none.
    Colouring(usize),
}

pub struct Drawing {
    board: Board,
    /// The board's link, which every save and every step asks for.
    link: String,
    history: Vec<Former>,
    /// The last change was a tap on a plus or minus button. A run of those is one edit.
    is_stepping: bool,
    focus: Focus,
}

struct Former {
    board: Board,
    /// Another board took its place, where otherwise it was only edited.
    was_replaced: bool,
}

impl Drawing {
    pub(super) fn new(board: Board) -> Self {
        Self {
            link: link::write(&board.layout),
            board,
            history: Vec::new(),
            is_stepping: false,
            focus: Focus::Nothing,
        }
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

    pub fn focus(&self) -> Focus {
        self.focus
    }

    pub fn is_idle(&self) -> bool {
        self.focus == Focus::Nothing
    }

    pub fn selected(&self) -> Option<usize> {
        match self.focus {
            Focus::Drawn(index) | Focus::Selected(index) | Focus::Colouring(index) => Some(index),
            Focus::Nothing | Focus::Armed(_) => None,
        }
    }

    pub(super) fn deselect(&mut self) {
        self.focus = Focus::Nothing;
    }

    pub(super) fn show_colours(&mut self) {
        let first = self.selected().or_else(|| self.next_unpainted(None));
        self.focus = first.or(self.board.layout.target()).map(Focus::Colouring).unwrap_or_default();
    }

    /// The pieces come in reading order, starting after this one.
    fn next_unpainted(&self, after: Option<usize>) -> Option<usize> {
        let pieces = &self.board.layout.pieces;
        let is_due =
            |&index: &usize| pieces[index].colour.is_none() && self.board.can_colour(index);
        let turn = |&index: &usize| {
            (
                after.is_some_and(|after| pieces[index].rect <= pieces[after].rect),
                pieces[index].rect,
            )
        };
        (0..pieces.len()).filter(is_due).min_by_key(turn)
    }

    pub(super) fn arm(&mut self, tool: Tool) {
        match (tool, self.focus) {
            (Tool::Goal(_), Focus::Armed(Tool::Goal(_))) => self.deselect(),
            (Tool::Goal(_), Focus::Selected(piece)) => {
                self.focus = Focus::Armed(Tool::Goal(Some(piece)))
            }
            _ => self.toggle(Focus::Armed(tool)),
        }
    }

    fn toggle(&mut self, focus: Focus) {
        self.focus = if self.focus == focus { Focus::Nothing } else { focus };
    }

    /// Gives what the user must be told of the change.
    pub(super) fn edit(&mut self, edit: &Edit) -> Option<Notice> {
        let focus = match (edit, self.focus) {
            (Edit::Rotate(_) | Edit::Name(..) | Edit::Grow(..), focus) => focus,
            (&Edit::Move(piece, _), _) if self.board.draft.jigsaw().is_some() => {
                Focus::Drawn(piece)
            }
            (Edit::Join(_), _) => self.selected().map(Focus::Drawn).unwrap_or_default(),
            (Edit::Add(_), armed @ Focus::Armed(Tool::Piece(_))) => armed,
            (Edit::AddWall(_) | Edit::AddWalls(_), armed @ Focus::Armed(Tool::Wall)) => armed,
            (Edit::PlaceGoal(..), Focus::Armed(Tool::Goal(_))) => Focus::Armed(Tool::Goal(None)),
            _ => Focus::Nothing,
        };
        let Some(board) = self.turned_back_by(edit).or_else(|| edit.made_on(&self.board)) else {
            // A blocked drop just snaps back.
            return (!matches!(
                edit,
                Edit::Move(..) | Edit::Add(_) | Edit::Type(_) | Edit::Resize(_)
            ))
            .then_some(Notice::NoRoom);
        };
        let news = edit.news(&self.board, &board);
        let was_colouring = matches!(self.focus, Focus::Colouring(_));
        self.change(board, false);
        self.focus = match *edit {
            Edit::Paint(piece, _) if was_colouring => {
                self.next_unpainted(Some(piece)).map(Focus::Colouring).unwrap_or_default()
            }
            _ => focus,
        };
        // A notice would take the palette's place. The star can only have gone to the car just painted.
        if matches!(self.focus, Focus::Colouring(_)) { None } else { news }
    }

    /// Turning a piece again puts it back where it was.
    fn turned_back_by(&self, edit: &Edit) -> Option<Board> {
        let former = &self.history.last().filter(|_| matches!(edit, Edit::Rotate(_)))?.board;
        (edit.made_on(former).as_ref() == Some(&self.board)).then(|| former.clone())
    }

    pub(super) fn is_stepping(&self) -> bool {
        self.is_stepping
    }

    /// Takes a tap on a plus or minus button, and tells of all that the run of them has cost.
    pub(super) fn step(&mut self, dimension: Dimension, by: i32) -> Option<Notice> {
        let first = self.history.last().filter(|_| self.is_stepping);
        let first = first.map_or(&self.board, |former| &former.board).clone();
        let board = dimension.stepped(&first, &self.board, by)?;
        let has_changed = board != first;
        let news = dimension.changed(&self.board, by).news(&first, &board);
        if self.is_stepping {
            self.undo();
        }
        self.change(board, false);
        self.is_stepping = has_changed;
        news.filter(|_| has_changed)
    }

    /// Adds a swiped piece, and offers to colour it.
    pub(super) fn draw(&mut self, region: Region) -> Option<Notice> {
        let (add, index) = (Edit::adding(region), self.board.layout.pieces.len());
        let is_offered = add.made_on(&self.board).is_some_and(|after| after.can_colour(index));
        let news = self.edit(&add);
        if is_offered {
            self.focus = Focus::Drawn(index);
        }
        news
    }

    pub(super) fn replace(&mut self, board: Board) {
        self.change(board, true);
    }

    fn change(&mut self, board: Board, was_replaced: bool) {
        self.deselect();
        self.is_stepping = false;
        if board != self.board {
            let board = self.exchange(board);
            self.history.push(Former { board, was_replaced });
            self.history.drain(..self.history.len().saturating_sub(LONGEST_HISTORY));
        }
    }

    /// Gives the board that goes, if it had come whole from elsewhere.
    pub(super) fn undo(&mut self) -> Option<Board> {
        self.deselect();
        self.is_stepping = false;
        let Former { board, was_replaced } = self.history.pop()?;
        let gone = self.exchange(board);
        was_replaced.then_some(gone)
    }

    /// Whether this layout is the board, or one that Undo leads back to.
    pub(super) fn has_been(&self, layout: &Layout) -> bool {
        let link = link::write(layout);
        let is_alike = |former: &Former| {
            let former = &former.board.layout;
            former.pieces.len() == layout.pieces.len() && link::write(former) == link
        };
        self.link == link || self.history.iter().any(is_alike)
    }

    pub(super) fn forget_sheet(&mut self, gone: SheetId) {
        self.board.forget_sheet(gone);
        self.history.iter_mut().for_each(|former| former.board.forget_sheet(gone));
    }

    fn exchange(&mut self, board: Board) -> Board {
        self.link = link::write(&board.layout);
        std::mem::replace(&mut self.board, board)
    }

    pub(super) fn tap(&mut self, point: Point) -> Option<Notice> {
        let (board, cell) = (&self.board, point.cell());
        let is_on_board = board.layout.size.bounds().contains(cell);
        let tapped = board.piece_under(cell);
        let is_near = |&[first, second]: &[Cell; 2]| {
            Point::centre_of(Rect::spanning(first, second)).distance(point) < SEAM_REACH
        };
        let seam =
            self.selected().and_then(|piece| board.open_seams(piece).into_iter().find(is_near));
        let chosen = self.selected().filter(|_| !matches!(self.focus, Focus::Drawn(_)));
        match self.focus {
            Focus::Armed(Tool::Exit) => return self.edit(&Edit::MoveExit(board.exit_near(point))),
            Focus::Armed(Tool::Parking) => {
                return self.edit(&Edit::SetParking(board.parking_near(point)));
            }
            _ if let Some(seam) = seam => return self.edit(&Edit::Join(seam)),
            Focus::Armed(Tool::Wall) if is_on_board && tapped.is_none() => {
                return self.edit(&Edit::AddWall(cell));
            }
            Focus::Armed(Tool::Piece(shape)) if is_on_board && tapped.is_none() => {
                let add = shape.covering(cell).map(Edit::Add).find(|add| add.fits(board));
                return add.map_or(Some(Notice::NoRoom), |add| self.edit(&add));
            }
            Focus::Armed(Tool::Goal(Some(piece))) if is_on_board => {
                let place = goal_near(board, piece, point);
                return place.map_or(Some(Notice::NoRoom), |edit| self.edit(&edit));
            }
            Focus::Armed(Tool::Goal(_)) => {
                self.focus = Focus::Armed(Tool::Goal(
                    tapped.filter(|&piece| !board.layout.pieces[piece].is_wall()),
                ))
            }
            Focus::Colouring(_) if let Some(piece) = tapped.filter(|&it| board.can_colour(it)) => {
                self.toggle(Focus::Colouring(piece))
            }
            _ if let Some(doubt) = board.doubt_at(cell) => {
                // Selecting a piece with no controls would invite a change that is not wanted.
                let selected = tapped.filter(|&piece| !board.piece_controls(piece).is_empty());
                self.edit(&Edit::Confirm(doubt));
                self.focus = selected.map(Focus::Selected).unwrap_or_default();
            }
            _ if is_on_board && let Some(edit) = board.draft.tap(&board.shown(), cell, chosen) => {
                return self.edit(&edit);
            }
            _ if let Some(piece) = tapped => self.toggle(Focus::Selected(piece)),
            _ => self.deselect(),
        }
        None
    }
}

/// Puts a piece's goal over the tapped cell, with the middle of its cells as near the tap as can be.
/// The middle of the rectangle around an L is no guide, since it lies beside the piece.
fn goal_near(board: &Board, piece: usize, tap: Point) -> Option<Edit> {
    let own = board.layout.pieces[piece].region();
    let places = own.rect.size().covering(tap.cell()).map(|rect| own.moved_to(rect.origin()));
    let spread = |place: &Region| -> f32 {
        place.cells().map(|cell| Point::centre_of(cell.rect()).distance(tap).powi(2)).sum()
    };
    let edit = |place: &Region| Edit::PlaceGoal(piece, Some(place.origin()));
    let fitting = places.filter(|place| place.contains(tap.cell()) && edit(place).fits(board));
    fitting.min_by(|first, second| spread(first).total_cmp(&spread(second))).as_ref().map(edit)
}
