//! Finding, naming and deleting boards.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use unjam_core::{AtlasId, Layout};

use super::Library;
use super::attempt::Origin;
use super::board::SavedBoard;
use super::record::{Item, Key, Record};
use crate::common::{BoardId, Time};
use crate::toys::presenter;

/// All that went with a deleted board, so that Undo can bring it back.
pub struct DeletedBoard {
    id: BoardId,
    pub board: SavedBoard,
    attempts: Vec<Item>,
    was_on_desk: bool,
}

impl Library {
    pub fn saved(&self, id: BoardId) -> Option<&SavedBoard> {
        Some(&self.boards.get(&id)?.value)
    }

    /// The blank board that a toy starts with is not, since any visit can make the same.
    pub fn is_stored(&self, id: BoardId) -> bool {
        self.boards.get(&id).is_some_and(|record| record.time > 0)
    }

    pub fn is_deleted(&self, id: BoardId) -> bool {
        self.deletions.contains_key(&id)
    }

    pub fn has_deleted_any(&self) -> bool {
        !self.deletions.is_empty()
    }

    /// Whether Scan can read a board like this.
    pub fn is_readable(&self, layout: &Layout) -> bool {
        presenter(layout.toy()).is_readable(layout) && self.can_be_followed(layout)
    }

    /// No real toy wears a picture from the gallery.
    pub fn can_be_followed(&self, layout: &Layout) -> bool {
        layout.atlases().all(|atlas| self.settings.own_picture != Some(atlas))
    }

    /// When the board, or any attempt at it, last changed.
    pub fn last_used(&self, id: BoardId) -> Time {
        let attempts = self.attempt_records(id).map(|(_, record)| record.time);
        attempts.chain(self.boards.get(&id).map(|record| record.time)).max().unwrap_or_default()
    }

    /// Whether the app could not give it again, as it could a blank board or an example.
    pub fn is_worth_keeping(&self, id: BoardId) -> bool {
        let has_attempts = self.attempt_records(id).next().is_some();
        has_attempts
            || self.saved(id).is_some_and(|it| it.is_labelled() || it.board().is_users_own())
    }

    /// The boards of Mine. The chosen toy's cards come first, in order, and then the rest, latest first.
    pub fn listed(&self) -> Vec<BoardId> {
        let mut ids = Vec::from_iter(self.boards.keys().copied().filter(|&id| self.is_listed(id)));
        let card = |id| self.saved(id).filter(|it| it.layout().toy() == self.toy())?.card();
        ids.sort_by_cached_key(|&id| (card(id).unwrap_or(u16::MAX), Reverse(self.last_used(id))));
        ids
    }

    /// The path lists its own puzzles. But it opens only one game of each, so any other that is
    /// under way, as a backup may bring, must be found here.
    fn is_listed(&self, id: BoardId) -> bool {
        let Some(saved) = self.saved(id) else { return false };
        if saved.is_miscopy() && !self.desk.holds(id) {
            return false;
        }
        let mut games = self.attempts_of(id).filter_map(|(own, it)| Some((own, it, it.game()?)));
        let Some(origin @ Origin::Path(_)) = games.clone().next().map(|(.., game)| game.origin)
        else {
            return self.is_worth_keeping(id);
        };
        let opened_by_path =
            |child| self.unfinished_game(child, saved.layout().toy(), |it| it.origin == origin);
        saved.is_labelled()
            || games.any(|(own, attempt, game)| {
                !attempt.is_finished
                    && !attempt.is_untouched()
                    && Some(own) != opened_by_path(game.child)
            })
    }

    pub fn rename(&mut self, id: BoardId, name: &str) {
        if let Some(saved) = self.saved(id) {
            self.put_board(id, saved.clone().named(Some(name)));
        }
    }

    pub fn delete(&mut self, id: BoardId) -> Option<DeletedBoard> {
        let board = self.saved(id)?.clone();
        let keys = self.attempt_records(id).map(|(attempt, _)| Key::Attempt(attempt));
        let attempts = keys.filter_map(|key| self.item(&key)).collect();
        let was_on_desk = self.desk.holds(id);
        self.discard(id);
        self.deletions.insert(id, self.clock.next_time());
        self.fill_desk();
        Some(DeletedBoard { id, board, attempts, was_on_desk })
    }

    pub fn undelete(&mut self, DeletedBoard { id, board, attempts, was_on_desk }: DeletedBoard) {
        self.put_board(id, board);
        for attempt in attempts {
            self.unsaved.insert(attempt.key());
            self.insert(attempt);
        }
        if was_on_desk {
            self.put_on_desk_if_free(id);
        }
    }

    /// The atlases that any board or setting names.
    pub fn atlases(&self) -> BTreeSet<AtlasId> {
        let boards = self.boards_with_faces.iter().filter_map(|&id| self.saved(id));
        boards.flat_map(|saved| saved.layout().atlases()).chain(self.settings.own_picture).collect()
    }

    pub fn set_missing_atlases(&mut self, missing: BTreeSet<AtlasId>) {
        self.missing_atlases = missing;
    }

    /// The layout without the faces that cannot be shown. Its record keeps them, since a backup may
    /// yet bring their pictures.
    pub fn showable(&self, layout: &Layout) -> Layout {
        let mut layout = layout.clone();
        layout.drop_faces(|atlas| self.missing_atlases.contains(&atlas));
        layout
    }

    pub(super) fn put_board(&mut self, id: BoardId, saved: SavedBoard) {
        let time = self.clock.next_time();
        self.insert(Item::Board(id, time, Box::new(saved)));
        self.unsaved.insert(Key::Board(id));
    }

    /// Lets a board go, with its attempts. Unlike a deletion, this leaves no record.
    pub(super) fn discard(&mut self, id: BoardId) {
        let attempts = Vec::from_iter(self.attempt_records(id).map(|(it, _)| Key::Attempt(it)));
        for key in attempts.into_iter().chain([Key::Board(id)]) {
            self.remove(&key);
            self.unsaved.insert(key);
        }
    }

    pub(super) fn all_boards(&self) -> impl Iterator<Item = (BoardId, &Record<SavedBoard>)> {
        self.boards.iter().map(|(&id, record)| (id, record))
    }

    pub fn layouts(&self) -> impl Iterator<Item = &Layout> {
        self.boards.values().map(|record| record.value.layout())
    }
}
