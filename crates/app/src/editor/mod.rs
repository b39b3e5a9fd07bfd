//! The editor: a board for each toy, and the finger on it.

mod actions;
mod drawing;
mod gesture;
mod looks;
mod swipe;

pub use actions::{Change, EditorAction, Opening};
pub use drawing::{Drawing, Focus};
use gesture::Gesture;
pub use gesture::{Landing, Prospect};
use unjam_core::{Direction, Layout, Toy};

use crate::board::Board;
use crate::edit::Edit;
use crate::finger::Point;
use crate::import::Import;
use crate::link;
use crate::notice::Notice;
use crate::shelf::{self, Kept, Shelf};
use crate::toy::Tool;

pub struct Editor {
    toy: Toy,
    /// In the order of the toys.
    drawings: Vec<Drawing>,
    /// A notice whose marks stay until the board changes.
    marked: Option<Notice>,
    gesture: Option<Gesture>,
}

/// What came of an opening.
#[derive(Default, PartialEq)]
pub struct Opened {
    pub shows_board: bool,
    pub notice: Option<Notice>,
}

impl Editor {
    pub fn new(usual_exit_side: Direction) -> Self {
        let first_drawing = |&toy: &Toy| {
            let mut board = Board::new(toy);
            let is_elsewhere =
                |layout: &Layout| layout.exit().is_some_and(|exit| exit.side != usual_exit_side);
            while board.editing().has_free_target && is_elsewhere(&board.layout) {
                board.layout.turn();
            }
            Drawing::new(board)
        };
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

    pub(crate) fn press(&mut self, point: Point, tool: Option<Tool>) {
        self.gesture = Some(match tool {
            Some(tool) => Gesture::in_tray(tool, point),
            None => Gesture::on_board(self.board(), point),
        });
    }

    pub(crate) fn drag(&mut self, point: Point) {
        if let Some(gesture) = &mut self.gesture {
            gesture.move_to(self.drawings[self.toy as usize].board(), point);
        }
    }

    pub(crate) fn is_tapping(&self) -> bool {
        self.gesture.as_ref().is_some_and(|gesture| !gesture.is_drag())
    }

    pub(crate) fn release(&mut self) -> Option<EditorAction> {
        self.gesture.take()?.release(self.board())
    }

    pub(crate) fn let_go(&mut self) {
        self.gesture = None;
    }

    pub(crate) fn deselect(&mut self) {
        self.drawing_mut().deselect();
    }

    /// Leaves the notice's marks on the board, and gives it back to be told.
    pub(crate) fn point_out(&mut self, notice: Notice) -> Notice {
        self.marked.insert(notice).clone()
    }

    pub(crate) fn act(&mut self, action: EditorAction, shelf: &mut Shelf) -> Option<Notice> {
        let before = self.board().layout.clone();
        let notice = self.carry_out(action, shelf);
        if self.board().layout != before {
            self.marked = None;
        }
        notice
    }

    fn carry_out(&mut self, action: EditorAction, shelf: &mut Shelf) -> Option<Notice> {
        let drawing = self.drawing_mut();
        let edit = match action {
            EditorAction::Edit(edit) => edit,
            EditorAction::ChangeSelected(change) => change.of(drawing.selected()?),
            EditorAction::Step(dimension, by) => {
                // Of a run of sizes, only the board that it began with is worth keeping.
                if !drawing.is_stepping() {
                    shelf.put_away(drawing.board());
                }
                return drawing.step(dimension, by);
            }
            EditorAction::Draw(rect) => return drawing.draw(rect),
            EditorAction::Tap(point) => return drawing.tap(point),
            EditorAction::Arm(tool) => {
                drawing.arm(tool);
                return None;
            }
            EditorAction::Sketch => {
                drawing.sketch();
                return None;
            }
            EditorAction::ShowColours => {
                drawing.show_colours();
                return None;
            }
            EditorAction::Undo => {
                shelf.put_away(&drawing.undo()?);
                return None;
            }
        };
        if matches!(edit, Edit::Clear | Edit::Resize(_) | Edit::SetGaps(_)) {
            shelf.put_away(drawing.board());
        }
        drawing.edit(&edit)
    }

    pub(crate) fn open(&mut self, opening: Opening, shelf: &mut Shelf) -> Opened {
        let notice = match opening {
            Opening::Toy(toy) => {
                self.show(toy);
                None
            }
            Opening::Import(mut import) => {
                let other_looks =
                    import.layout.as_mut().and_then(|layout| self.keep_looks(layout, shelf));
                import.trouble = import.trouble.or(other_looks);
                return self.import(import, shelf);
            }
            Opening::Board(mut board) => {
                let other_looks = self.keep_looks(&mut board.layout, shelf);
                let doubtful = (!board.doubts.is_empty()).then_some(Notice::Doubtful);
                self.put(board, shelf);
                other_looks.or(doubtful)
            }
            Opening::Link(fragment, _) if fragment == self.drawing().link() => {
                return Opened::default();
            }
            Opening::Link(_, import) => return self.open_link(import, shelf),
            Opening::OwnAddress(fragment) => return self.return_to(&fragment, shelf),
        };
        Opened { shows_board: true, notice }
    }

    pub(crate) fn show(&mut self, toy: Toy) {
        self.toy = toy;
        self.marked = None;
    }

    /// Replaces a toy's board, as one edit.
    fn put(&mut self, board: Board, shelf: &mut Shelf) {
        self.show(board.layout.toy());
        shelf.put_away(self.board());
        self.drawing_mut().replace(board);
    }

    fn import(&mut self, Import { layout, trouble }: Import, shelf: &mut Shelf) -> Opened {
        let Some(layout) = layout else { return Opened { shows_board: false, notice: trouble } };
        self.put(layout.into(), shelf);
        Opened { shows_board: true, notice: trouble.map(|notice| self.point_out(notice)) }
    }

    /// Gives a layout the looks that the user knows it by, and a notice if it came with others.
    fn keep_looks(&self, layout: &mut Layout, shelf: &Shelf) -> Option<Notice> {
        let drawn = self.drawings[layout.toy() as usize].board();
        let is_drawn = shelf::identity(&drawn.layout) == shelf::identity(layout);
        let known = if is_drawn { drawn } else { shelf.find(layout).map(Kept::board)? };
        let as_it_came = layout.clone();
        looks::keep_known(layout, &known.layout).then(|| Notice::OtherLooks(Box::new(as_it_came)))
    }

    fn open_link(&mut self, mut import: Import, shelf: &mut Shelf) -> Opened {
        let Some(layout) = &mut import.layout else { return self.import(import, shelf) };
        let other_looks = self.keep_looks(layout, shelf);
        let former = &self.drawings[layout.toy() as usize];
        let is_same_puzzle = shelf::identity(&former.board().layout) == shelf::identity(layout);
        let is_showing = layout.toy() == self.toy && former.link() == link::write(layout);
        if is_showing && import.trouble.is_none() {
            return Opened { shows_board: false, notice: other_looks };
        }
        import.trouble = import.trouble.or(other_looks);
        let displaces_own = !is_same_puzzle && !former.board().is_blank();
        let mut opened = self.import(import, shelf);
        if displaces_own {
            opened.notice.get_or_insert(Notice::Replaced);
        }
        opened
    }

    /// Brings back the board that this tab had, whatever another tab has stored since.
    fn return_to(&mut self, fragment: &str, shelf: &mut Shelf) -> Opened {
        let layout = link::layout(fragment).filter(|_| fragment != self.drawing().link());
        let Some(layout) = layout else { return Opened::default() };
        if self.drawings[layout.toy() as usize].link() == fragment {
            self.show(layout.toy());
        } else {
            let kept = shelf.find(&layout).filter(|kept| kept.link() == fragment);
            self.put(kept.map_or(layout.into(), |kept| kept.board().clone()), shelf);
        }
        Opened { shows_board: true, notice: None }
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
