//! The editor: a board for each toy, and the finger on it.

mod actions;
mod drawing;
mod gesture;
mod looks;
mod swipe;

pub use actions::{Change, EditorAction, Opening};
use drawing::Drawing;
pub use drawing::Focus;
pub use gesture::Landing;
use gesture::{Gesture, Prospect};
use unjam_core::{Direction, Layout, Toy};

use crate::common::{Notice, Point};
use crate::library::{Import, RecentBoard, RecentBoards, identity, link};
use crate::toys::{Board, Edit, Tool};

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

    pub(crate) fn act(
        &mut self,
        action: EditorAction,
        recent: &mut RecentBoards,
    ) -> Option<Notice> {
        let before = self.board().layout.clone();
        let notice = self.carry_out(action, recent);
        if self.board().layout != before {
            self.marked = None;
        }
        notice
    }

    fn carry_out(&mut self, action: EditorAction, recent: &mut RecentBoards) -> Option<Notice> {
        let drawing = self.drawing_mut();
        let edit = match action {
            EditorAction::Edit(edit) => edit,
            EditorAction::ChangeSelected(change) => change.of(drawing.selected()?),
            EditorAction::Step(dimension, by) => {
                // Of a run of sizes, only the board that it began with is worth keeping.
                if !drawing.is_stepping() {
                    recent.put_away(drawing.board());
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
                recent.put_away(&drawing.undo()?);
                return None;
            }
        };
        if matches!(edit, Edit::Clear | Edit::Resize(_) | Edit::SetGaps(_)) {
            recent.put_away(drawing.board());
        }
        drawing.edit(&edit)
    }

    pub(crate) fn open(&mut self, opening: Opening, recent: &mut RecentBoards) -> Opened {
        let notice = match opening {
            Opening::Toy(toy) => {
                self.show(toy);
                None
            }
            Opening::Import(mut import) => {
                let other_looks =
                    import.layout.as_mut().and_then(|layout| self.keep_looks(layout, recent));
                import.trouble = import.trouble.or(other_looks);
                return self.import(import, recent);
            }
            Opening::Board(mut board) => {
                let other_looks = self.keep_looks(&mut board.layout, recent);
                let doubtful = (!board.doubts.is_empty()).then_some(Notice::Doubtful);
                self.put(board, recent);
                other_looks.or(doubtful)
            }
            Opening::Link(fragment, _) if fragment == self.drawing().link() => {
                return Opened::default();
            }
            Opening::Link(_, import) => return self.open_link(import, recent),
            Opening::OwnAddress(fragment) => return self.return_to(&fragment, recent),
        };
        Opened { shows_board: true, notice }
    }

    pub(crate) fn show(&mut self, toy: Toy) {
        self.toy = toy;
        self.marked = None;
    }

    /// Replaces a toy's board, as one edit.
    fn put(&mut self, board: Board, recent: &mut RecentBoards) {
        self.show(board.layout.toy());
        recent.put_away(self.board());
        self.drawing_mut().replace(board);
    }

    fn import(&mut self, Import { layout, trouble }: Import, recent: &mut RecentBoards) -> Opened {
        let Some(layout) = layout else { return Opened { shows_board: false, notice: trouble } };
        self.put(layout.into(), recent);
        Opened { shows_board: true, notice: trouble.map(|notice| self.point_out(notice)) }
    }

    /// Gives a layout the looks that the user knows it by, and a notice if it came with others.
    fn keep_looks(&self, layout: &mut Layout, recent: &RecentBoards) -> Option<Notice> {
        let drawn = self.drawings[layout.toy() as usize].board();
        let is_drawn = identity(&drawn.layout) == identity(layout);
        let known = if is_drawn { drawn } else { recent.find(layout).map(RecentBoard::board)? };
        let as_it_came = layout.clone();
        looks::keep_known(layout, &known.layout).then(|| Notice::OtherLooks(Box::new(as_it_came)))
    }

    fn open_link(&mut self, mut import: Import, recent: &mut RecentBoards) -> Opened {
        let Some(layout) = &mut import.layout else { return self.import(import, recent) };
        let other_looks = self.keep_looks(layout, recent);
        let former = &self.drawings[layout.toy() as usize];
        let is_same_puzzle = identity(&former.board().layout) == identity(layout);
        let is_showing = layout.toy() == self.toy && former.link() == link::write(layout);
        if is_showing && import.trouble.is_none() {
            return Opened { shows_board: false, notice: other_looks };
        }
        import.trouble = import.trouble.or(other_looks);
        let displaces_own = !is_same_puzzle && !former.board().is_blank();
        let mut opened = self.import(import, recent);
        if displaces_own {
            opened.notice.get_or_insert(Notice::Replaced);
        }
        opened
    }

    /// Brings back the board that this tab had, whatever another tab has stored since.
    fn return_to(&mut self, fragment: &str, recent: &mut RecentBoards) -> Opened {
        let layout = link::layout(fragment).filter(|_| fragment != self.drawing().link());
        let Some(layout) = layout else { return Opened::default() };
        if self.drawings[layout.toy() as usize].link() == fragment {
            self.show(layout.toy());
        } else {
            let kept = recent.find(&layout).filter(|kept| kept.link() == fragment);
            self.put(kept.map_or(layout.into(), |kept| kept.board().clone()), recent);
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
