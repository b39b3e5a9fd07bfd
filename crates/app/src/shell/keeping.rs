//! Keeps the library and its faces on the device, and says when that fails.

use std::rc::Rc;
use std::task::Waker;

use unjam_core::Toy;

use super::notices::Notices;
use crate::common::{Notice, RestoreReport};
use crate::library::{Item, Library};
use crate::storage::{AtlasStore, BackupError, Faces, Route, Session, Storage, Store, read_backup};

pub struct Keeping {
    storage: Storage,
    faces: Faces,
    /// It is told once the backup's records and faces have been written, or have failed to be.
    restoring: Option<RestoreReport>,
    /// The last backup's records of boards that have been deleted here.
    left_out: Vec<Item>,
}

impl Keeping {
    /// Fills the library and its desk, and gives where the last visit ended.
    pub fn open(
        store: Rc<dyn Store>,
        atlases: Rc<dyn AtlasStore>,
        seed: u64,
        library: &mut Library,
        notices: &mut Notices,
    ) -> (Self, Route) {
        let (storage, Session { toy, child, boards, route }, trouble) =
            Storage::open(store, library, seed);
        boards.into_iter().for_each(|board| library.put_on_desk_if_free(board));
        library.choose_toy(toy);
        library.choose_child(child);
        trouble.into_iter().for_each(|notice| notices.warn(notice));
        (Self { storage, faces: Faces::new(atlases), restoring: None, left_out: Vec::new() }, route)
    }

    pub fn is_empty(&self) -> bool {
        self.storage.is_empty()
    }

    /// Gives whether another tab had saved anything.
    pub fn sync(&mut self, library: &mut Library, notices: &mut Notices) -> bool {
        let Some(warnings) = self.storage.sync(library) else { return false };
        warnings.into_iter().for_each(|notice| notices.warn(notice));
        true
    }

    pub fn save(
        &mut self,
        route: Route,
        waker: &Waker,
        library: &mut Library,
        notices: &mut Notices,
    ) {
        let boards =
            Toy::ALL.iter().map(|&toy| library.id_at_hand(toy)).filter(|&id| library.is_stored(id));
        let session =
            Session { toy: library.toy(), child: library.child(), boards: boards.collect(), route };
        if let Some(notice) = self.storage.save(library, session) {
            notices.warn(notice);
        }
        let is_all_stored = self.storage.is_up_to_date(library);
        // Storage that cannot be read looks empty, and its boards may still wear faces.
        let may_remove = is_all_stored && !self.storage.is_empty();
        self.faces.follow(library.atlases(), may_remove, library.now());
        let Some(faces) = self.faces.poll(waker, library.now()) else { return };
        let was_whole = library.showable(library.layout()) == *library.layout();
        let lacks_faces = faces.has_failed || !faces.missing.is_empty();
        library.set_missing_atlases(faces.missing);
        if let Some(report) = self.restoring.take() {
            notices.tell(Notice::Restored(RestoreReport {
                is_unsaved: !is_all_stored,
                lacks_faces,
                ..report
            }));
        } else if was_whole && library.showable(library.layout()) != *library.layout() {
            notices.warn(Notice::FacesMissing);
        } else if faces.has_failed && !faces.is_retry {
            notices.warn(Notice::FacesNotSaved);
        }
    }

    /// On Home, a toy with nothing at hand gets its latest board, so that Continue leads there.
    pub fn restore(
        &mut self,
        text: &str,
        is_at_home: bool,
        library: &mut Library,
        notices: &mut Notices,
    ) {
        let backup = match read_backup(text) {
            Ok(backup) => backup,
            Err(BackupError::Newer) => return notices.tell(Notice::NewerBackup),
            Err(BackupError::NotABackup) => return notices.tell(Notice::NotABackup),
        };
        let listed = library.listed().len();
        self.left_out = library.restore(backup.items);
        if is_at_home {
            library.fill_desk_with_latest();
        }
        let deleted_here =
            self.left_out.iter().filter(|item| matches!(item, Item::Board(..))).count();
        self.report(
            library,
            listed,
            RestoreReport {
                deleted_here,
                is_damaged: backup.is_damaged,
                ..RestoreReport::default()
            },
        );
    }

    pub fn restore_deleted(&mut self, library: &mut Library) {
        let listed = library.listed().len();
        library.restore_deleted(std::mem::take(&mut self.left_out));
        self.report(library, listed, RestoreReport::default());
    }

    fn report(&mut self, library: &Library, listed_before: usize, report: RestoreReport) {
        let added = library.listed().len().saturating_sub(listed_before);
        self.restoring = Some(RestoreReport { added, ..report });
        self.faces.ask_again();
    }
}
