//! Everything that the user has made or chosen, as records. Each exists once, and has an id and a time.

mod attempt;
mod attempts;
mod board;
mod boards;
mod cards;
mod child_records;
mod children;
mod desk;
mod merging;
mod record;
mod settings;
mod stars;
mod twins;

use std::collections::{BTreeMap, BTreeSet};

pub use attempt::{
    Aid, Attempt, AttemptKind, Entry, GameRecord, Mode, Origin, Quality, SavedWay, Slide,
};
pub use attempts::Version;
pub use board::{Label, SavedBoard, is_same_puzzle};
pub use boards::DeletedBoard;
pub use cards::HIGHEST_CARD;
pub use child_records::{Award, MOST_STARS, Mark, Profile};
use desk::Desk;
pub use desk::Former;
pub use merging::Source;
use record::{Clock, Record};
pub use record::{Item, Key};
use serde_json::Value;
pub use settings::{Pace, Settings, SettingsAction};
use unjam_core::{AtlasId, Direction};

use crate::common::{AttemptId, BoardId, Child, Time};

pub struct Library {
    boards: BTreeMap<BoardId, Record<SavedBoard>>,
    /// The boards that the user has deleted. The time keeps a tab or a backup from bringing one back.
    deletions: BTreeMap<BoardId, Time>,
    attempts: BTreeMap<AttemptId, Record<Attempt>>,
    awards: BTreeSet<Award>,
    profiles: BTreeMap<Child, Record<Profile>>,
    marks: BTreeMap<(BoardId, Child), Record<Mark>>,
    /// Each setting that the user has chosen is a record of its own, under its name.
    choices: BTreeMap<String, Record<Value>>,

    // These follow from the records, and spare a tap from looking through them all.
    settings: Settings,
    attempts_by_board: BTreeSet<(BoardId, AttemptId)>,
    boards_with_faces: BTreeSet<BoardId>,

    /// These records have changed since they were last stored.
    unsaved: BTreeSet<Key>,
    /// The device does not have the pictures of these atlases.
    missing_atlases: BTreeSet<AtlasId>,
    desk: Desk,
    clock: Clock,
}

impl Library {
    /// `seed` must be random, since it keeps this page's new ids apart from those of any other.
    pub fn new(seed: u64, usual_exit_side: Direction) -> Self {
        let mut library = Self {
            boards: BTreeMap::new(),
            deletions: BTreeMap::new(),
            attempts: BTreeMap::new(),
            awards: BTreeSet::new(),
            profiles: BTreeMap::new(),
            marks: BTreeMap::new(),
            choices: BTreeMap::new(),
            settings: Settings::default(),
            attempts_by_board: BTreeSet::new(),
            boards_with_faces: BTreeSet::new(),
            unsaved: BTreeSet::new(),
            missing_atlases: BTreeSet::new(),
            desk: Desk::new(usual_exit_side),
            clock: Clock::new(seed),
        };
        library.fill_desk();
        library
    }

    pub fn now(&self) -> Time {
        self.clock.now
    }

    pub fn set_time(&mut self, now: Time) {
        self.clock.now = now;
    }
}
