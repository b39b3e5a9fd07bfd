//! The stars that the numbered puzzles have earned.

use unjam_core::Toy;

use super::Library;
use super::child_records::{Award, MOST_STARS};
use super::record::Key;
use crate::common::Child;

impl Library {
    pub fn award(&mut self, award: Award) {
        if self.awards.insert(award) {
            self.unsaved.insert(Key::Award(award));
        }
    }

    /// The most that a child has earned for a puzzle. `None` if they have never finished it.
    pub fn stars(&self, child: Child, toy: Toy, index: usize) -> Option<u8> {
        (0..=MOST_STARS).rfind(|&stars| self.awards.contains(&Award { child, toy, index, stars }))
    }

    pub fn all_stars(&self, child: Child) -> usize {
        let is_best = |it: &&Award| {
            it.child == child && self.stars(child, it.toy, it.index) == Some(it.stars)
        };
        self.awards.iter().filter(is_best).map(|award| usize::from(award.stars)).sum()
    }

    /// The puzzle after the last one finished. At the path's end it is the first with stars to gain.
    pub fn next_on_path(&self, child: Child, toy: Toy) -> usize {
        let (length, stars) = (toy.path().count(), |index| self.stars(child, toy, index));
        match (0..length).rfind(|&index| stars(index).is_some()) {
            None => 0,
            Some(last) if last + 1 < length => last + 1,
            Some(_) => (0..length).find(|&index| stars(index) < Some(MOST_STARS)).unwrap_or(0),
        }
    }
}
