//! Records going out to storage, and coming in from it or from a backup. There is one rule: the
//! library has the union, and of two versions of a record, the later.

use std::collections::BTreeSet;

use unjam_core::Toy;

use super::Library;
use super::record::{Item, Key, Record};
use super::settings::Settings;
use crate::common::BoardId;

/// Where records come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// They are stored already.
    Storage,
    /// They are still to be stored, as those of an older version are.
    Elsewhere,
}

impl Library {
    pub fn item(&self, key: &Key) -> Option<Item> {
        Some(match key {
            Key::Board(id) => match self.boards.get(id) {
                Some(Record { time, value }) => Item::Board(*id, *time, Box::new(value.clone())),
                None => Item::Deletion(*id, *self.deletions.get(id)?),
            },
            Key::Attempt(id) => {
                let Record { time, value } = self.attempts.get(id)?;
                Item::Attempt(*id, *time, value.clone())
            }
            Key::Award(award) => Item::Award(*self.awards.get(award)?),
            &Key::Profile(child) => {
                let &Record { time, value } = self.profiles.get(&child)?;
                Item::Profile(child, time, value)
            }
            &Key::Mark(board, child) => {
                let &Record { time, value } = self.marks.get(&(board, child))?;
                Item::Mark(board, child, time, value)
            }
            Key::Setting(name) => {
                let Record { time, value } = self.choices.get(name)?;
                Item::Setting(name.clone(), *time, value.clone())
            }
        })
    }

    /// The time of a record, if the library has it.
    pub fn time_of(&self, key: &Key) -> Option<u64> {
        match key {
            Key::Board(id) => {
                self.boards.get(id).map(|it| it.time).or(self.deletions.get(id).copied())
            }
            Key::Attempt(id) => self.attempts.get(id).map(|record| record.time),
            Key::Award(award) => self.awards.contains(award).then_some(0),
            Key::Profile(child) => self.profiles.get(child).map(|record| record.time),
            Key::Mark(board, child) => self.marks.get(&(*board, *child)).map(|record| record.time),
            Key::Setting(name) => self.choices.get(name).map(|record| record.time),
        }
    }

    pub fn unsaved(&self) -> &BTreeSet<Key> {
        &self.unsaved
    }

    pub fn note_saved(&mut self, key: &Key) {
        self.unsaved.remove(key);
    }

    pub fn note_unsaved(&mut self, keys: impl IntoIterator<Item = Key>) {
        self.unsaved.extend(keys);
    }

    pub fn merge(&mut self, items: impl IntoIterator<Item = Item>, source: Source) {
        for item in items {
            let key = item.key();
            // A record that was let go here stays gone, though storage has yet to hear of it.
            let is_let_go = source == Source::Storage && self.unsaved.contains(&key);
            if self.time_of(&key).map_or(is_let_go, |own| own >= item.time()) {
                continue;
            }
            if let Item::Deletion(id, _) = item {
                self.discard(id);
            }
            self.clock.note(item.time());
            self.insert(item);
            match source {
                Source::Storage => self.unsaved.remove(&key),
                Source::Elsewhere => self.unsaved.insert(key),
            };
        }
        let fields = self.choices.iter().map(|(name, record)| (name.clone(), record.value.clone()));
        self.settings = Settings::from_fields(fields).expect("each was checked as it was read");
        self.fill_desk();
    }

    /// Lets go of the boards that another tab has let go of, as it does each one that it corrects.
    pub fn keep_only_stored(&mut self, stored: &BTreeSet<Key>) {
        let is_gone = |&id: &BoardId| {
            !stored.contains(&Key::Board(id))
                && !self.unsaved.contains(&Key::Board(id))
                && !self.desk.holds(id)
        };
        for id in Vec::from_iter(self.boards.keys().copied().filter(is_gone)) {
            self.discard(id);
        }
    }

    /// What a backup holds. It has no deletions, so restoring one never takes anything away.
    pub fn backup(&self) -> impl Iterator<Item = Item> {
        let boards = self.boards.keys().filter(|&&id| self.is_worth_keeping(id));
        let attempts = self.attempts.keys().filter(|&&id| self.attempt(id).is_some());
        let marks = self.marks.keys().filter(|(board, _)| self.saved(*board).is_some());
        let keys = (boards.copied().map(Key::Board))
            .chain(attempts.copied().map(Key::Attempt))
            .chain(self.awards.iter().copied().map(Key::Award))
            .chain(self.profiles.keys().copied().map(Key::Profile))
            .chain(marks.map(|&(board, child)| Key::Mark(board, child)))
            .chain(self.choices.keys().cloned().map(Key::Setting));
        keys.filter_map(|key| self.item(&key))
    }

    /// Merges a backup, and gives back its records of boards that were deleted here since.
    pub fn restore(&mut self, mut items: Vec<Item>) -> Vec<Item> {
        // A choice that was made on this device stays, whenever the other was made.
        items.retain(|item| match item {
            Item::Setting(name, ..) => !self.choices.contains_key(name),
            Item::Profile(child, _, profile) => {
                !self.profiles.contains_key(child)
                    && (profile.is_listed || self.all_stars(*child) == 0)
            }
            Item::Mark(board, child, _, mark) => *mark >= self.mark(*board, *child),
            Item::Deletion(..) => false,
            _ => true,
        });
        let is_newer_here = |item: &&Item| self.time_of(&item.key()) >= Some(item.time());
        let deleted =
            BTreeSet::from_iter(items.iter().filter(is_newer_here).filter_map(|item| match item {
                Item::Board(id, ..) if self.deletions.contains_key(id) => Some(*id),
                _ => None,
            }));
        let (left_out, items): (Vec<Item>, Vec<Item>) =
            items.into_iter().partition(|item| match item {
                Item::Board(id, ..) => deleted.contains(id),
                Item::Attempt(.., attempt) => deleted.contains(&attempt.board),
                _ => false,
            });
        self.merge_behind_own_attempts(items);
        left_out
    }

    /// Brings back what `restore` left out, as the user has now asked.
    pub fn restore_deleted(&mut self, mut items: Vec<Item>) {
        for item in &mut items {
            if let Item::Board(_, time, _) = item {
                *time = self.clock.next_time();
            }
        }
        self.merge_behind_own_attempts(items);
    }

    /// Continue and Play open the latest attempt, which must still be this device's afterwards.
    fn merge_behind_own_attempts(&mut self, items: Vec<Item>) {
        let mut own = Vec::from_iter(self.attempts.iter().map(|(&id, record)| (record.time, id)));
        own.sort();
        let mut incoming = Vec::new();
        for mut item in items {
            if let Item::Attempt(id, time, attempt) = &mut item
                && let Some(known) = self.attempts.get(id)
            {
                let [own, other] = [&known.value, &*attempt].map(|it| &it.log[..it.cursor]);
                if own.starts_with(other)
                    || known.time >= *time && known.value.log.starts_with(other)
                {
                    continue;
                }
                // Two devices have gone their own ways from one attempt, so both ways are kept.
                id.0 = id.0.wrapping_mul(31).wrapping_add(*time);
            }
            incoming.push(item);
        }
        let is_new_attempt =
            |it: &&Item| matches!(it, Item::Attempt(..)) && self.time_of(&it.key()).is_none();
        let latest = incoming.iter().filter(is_new_attempt).map(Item::time).max();
        self.merge(incoming, Source::Elsewhere);
        if let Some(&(earliest, _)) = own.first()
            && latest >= Some(earliest)
        {
            for (_, id) in own {
                let attempt = self.attempts[&id].value.clone();
                if !attempt.is_finished {
                    self.put_attempt(id, attempt);
                }
            }
        }
    }

    /// Gives each toy that has nothing at hand its latest board, as on a new phone after a restore.
    pub fn fill_desk_with_latest(&mut self) {
        for &toy in Toy::ALL {
            let own = self.all_boards().filter(|(_, record)| record.value.layout().toy() == toy);
            let ids = own.map(|(id, _)| id).filter(|&id| self.is_worth_keeping(id));
            if let Some(latest) = ids.max_by_key(|&id| self.last_used(id)) {
                self.put_on_desk_if_free(latest);
            }
        }
    }

    pub(super) fn insert(&mut self, item: Item) {
        self.remove(&item.key());
        match item {
            Item::Board(id, time, saved) => {
                if saved.layout().has_faces() {
                    self.boards_with_faces.insert(id);
                }
                self.boards.insert(id, Record { time, value: *saved });
            }
            Item::Deletion(id, time) => _ = self.deletions.insert(id, time),
            Item::Attempt(id, time, value) => {
                self.attempts_by_board.insert((value.board, id));
                self.attempts.insert(id, Record { time, value });
            }
            Item::Award(award) => _ = self.awards.insert(award),
            Item::Profile(child, time, value) => {
                _ = self.profiles.insert(child, Record { time, value })
            }
            Item::Mark(board, child, time, value) => {
                _ = self.marks.insert((board, child), Record { time, value })
            }
            Item::Setting(name, time, value) => {
                _ = self.choices.insert(name, Record { time, value })
            }
        }
    }

    pub(super) fn remove(&mut self, key: &Key) {
        match key {
            Key::Board(id) => {
                self.boards.remove(id);
                self.deletions.remove(id);
                self.boards_with_faces.remove(id);
            }
            Key::Attempt(id) => {
                if let Some(record) = self.attempts.remove(id) {
                    self.attempts_by_board.remove(&(record.value.board, *id));
                }
            }
            // None of these is ever taken away.
            Key::Award(_) | Key::Profile(_) | Key::Mark(..) | Key::Setting(_) => {}
        }
    }
}
