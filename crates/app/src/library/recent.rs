//! The boards that the user has made or solved, each with their progress on it.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use unjam_core::{Layout, Plain, Puzzle, SheetId};

use super::link;
use super::looks::keep_known;
use crate::player::{Playback, SavedPlace, SavedProgress};
use crate::toys::Board;

/// New puzzles with no move made are the only boards that are ever let go unasked.
const MOST_UNTOUCHED: usize = 24;
/// Another tab soon learns of a deletion, so only the latest need to be remembered.
const MOST_DELETIONS: usize = 100;
/// A name is cut to this many characters.
const LONGEST_NAME: usize = 40;

/// Milliseconds since 1970, or 0 where it is not known.
pub type Time = u64;

#[derive(Clone)]
pub struct RecentBoard {
    board: Board,
    link: String,
    identity: String,
    name: Option<String>,
    /// When it was last put away or played.
    pub time: Time,
    pub progress: Option<SavedProgress>,
}

impl RecentBoard {
    pub fn new(board: Board, time: Time, progress: Option<SavedProgress>) -> Self {
        Self {
            link: link::write(&board.layout),
            identity: identity(&board.layout),
            board,
            name: None,
            time,
            progress,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn link(&self) -> &str {
        &self.link
    }

    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// A blank name takes the old one away.
    pub fn rename(&mut self, name: &str) {
        let shown = name.trim().chars().filter(|&character| !Plain::is_control(character));
        self.name =
            Some(shown.take(LONGEST_NAME).collect()).filter(|name: &String| !name.is_empty());
    }

    /// Gives one record with all that either knows of the same board.
    fn joined_with(mut self, mut other: Self) -> Self {
        keep_known(&mut other.board.layout, &self.board.layout);
        let progress = match (self.progress, other.progress) {
            (Some(own), Some(theirs)) if other.time > self.time => Some(theirs.joined_with(own)),
            (Some(own), Some(theirs)) => Some(own.joined_with(theirs)),
            (own, theirs) => own.or(theirs),
        };
        self.board.layout = other.board.layout;
        let mut joined = Self::new(self.board, self.time.max(other.time) + 1, progress);
        joined.rename(&match (self.name, other.name) {
            (Some(own), Some(theirs)) if !own.contains(&theirs) => own + " / " + &theirs,
            (own, theirs) => own.or(theirs).unwrap_or_default(),
        });
        joined
    }

    pub fn playback(&self) -> Option<Playback> {
        self.progress.as_ref()?.latest.playback(Puzzle::new(self.board.layout.clone()).ok()?)
    }
}

/// It keeps another tab, which still has the board, from bringing it back.
#[derive(Clone)]
pub struct Deletion {
    pub identity: String,
    pub time: Time,
}

/// The same for two layouts that differ only in colours, names and labels.
pub fn identity(layout: &Layout) -> String {
    link::write(&layout.without_looks())
}

#[derive(Default)]
pub struct RecentBoards {
    /// Latest first, as are the deletions.
    boards: Vec<RecentBoard>,
    deletions: Vec<Deletion>,
    now: Time,
}

impl RecentBoards {
    pub fn all(&self) -> &[RecentBoard] {
        &self.boards
    }

    pub(crate) fn deletions(&self) -> &[Deletion] {
        &self.deletions
    }

    pub fn find(&self, layout: &Layout) -> Option<&RecentBoard> {
        let identity = identity(layout);
        self.boards.iter().find(|kept| kept.identity == identity)
    }

    pub(crate) fn holds(&self, record: &RecentBoard) -> bool {
        self.boards.iter().any(|kept| kept.identity == record.identity)
    }

    pub(crate) fn progress(&self, layout: &Layout) -> Option<&SavedProgress> {
        self.find(layout)?.progress.as_ref()
    }

    pub(crate) fn now(&self) -> Time {
        self.now
    }

    pub(crate) fn set_time(&mut self, now: Time) {
        self.now = now;
    }

    /// For a board that is about to be replaced. One that the app could give again is let go.
    pub(crate) fn put_away(&mut self, board: &Board) {
        if board.is_users_own() {
            self.keep(board, self.progress(&board.layout).cloned());
        }
    }

    /// Keeps a board that is showing, here or in another tab, unless it is kept or was deleted.
    pub(crate) fn adopt(&mut self, board: &Board) {
        let identity = identity(&board.layout);
        let was_deleted = self.deletions.iter().any(|deletion| deletion.identity == identity);
        if !was_deleted && self.find(&board.layout).is_none() {
            self.put_away(board);
        }
    }

    pub(crate) fn keep(&mut self, board: &Board, progress: Option<SavedProgress>) {
        let name = self.find(&board.layout).and_then(|kept| kept.name.clone());
        self.insert(RecentBoard { name, ..RecentBoard::new(board.clone(), 0, progress) });
    }

    /// Makes this the latest record, in the place of any other of its board.
    pub(crate) fn insert(&mut self, mut record: RecentBoard) {
        record.time = self.next_time();
        self.boards.retain(|kept| kept.identity != record.identity);
        self.deletions.retain(|deletion| deletion.identity != record.identity);
        self.boards.insert(0, record);
        let mut untouched = 0;
        self.boards.retain(|kept| {
            let is_untouched = kept.name.is_none()
                && kept.progress.as_ref().is_some_and(SavedProgress::is_untouched);
            untouched += usize::from(is_untouched);
            !is_untouched || untouched <= MOST_UNTOUCHED
        });
    }

    /// Notes where the user is. With `is_new_start`, the place that they had is kept to return to.
    pub(crate) fn keep_place(&mut self, board: &Board, place: SavedPlace, is_new_start: bool) {
        let Some(mut progress) = self.progress(&board.layout).cloned() else {
            return self.keep(board, Some(place.into()));
        };
        if is_new_start {
            progress.start_again();
        }
        progress.move_to(place);
        self.keep(board, Some(progress));
    }

    /// Lets a board's record follow an edit that leaves it the same puzzle: a new colour, or a turn.
    pub(crate) fn follow_edit(&mut self, before: &Layout, after: &Board) {
        let Some(RecentBoard { mut progress, name, .. }) = self.find(before).cloned() else {
            return;
        };
        let (mut layout, wanted) = (before.clone(), identity(&after.layout));
        if identity(before) == wanted {
            return self.keep(after, progress);
        }
        // Progress of its own on the turned board must stay, and then so does the other.
        if self.progress(&after.layout).is_some() {
            return;
        }
        for _ in 1..4 {
            let puzzle = Puzzle::new(layout.clone()).ok();
            progress = progress.zip(puzzle).and_then(|(progress, puzzle)| progress.turned(&puzzle));
            layout.turn();
            if identity(&layout) == wanted && (progress.is_some() || name.is_some()) {
                self.delete(before);
                return self
                    .insert(RecentBoard { name, ..RecentBoard::new(after.clone(), 0, progress) });
            }
        }
    }

    pub(crate) fn forget_sheet(&mut self, gone: SheetId) {
        self.boards.iter_mut().for_each(|kept| kept.board.forget_sheet(gone));
    }

    pub(crate) fn delete(&mut self, layout: &Layout) {
        let deletion = Deletion { identity: identity(layout), time: self.next_time() };
        self.merge(Vec::new(), vec![deletion]);
    }

    /// Of all that is known of one board, the latest stays.
    pub(crate) fn merge(&mut self, records: Vec<RecentBoard>, deletions: Vec<Deletion>) {
        for deletion in deletions {
            let is_same = |known: &Deletion| known.identity == deletion.identity;
            self.deletions.retain(|known| !is_same(known) || known.time >= deletion.time);
            if !self.deletions.iter().any(is_same) {
                let place = self.deletions.partition_point(|known| known.time >= deletion.time);
                self.deletions.insert(place, deletion);
            }
            self.deletions.truncate(MOST_DELETIONS);
        }

        let mut seen = BTreeSet::new();
        self.boards.extend(records);
        self.boards.sort_by_key(|kept| Reverse(kept.time));
        self.boards.retain(|kept| {
            let deletes = |gone: &Deletion| gone.time > kept.time && gone.identity == kept.identity;
            seen.insert(kept.identity.clone()) && !self.deletions.iter().any(deletes)
        });
    }

    /// Takes in a backup's record. It comes back even if it was deleted here, and joins any other of its board.
    pub(crate) fn restore(&mut self, mut record: RecentBoard) {
        // Another tab must take this record for the newer.
        if let Some(gone) = self.deletions.iter().position(|gone| gone.identity == record.identity)
        {
            record.time = record.time.max(self.deletions.remove(gone).time + 1);
        }
        if let Some(own) = self.boards.iter().position(|kept| kept.identity == record.identity) {
            record = self.boards.remove(own).joined_with(record);
        }
        let place = self.boards.partition_point(|kept| kept.time >= record.time);
        self.boards.insert(place, record);
    }

    /// What happens now must count as the latest, even if the clock has been put back.
    fn next_time(&self) -> Time {
        let latest = self.boards.first().map(|kept| kept.time);
        let latest = latest.max(self.deletions.first().map(|deletion| deletion.time));
        self.now.max(latest.map_or(0, |time| time + 1))
    }
}
