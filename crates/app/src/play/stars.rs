//! The stars that each numbered puzzle has earned.

use unjam_core::Toy;

use crate::player::MOST_STARS;

/// For each toy in turn and each place on its path, the most stars that a finish has earned.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stars([Vec<Option<u8>>; Toy::ALL.len()]);

impl Stars {
    pub fn of(&self, toy: Toy, place: usize) -> Option<u8> {
        *self.row(toy).get(place)?
    }

    pub fn award(&mut self, toy: Toy, place: usize, stars: u8) {
        let row = &mut self.0[toy as usize];
        row.resize(row.len().max(place + 1), None);
        row[place] = row[place].max(Some(stars));
    }

    /// It has an entry for each puzzle as far as the last that was finished.
    pub fn row(&self, toy: Toy) -> &[Option<u8>] {
        &self.0[toy as usize]
    }

    pub fn award_row(&mut self, toy: Toy, row: &[Option<u8>]) {
        for (place, stars) in row.iter().enumerate() {
            stars.iter().for_each(|&stars| self.award(toy, place, stars));
        }
    }

    /// The puzzle after the last one finished. At the path's end it is the first with stars to gain.
    pub fn next_place(&self, toy: Toy) -> usize {
        let row = self.row(toy);
        if row.len() < toy.path().count() {
            return row.len();
        }
        row.iter().position(|&stars| stars < Some(MOST_STARS)).unwrap_or_default()
    }
}
