//! Reads a board that is not yet known, once several frames agree on it.

use unjam_core::{Finding, Layout, Toy};

use super::advice::touches_edge;
use super::lock::Lock;
use crate::evidence::Evidence;
use crate::picture::Picture;
use crate::reader::{FAIR, Reader, cost, reading_of};
use crate::{goal, picture_tiles, tiles, tiling};

/// A board is taken after this many frames that leave no doubt.
const FRAMES_TO_BE_SURE: usize = 3;
/// After this many, the user is asked about the doubts that remain.
const FRAMES_BEFORE_ASKING: usize = 10;
/// It takes this many to overrule what the page believes.
const FRAMES_TO_OVERRULE: usize = 6;
/// A window that has shown no board for this many frames is let go.
const FRAMES_IN_VAIN: usize = 3;

#[derive(Default)]
pub struct Scanner {
    /// These count the clear frames in all, and since the board was last hidden.
    frames: usize,
    frames_in_a_row: usize,
    frames_in_vain: usize,
    /// The tiles that the last frames gave, and how many frames in a row gave them.
    tiles: Option<(Layout, usize)>,
}

impl Scanner {
    pub fn interrupt(&mut self) {
        *self = Self { frames: self.frames, ..Self::default() };
    }

    /// Only a first reading may have doubts. A later one would undo the user's answers.
    pub fn see(
        &mut self,
        reader: &Reader,
        frame: &Picture,
        lock: &mut Lock,
        is_first: bool,
    ) -> Finding {
        self.frames += 1;
        self.frames_in_a_row += 1;
        // What the page believes is overruled only by a board that is plain to see.
        let highest_cost = if is_first { f32::INFINITY } else { FAIR };
        let Some((finding, frames_agreed)) = self.read(reader, frame, lock, highest_cost) else {
            self.frames_in_vain += 1;
            if self.frames_in_vain >= FRAMES_IN_VAIN || !lock.is_confirmed() {
                lock.release();
            }
            return Finding::Unsure;
        };
        // From the side a truck hides its neighbour's cab in every frame, so agreement proves nothing.
        if matches!(&finding, Finding::Read { reading, .. } if reading.is_steep && is_tall(&reading.layout))
        {
            *self = Self::default();
            return Finding::Unsure;
        }
        let has_doubts =
            matches!(&finding, Finding::Read { reading, .. } if !reading.doubtful.is_empty());
        let needed = if is_first { FRAMES_TO_BE_SURE } else { FRAMES_TO_OVERRULE };
        let is_agreed = frames_agreed.min(self.frames_in_a_row) >= needed;
        let is_cut_off = lock.grid().is_some_and(|grid| touches_edge(&grid, frame));
        let has_tried_enough = is_first && !is_cut_off && self.frames >= FRAMES_BEFORE_ASKING;
        if is_agreed && !has_doubts || has_tried_enough && self.frames_in_a_row >= needed {
            *self = Self::default();
            return finding;
        }
        Finding::Unsure
    }

    /// Gives the reading so far, and the number of frames that it rests on.
    fn read(
        &mut self,
        reader: &Reader,
        frame: &Picture,
        lock: &mut Lock,
        highest_cost: f32,
    ) -> Option<(Finding, usize)> {
        lock.turn_to(lock.grid()?.upright());
        let (grid, inferences) = (lock.grid()?, lock.clear_inferences());
        let evidence = Evidence::of(inferences);
        let tilings = tiling::cheapest(&evidence);
        let cost = cost(&evidence, &tilings[0]);
        if cost > FAIR
            && let Some(numbered) = tiles::read(&reader.numerals, frame, grid, inferences)
            && numbered.cost < tiles::UNREADABLE
        {
            lock.turn_to(numbered.window);
            let reading = numbered.reading();
            let before = self.tiles.take().filter(|(layout, _)| *layout == reading.layout);
            let frames = before.map_or(1, |(_, frames)| frames + 1);
            self.tiles = Some((reading.layout.clone(), frames));
            return Some((Finding::Read { reading, is_target_sure: true }, frames));
        }
        if cost > FAIR
            && highest_cost > FAIR
            && picture_tiles::find(frame, grid, inferences).is_some()
        {
            return Some((Finding::PictureTiles, inferences.len()));
        }
        // One blurred frame must not raise a doubt, so the earlier and the later half each vote.
        let halves = evidence.in_parts(inferences.len().div_ceil(2));
        let reading = reading_of(frame, &grid, &evidence, &tilings, halves);
        let reading = reading.ok().filter(|_| cost < highest_cost)?;
        let is_target_sure = goal::is_target_sure(&evidence, &reading.layout);
        Some((Finding::Read { reading, is_target_sure }, inferences.len()))
    }
}

/// Whether its pieces stand high enough to hide each other.
fn is_tall(layout: &Layout) -> bool {
    layout.toy() == Toy::Cars
}
