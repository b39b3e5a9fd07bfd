//! Brings another board into the editor, and keeps the one that it replaces.

use unjam_core::Layout;

use super::Editor;
use crate::common::Notice;
use crate::library::{Import, RecentBoard, RecentBoards, identity, link, looks};
use crate::toys::Board;

/// Something that brings another board into the editor.
#[derive(Clone, Debug, PartialEq)]
pub enum Opening {
    Import(Import),
    /// It comes from a picture, or from the recent boards.
    Board(Board),
    /// The part of an address after `#`, and what it holds.
    Link(String, Import),
    /// The same part, where the page wrote it itself and the browser has reloaded or gone back to it.
    OwnAddress(String),
}

/// What came of an opening.
#[derive(Default)]
pub struct Opened {
    pub shows_board: bool,
    /// It was a link to the very board that the editor has.
    pub is_present: bool,
    pub notice: Option<Notice>,
}

impl Editor {
    pub(crate) fn open(&mut self, opening: Opening, recent: &mut RecentBoards) -> Opened {
        let mut opened = self.take_in(opening, recent);
        if opened.shows_board {
            opened.notice = opened.notice.or_else(|| self.parity_notice());
        }
        opened
    }

    fn take_in(&mut self, opening: Opening, recent: &mut RecentBoards) -> Opened {
        let notice = match opening {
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
                return Opened { is_present: true, ..Opened::default() };
            }
            Opening::Link(_, import) => return self.open_link(import, recent),
            Opening::OwnAddress(fragment) => return self.return_to(&fragment, recent),
        };
        Opened { shows_board: true, notice, is_present: false }
    }

    /// Replaces a toy's board, as one edit.
    pub(crate) fn put(&mut self, board: Board, recent: &mut RecentBoards) {
        self.show(board.layout.toy());
        recent.put_away(self.board());
        self.drawing_mut().replace(board);
    }

    fn import(&mut self, Import { layout, trouble }: Import, recent: &mut RecentBoards) -> Opened {
        let Some(layout) = layout else {
            return Opened { shows_board: false, notice: trouble, is_present: false };
        };
        self.put(layout.into(), recent);
        Opened {
            shows_board: true,
            notice: trouble.map(|notice| self.point_out(notice)),
            is_present: false,
        }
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
            return Opened { shows_board: false, notice: other_looks, is_present: true };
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
        Opened { shows_board: true, notice: None, is_present: false }
    }
}
