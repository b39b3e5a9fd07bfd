//! The patterns of one frame. The latest are kept, built or not, so that the next board gets them free.

use std::cell::RefCell;
use std::rc::Rc;

use super::board::Frame;
use super::pattern::{Building, Pattern};

/// A table of six tiles takes a tenth of a second and 1 MB. Each tile more takes ten times that.
pub const SMALL: usize = 6;
pub const LARGE: usize = 8;

pub type Tables = Rc<[Pattern]>;

struct Entry {
    frame: Frame,
    most_tiles: usize,
    waiting: Vec<Vec<usize>>,
    building: Option<Building>,
    built: Vec<Pattern>,
    tables: Option<Tables>,
}

const MOST_CACHED: usize = 4;

/// Latest first. Its clones share the tables, so a search can go on building what its owner began.
#[derive(Clone, Default)]
pub struct PatternCache(Rc<RefCell<Vec<Entry>>>);

impl PatternCache {
    /// Does a slice of the building, if any is left. `None` means that there is more.
    pub(super) fn tables(&self, frame: Frame, most_tiles: usize) -> Option<Tables> {
        let mut cached = self.0.borrow_mut();
        let index =
            cached.iter().position(|own| (own.frame, own.most_tiles) == (frame, most_tiles));
        let mut own = index.map(|index| cached.remove(index)).unwrap_or_else(|| Entry {
            frame,
            most_tiles,
            waiting: groups(frame, most_tiles),
            building: None,
            built: Vec::new(),
            tables: None,
        });
        own.advance();
        let tables = own.tables.clone();
        cached.insert(0, own);
        cached.truncate(MOST_CACHED);
        tables
    }

    /// Does a slice of what a search in this frame would begin with. True while there is more.
    pub fn prepare(&self, frame: Frame) -> bool {
        frame.can_be_proven() && self.tables(frame, SMALL).is_none()
    }
}

impl Entry {
    fn advance(&mut self) {
        if let Some(done) = self.building.take_if(|building| !building.advance()) {
            self.built.push(done.finish());
        }
        if self.building.is_none() && self.tables.is_none() {
            match self.waiting.pop() {
                Some(tiles) => self.building = Some(Building::new(self.frame, tiles)),
                None => self.tables = Some(std::mem::take(&mut self.built).into()),
            }
        }
    }
}

/// The groups of 4 by 4, with the gap's home at the bottom right. Of those that were tried on random
/// boards, these left the fewest positions to search.
const GROUPS_OF_FIFTEEN: [&[usize]; 3] =
    [&[0, 1, 2, 3, 5, 6], &[4, 8, 9, 10, 12, 13], &[7, 11, 14]];

/// Tiles that belong side by side hinder each other most, so each group is a compact block.
fn groups(frame: Frame, most_tiles: usize) -> Vec<Vec<usize>> {
    let Frame { rows, cols, gap_home } = frame;
    let away_from_gap = |along: usize, gap: usize, length: usize| {
        if 2 * gap < length { length - 1 - along } else { along }
    };
    let turned = |cell: usize| {
        away_from_gap(cell / cols, gap_home / cols, rows) * cols
            + away_from_gap(cell % cols, gap_home % cols, cols)
    };
    let last = frame.cells() - 1;
    // Where the gap's home is no corner, the corner's tile takes its place in a group.
    let cell_of = |tile: usize| if turned(tile) == last { turned(gap_home) } else { turned(tile) };
    let group = |tile: usize| match GROUPS_OF_FIFTEEN
        .iter()
        .position(|group| group.contains(&cell_of(tile)))
    {
        Some(group) if (rows, cols, most_tiles) == (4, 4, SMALL) => group,
        _ if rows > cols => cell_of(tile) / most_tiles,
        _ => (cell_of(tile) % cols * rows + cell_of(tile) / cols) / most_tiles,
    };
    let members = |number: usize| {
        (0..=last).filter(|&tile| tile != gap_home && group(tile) == number).collect()
    };
    (0..last.div_ceil(most_tiles)).map(members).collect()
}
