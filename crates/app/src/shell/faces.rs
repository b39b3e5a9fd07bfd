//! Says which sheets of faces the page must keep, and does without those that it has lost.

use unjam_core::{Layout, SheetId};

use super::app::App;
use crate::player::Resume;
use crate::toys::{Board, presenter};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FaceAction {
    /// The device does not have this sheet.
    Missing(SheetId),
    /// The tiles of games wear this picture from now on, or their numbers.
    PlayWith(Option<SheetId>),
}

impl App {
    /// The sheets that stored data speaks of. One may come more than once.
    pub fn kept_sheets(&self) -> Vec<SheetId> {
        let drawn = self.editor.drawings().iter().map(|drawing| drawing.board());
        let boards = drawn.chain(self.recent.all().iter().map(|kept| kept.board()));
        let mut sheets = Vec::from_iter(
            boards.flat_map(|board| board.layout.sheets()).chain(self.settings.own_picture),
        );
        sheets.dedup();
        sheets
    }

    /// Whether the live camera can follow this board. No toy wears a picture from the gallery.
    pub fn is_readable(&self, layout: &Layout) -> bool {
        presenter(layout.toy()).is_readable(layout)
            && layout.sheets().all(|sheet| self.settings.own_picture != Some(sheet))
    }

    pub(super) fn take_face_action(&mut self, action: FaceAction) {
        match action {
            FaceAction::Missing(sheet) => self.forget_sheet(sheet),
            FaceAction::PlayWith(picture) => {
                let former = std::mem::replace(&mut self.settings.own_picture, picture);
                former
                    .filter(|_| former != picture)
                    .into_iter()
                    .for_each(|it| self.forget_sheet(it));
                let mut layout = self.layout().clone();
                self.dress_for_play(&mut layout);
                self.editor.restore(Board::from(layout));
                self.show_faces();
            }
        }
    }

    pub(super) fn dress_for_play(&self, layout: &mut Layout) {
        if layout.rules().can_wear_picture() {
            layout.wear(self.settings.own_picture);
        }
    }

    /// A board that has been deleted takes its faces along, though the editor still shows it.
    pub(super) fn forget_deleted_faces(&mut self, deleted: &Layout) {
        let is_kept = |sheet| {
            self.settings.own_picture == Some(sheet)
                || self
                    .recent
                    .all()
                    .iter()
                    .any(|kept| kept.board().layout.sheets().any(|it| it == sheet))
        };
        for sheet in Vec::from_iter(deleted.sheets().filter(|&sheet| !is_kept(sheet))) {
            self.forget_sheet(sheet);
        }
    }

    fn forget_sheet(&mut self, gone: SheetId) {
        let is_showing = self.layout().sheets().any(|sheet| sheet == gone);
        self.settings.own_picture.take_if(|sheet| *sheet == gone);
        self.editor.forget_sheet(gone);
        self.recent.forget_sheet(gone);
        if is_showing {
            self.show_faces();
        }
    }

    /// The player has a layout of its own, which must follow the editor's.
    fn show_faces(&mut self) {
        if self.playing().is_some() {
            self.resume(Resume::Latest);
        }
    }
}
