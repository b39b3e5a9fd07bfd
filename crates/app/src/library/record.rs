//! What all records have in common.

use serde_json::Value;

use super::attempt::Attempt;
use super::board::SavedBoard;
use super::child_records::{Award, Mark, Profile};
use crate::common::{AttemptId, BoardId, Child, Time};

#[derive(Clone, Debug)]
pub struct Record<T> {
    /// When it last changed. Of two versions of a record, the later one counts.
    pub time: Time,
    pub value: T,
}

/// Names a record.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Board(BoardId),
    Attempt(AttemptId),
    Award(Award),
    Profile(Child),
    Mark(BoardId, Child),
    Setting(String),
}

/// One record on its way into or out of the library.
#[derive(Clone, Debug)]
pub enum Item {
    Board(BoardId, Time, Box<SavedBoard>),
    Deletion(BoardId, Time),
    Attempt(AttemptId, Time, Attempt),
    Award(Award),
    Profile(Child, Time, Profile),
    Mark(BoardId, Child, Time, Mark),
    Setting(String, Time, Value),
}

impl Item {
    pub fn key(&self) -> Key {
        match self {
            Self::Board(id, ..) | Self::Deletion(id, _) => Key::Board(*id),
            Self::Attempt(id, ..) => Key::Attempt(*id),
            Self::Award(award) => Key::Award(*award),
            Self::Profile(child, ..) => Key::Profile(*child),
            Self::Mark(board, child, ..) => Key::Mark(*board, *child),
            Self::Setting(name, ..) => Key::Setting(name.clone()),
        }
    }

    /// An award never changes, and so needs no time.
    pub fn time(&self) -> Time {
        match *self {
            Self::Board(_, time, _)
            | Self::Deletion(_, time)
            | Self::Attempt(_, time, _)
            | Self::Profile(_, time, _)
            | Self::Mark(_, _, time, _)
            | Self::Setting(_, time, _) => time,
            Self::Award(_) => 0,
        }
    }
}

/// Gives out times and ids.
pub struct Clock {
    pub now: Time,
    /// No record is later than this.
    latest: Time,
    last_id: u64,
}

impl Clock {
    pub fn new(seed: u64) -> Self {
        Self { now: 0, latest: 0, last_id: seed }
    }

    /// What happens now must count as the latest, even if the phone's clock has been put back.
    pub fn next_time(&mut self) -> Time {
        self.latest = self.now.max(self.latest + 1);
        self.latest
    }

    pub fn note(&mut self, time: Time) {
        self.latest = self.latest.max(time);
    }

    pub fn next_id(&mut self) -> u64 {
        self.last_id = self.last_id.wrapping_add(1);
        self.last_id
    }
}
