//! The stars that the numbered puzzles have earned.

use unjam_core::Toy;

use super::Library;

pub const MOST_STARS: u8 = 3;

/// One puzzle of a path has been finished with so many stars. A better finish is another award, so
/// merging awards can never lose a star.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Award {
    pub toy: Toy,
    pub index: usize,
    pub stars: u8,
}

impl Library {
    /// The most that a puzzle has earned. `None` if it has never been finished.
    pub fn stars(&self, toy: Toy, index: usize) -> Option<u8> {
        (0..=MOST_STARS).rfind(|&stars| self.awards.contains(&Award { toy, index, stars }))
    }

    /// The puzzle after the last one finished. At the path's end it is the first with stars to gain.
    pub fn next_on_path(&self, toy: Toy) -> usize {
        let length = toy.path().count();
        match (0..length).rfind(|&index| self.stars(toy, index).is_some()) {
            None => 0,
            Some(last) if last + 1 < length => last + 1,
            Some(_) => (0..length).find(|&it| self.stars(toy, it) < Some(MOST_STARS)).unwrap_or(0),
        }
    }
}
