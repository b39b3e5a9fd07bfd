//! Finding and keeping attempts.

use std::cmp::Reverse;

use unjam_core::{Layout, Toy};

use super::Library;
use super::attempt::{Attempt, GameRecord, Origin};
use super::record::{Item, Key, Record};
use crate::common::{AttemptId, BoardId, Child, Time};
use crate::import::link;

/// New puzzles with no move made are the only boards that are ever let go unasked.
const MOST_UNTOUCHED: usize = 24;

/// An attempt as a screen last saw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Version {
    pub id: AttemptId,
    time: Time,
}

impl Library {
    /// `None` also where the attempt's board is gone.
    pub fn attempt(&self, id: AttemptId) -> Option<(&Attempt, Version)> {
        let Record { time, value } = self.attempts.get(&id)?;
        self.saved(value.board).map(|_| (value, Version { id, time: *time }))
    }

    pub(super) fn attempt_records(
        &self,
        board: BoardId,
    ) -> impl Iterator<Item = (AttemptId, &Record<Attempt>)> + Clone {
        let ids =
            self.attempts_by_board.range((board, AttemptId(0))..=(board, AttemptId(u64::MAX)));
        ids.map(|(_, id)| (*id, &self.attempts[id]))
    }

    /// The latest comes first.
    pub fn attempts_of(
        &self,
        board: BoardId,
    ) -> impl Iterator<Item = (AttemptId, &Attempt)> + Clone {
        let mut records = Vec::from_iter(self.attempt_records(board));
        records.sort_by_key(|(_, record)| Reverse(record.time));
        records.into_iter().map(|(id, record)| (id, &record.value))
    }

    /// A child's latest game of this toy that is wanted, if it is unfinished.
    pub fn unfinished_game(
        &self,
        child: Child,
        toy: Toy,
        is_wanted: impl Fn(&GameRecord) -> bool,
    ) -> Option<AttemptId> {
        let games = self.attempts.iter().filter(|(_, Record { value: attempt, .. })| {
            attempt.game().is_some_and(|game| game.child == child && is_wanted(game))
                && self.saved(attempt.board).is_some_and(|saved| saved.layout().toy() == toy)
        });
        let (&id, latest) = games.max_by_key(|(_, record)| record.time)?;
        (!latest.value.is_finished).then_some(id)
    }

    /// That of the child whose turn it is.
    pub fn latest_game(&self, board: BoardId) -> Option<(AttemptId, &Attempt)> {
        let child = self.child();
        self.attempts_of(board).find(|(_, attempt)| attempt.child() == Some(child))
    }

    /// The board's latest game, if it is unfinished and its solution has been asked for.
    pub fn shown_game(&self, board: BoardId) -> Option<&GameRecord> {
        let (_, attempt) = self.latest_game(board)?;
        attempt.game().filter(|game| game.was_shown && !attempt.is_finished)
    }

    /// A board on which this game has been played before, and which looks just like this.
    pub fn board_of_game(&self, origin: Origin, layout: &Layout) -> Option<BoardId> {
        let games = self
            .attempts
            .values()
            .map(|it| &it.value)
            .filter(|it| it.game().is_some_and(|game| game.origin == origin));
        let link = link::write(layout);
        games
            .map(|game| game.board)
            .find(|&board| self.saved(board).is_some_and(|saved| saved.link() == link))
    }

    /// Continue and Play open a board's latest attempt, which is to be the one that was last open.
    pub fn make_latest(&mut self, id: AttemptId) -> Option<Version> {
        let (attempt, version) = self.attempt(id)?;
        if self.attempts_of(attempt.board).next()?.0 == id {
            return Some(version);
        }
        Some(self.put_attempt(id, attempt.clone()))
    }

    /// Lets go of an attempt at a board that has proved to have no solution.
    pub fn abandon(&mut self, id: AttemptId) {
        self.remove(&Key::Attempt(id));
        self.unsaved.insert(Key::Attempt(id));
    }

    /// It takes the place of an attempt of the same kind in which nothing was done.
    pub fn start_attempt(&mut self, attempt: Attempt) -> AttemptId {
        let is_spare = |other: &Attempt| {
            other.log.is_empty() && other.is_untouched() && other.child() == attempt.child()
        };
        let spare =
            self.attempts_of(attempt.board).find(|(_, other)| is_spare(other)).map(|(id, _)| id);
        let id = spare.unwrap_or_else(|| AttemptId(self.clock.next_id()));
        if let Some(saved) = self.saved(attempt.board).filter(|saved| saved.is_miscopy()) {
            self.put_board(attempt.board, saved.clone().with_miscopy(false));
        }
        // Another tab may have let the board go while it had no attempt.
        self.unsaved.insert(Key::Board(attempt.board));
        self.put_attempt(id, attempt);
        id
    }

    /// Keeps what a screen has made of an attempt. If another tab has moved the same attempt on
    /// meanwhile, this one goes its own way under a new id, and neither overwrites the other.
    pub fn update_attempt(&mut self, seen: Version, attempt: Attempt) -> Version {
        let id = match self.attempts.get(&seen.id) {
            Some(record) if record.value == attempt => {
                return Version { time: record.time, ..seen };
            }
            Some(record) if record.time != seen.time => AttemptId(self.clock.next_id()),
            _ => seen.id,
        };
        self.put_attempt(id, attempt)
    }

    pub(super) fn put_attempt(&mut self, id: AttemptId, attempt: Attempt) -> Version {
        let time = self.clock.next_time();
        self.insert(Item::Attempt(id, time, attempt));
        self.unsaved.insert(Key::Attempt(id));
        Version { id, time }
    }

    /// Keeps new puzzles that were only glanced at from filling the list.
    pub fn drop_old_untouched_puzzles(&mut self) {
        let is_glance = |it: &Attempt| {
            it.is_untouched()
                && it.game().is_some_and(|game| matches!(game.origin, Origin::Level(_)))
        };
        let glanced = self.attempts.values().map(|it| &it.value).filter(|it| is_glance(it));
        let mut boards = Vec::from_iter(glanced.map(|attempt| attempt.board).filter(|&board| {
            self.attempt_records(board).count() == 1
                && self.saved(board).is_some_and(|saved| !saved.is_labelled())
        }));
        boards.sort_by_cached_key(|&board| Reverse(self.last_used(board)));
        for board in boards.into_iter().skip(MOST_UNTOUCHED) {
            if !self.desk.holds(board) {
                self.discard(board);
            }
        }
    }
}
