//! The positions seen, numbered in order of discovery, within a memory budget.

use std::hint::{black_box, select_unpredictable};

use crate::headroom;
use crate::key::Key;
use crate::pages::{OutOfMemory, PAGE, Pages};

/// Below this many slots the table stays sparse: probes matter more than bytes.
const SMALL_TABLE: usize = 1 << 20;
/// Up to this many slots, the table stays in a near cache.
const CACHED_TABLE: usize = 1 << 16;
const FIRST_TABLE: usize = 4 * PAGE;
const MOST_SLOTS: usize = 1 << 30;
/// Positions put back into a grown table, or taken out of it, by one call.
const MOVED_AT_ONCE: usize = 256;

pub struct Visited<K> {
    pub keys: Pages<K>,
    /// Two bytes a position for the search's own use.
    pub notes: Pages<u16>,
    len: usize,
    /// An open-addressed table. A slot is 0, or a position's number plus 1 with spare bits of its
    /// hash on top, so that a probe seldom has to fetch the wrong key.
    slots: Pages<u32>,
    slot_count: usize,
    number_mask: u32,
    /// How far the rebuilding of a grown table has come.
    blanked: usize,
    indexed: usize,
    most_bytes: usize,
    /// The bytes that the caller keeps for each position, and besides those.
    extra: usize,
    set_aside: usize,
}

pub enum Room {
    Ready,
    /// Part of the table was rebuilt. Ask again.
    Busy,
}

impl<K: Key> Visited<K> {
    pub fn new(budget: usize) -> Self {
        Self::with_extra(budget, 0)
    }

    /// The budget also covers so many bytes that the caller keeps for each position.
    pub fn with_extra(budget: usize, extra: usize) -> Self {
        Self {
            keys: Pages::default(),
            notes: Pages::default(),
            len: 0,
            slots: Pages::default(),
            slot_count: 0,
            number_mask: 0,
            blanked: 0,
            indexed: 0,
            most_bytes: budget - (budget / 8).min(8 << 20),
            extra,
            set_aside: 0,
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn bytes(&self) -> usize {
        self.keys.bytes() + self.notes.bytes() + self.slots.bytes()
    }

    /// Prepares for `more` insertions, in steps short enough for a slice.
    pub fn make_room(&mut self, more: usize) -> Result<Room, OutOfMemory> {
        if let Room::Busy = self.rebuild_some()? {
            return Ok(Room::Busy);
        }
        let wanted = self.len + more;
        if wanted > self.comfortable_len() {
            let most_slots = self.most_slots();
            if self.slot_count < most_slots {
                let factor = if self.slot_count < SMALL_TABLE { 4.0 } else { 1.6 };
                self.resize(((self.slot_count as f32 * factor) as usize).max(FIRST_TABLE));
                return Ok(Room::Busy);
            } else if wanted > most_slots / 5 * 4 {
                return Err(OutOfMemory);
            }
        }
        self.keys.grow_to(wanted)?;
        self.notes.grow_to(wanted)?;
        Ok(Room::Ready)
    }

    /// Leaves so many bytes of the budget to the caller, in place of those that it had.
    pub fn set_aside(&mut self, bytes: usize) -> Result<(), OutOfMemory> {
        self.set_aside = bytes;
        if self.bytes() + bytes > self.most_bytes { Err(OutOfMemory) } else { Ok(()) }
    }

    /// Drops the whole pages of positions before this number, and gives by how much every later number
    /// has fallen. The table is then sized for so many `coming` positions.
    pub fn drop_before(&mut self, number: usize, coming: usize) -> usize {
        let dropped = number / PAGE * PAGE;
        self.keys.drop_pages(0..dropped);
        self.notes.drop_pages(0..dropped);
        self.len -= dropped;
        let expected = self.len + coming;
        self.resize((expected / 2 * 3).max(SMALL_TABLE.min(8 * expected)).max(FIRST_TABLE));
        dropped
    }

    /// At its fullest, the table has five slots for every four positions.
    fn most_slots(&self) -> usize {
        let bytes_per_five_slots =
            5 * size_of::<u32>() + 4 * (size_of::<K>() + size_of::<u16>() + self.extra);
        let bytes = self.most_bytes.saturating_sub(self.set_aside);
        (bytes / bytes_per_five_slots * 5).min(MOST_SLOTS) / PAGE * PAGE
    }

    fn rebuild_some(&mut self) -> Result<Room, OutOfMemory> {
        headroom::keep_ahead(self.most_bytes);
        if self.blanked < self.slot_count {
            self.slots.blank_page(self.blanked)?;
            self.blanked += PAGE;
        } else if self.indexed < self.len {
            self.reindex();
        } else {
            return Ok(Room::Ready);
        }
        Ok(Room::Busy)
    }

    /// Adds those of `batch` that are new, with their notes. Room must have been made. With
    /// `MERGES`, a note's bits are also added to those of a known position numbered `open` or later.
    pub fn extend<const MERGES: bool>(&mut self, batch: &[(K, u16)], open: usize) {
        self.warm(batch.iter().map(|&(key, _)| key));
        let mut len = self.len;
        // Whether a key is new can't be predicted, so each is written down as if it were, and is
        // then found either there or in its old place.
        for &(key, note) in batch {
            self.keys[len] = key;
            self.notes[len] = note;
            let (slot, entry) = self.find(key, len);
            if MERGES {
                let number = (entry & self.number_mask) as usize - 1;
                self.notes[select_unpredictable(number < open, len, number)] |= note;
            }
            len += usize::from(self.slots[slot] == 0);
            self.slots[slot] = entry;
        }
        (self.len, self.indexed) = (len, len);
    }

    /// The key's number, whether or not it is new. Room must have been made.
    #[inline(always)]
    pub fn insert(&mut self, key: K) -> usize {
        self.keys[self.len] = key;
        let (slot, entry) = self.find(key, self.len);
        self.len += usize::from(self.slots[slot] == 0);
        self.indexed = self.len;
        self.slots[slot] = entry;
        (entry & self.number_mask) as usize - 1
    }

    /// Takes the known positions out of a batch.
    pub fn retain_new(&self, batch: &mut Vec<(K, u16)>) {
        self.warm(batch.iter().map(|&(key, _)| key));
        batch.retain(|&(key, _)| self.number_of(key).is_none());
    }

    /// The positions from the first to this one, where each has a parent.
    pub fn way_to(&self, last: usize, parent: impl Fn(usize) -> u32) -> Vec<K> {
        let earlier = |&number: &usize| (number > 0).then(|| parent(number) as usize);
        let numbers = Vec::from_iter(std::iter::successors(Some(last), earlier));
        numbers.into_iter().rev().map(|number| self.keys[number]).collect()
    }

    /// Forgets some of the latest positions, but none of the first `kept`. Taking them out in
    /// reverse order leaves the table as it was before they came.
    pub fn forget_some(&mut self, kept: usize) {
        let numbers = kept.max(self.len.saturating_sub(MOVED_AT_ONCE))..self.len;
        (self.len, self.indexed) = (numbers.start, numbers.start);
        self.warm(numbers.clone().map(|number| self.keys[number]));
        for number in numbers.rev() {
            let (slot, _) = self.find(self.keys[number], number);
            self.slots[slot] = 0;
        }
    }

    #[inline(always)]
    pub fn number_of(&self, key: K) -> Option<usize> {
        let (mut slot, tag) = self.home(key);
        while self.slots[slot] != 0 {
            let untagged = self.slots[slot] ^ tag;
            if untagged <= self.number_mask && self.keys[untagged as usize - 1] == key {
                return Some(untagged as usize - 1);
            }
            slot = self.next(slot);
        }
        None
    }

    /// The slot and entry for a key, an empty slot standing for position `spare`.
    #[inline(always)]
    fn find(&self, key: K, spare: usize) -> (usize, u32) {
        let (mut slot, tag) = self.home(key);
        loop {
            let stored = self.slots[slot];
            let entry = select_unpredictable(stored == 0, tag | (spare as u32 + 1), stored);
            let untagged = entry ^ tag;
            if untagged <= self.number_mask && self.keys[untagged as usize - 1] == key {
                return (slot, entry);
            }
            slot = self.next(slot);
        }
    }

    #[inline(always)]
    fn home(&self, key: K) -> (usize, u32) {
        let hash = key.hash();
        let slot = ((hash >> 32) * self.slot_count as u64) >> 32;
        (slot as usize, hash as u32 & !self.number_mask)
    }

    #[inline(always)]
    fn next(&self, slot: usize) -> usize {
        if slot + 1 == self.slot_count { 0 } else { slot + 1 }
    }

    /// Reads the keys' slots with no branch between them, so that their cache misses overlap.
    fn warm(&self, keys: impl Iterator<Item = K>) {
        if self.slot_count > CACHED_TABLE {
            black_box(keys.fold(0, |sum, key| sum ^ self.slots[self.home(key).0]));
        }
    }

    fn comfortable_len(&self) -> usize {
        match self.slot_count {
            ..SMALL_TABLE => self.slot_count / 4,
            count => count / 4 * 3,
        }
    }

    fn resize(&mut self, slots: usize) {
        // A table that the budget has no room for is still made to hold what is here already.
        let least = (self.len / 4 * 5).next_multiple_of(PAGE);
        self.slot_count = slots.next_multiple_of(PAGE).min(self.most_slots()).max(least);
        self.slots.drop_pages(self.slot_count..self.slots.capacity().max(self.slot_count));
        self.number_mask = ((self.slot_count + 1).next_power_of_two() - 1) as u32;
        (self.blanked, self.indexed) = (0, 0);
    }

    fn reindex(&mut self) {
        let numbers = self.indexed..self.len.min(self.indexed + MOVED_AT_ONCE);
        self.indexed = numbers.end;
        self.warm(numbers.clone().map(|number| self.keys[number]));
        numbers.for_each(|number| self.index(number));
    }

    #[inline(always)]
    fn index(&mut self, number: usize) {
        let (mut slot, tag) = self.home(self.keys[number]);
        while self.slots[slot] != 0 {
            slot = self.next(slot);
        }
        self.slots[slot] = tag | (number as u32 + 1);
    }
}
