//! Makes an edit in the library, and says what the user must be told of it.

use super::Editor;
use crate::common::{Loss, Notice};
use crate::library::{Former, Library};
use crate::toys::{Board, Dimension, Edit, Focus, Reaction, TileEdit};

impl Editor {
    pub(super) fn react(
        &mut self,
        Reaction { edit, focus, notice }: Reaction,
        library: &mut Library,
    ) -> Option<Notice> {
        let Some(edit) = edit else {
            self.focus = focus;
            return notice;
        };
        let Some(board) = turned_back_by(&edit, library).or_else(|| edit.made_on(&self.seen).ok())
        else {
            // A blocked drop just snaps back.
            let is_silent = matches!(
                edit,
                Edit::Move(..) | Edit::Add(_) | Edit::Resize(_) | Edit::Tiles(TileEdit::Type(_))
            );
            return (!is_silent).then_some(Notice::NoRoom);
        };
        let news = edit.news(&self.seen, &board);
        // Drawing a toy's one big piece again moves it, and so leaves no new piece to point at.
        let is_there = focus.piece().is_none_or(|piece| piece < board.layout.pieces.len());
        self.focus = if is_there { focus } else { Focus::Nothing };
        self.is_stepping = false;
        let former = former_after(&edit, &self.seen, &board);
        library.edit(board, former);
        // The exit goes with a target that is still being put in its place.
        if matches!((self.focus, &edit), (Focus::Placed(_), Edit::Rotate(_))) {
            return None;
        }
        // A notice would take the palette's room. The star can only have gone to the car just painted.
        if matches!(self.focus, Focus::Colouring(_)) { None } else { notice.or(news) }
    }

    /// Takes a tap on a plus or minus button, and tells of all that the run of them has cost.
    pub(super) fn step(
        &mut self,
        dimension: Dimension,
        by: i32,
        library: &mut Library,
    ) -> Option<Notice> {
        let first = match library.before_last_edit() {
            Some(first) if self.is_stepping => first.clone(),
            _ => self.seen.clone(),
        };
        let edit = dimension.changed(&self.seen, by)?;
        let board = dimension.stepped(&first, &self.seen, by).ok()?;
        if self.is_stepping {
            library.undo();
        }
        (self.focus, self.is_stepping) = (Focus::Nothing, board != first);
        let news = if self.is_stepping { edit.news(&first, &board) } else { None };
        let former = former_after(&edit, &first, &board);
        library.edit(board, former);
        news
    }
}

/// Turning a piece again puts it back where it was.
fn turned_back_by(edit: &Edit, library: &Library) -> Option<Board> {
    let former = library.before_last_edit()?;
    let is_repeat =
        matches!(edit, Edit::Rotate(_)) && edit.made_on(former).as_ref() == Ok(library.board());
    is_repeat.then(|| former.clone())
}

fn former_after(edit: &Edit, before: &Board, after: &Board) -> Former {
    match edit.loss(before, after) {
        _ if *edit == Edit::Turn => Former::Turned,
        None | Some(Loss::Piece) => Former::Superseded,
        Some(_) => Former::Kept,
    }
}
