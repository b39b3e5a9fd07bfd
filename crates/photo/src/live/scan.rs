//! Reads a board that is not yet known, once several frames agree on it.

use std::f32::consts::FRAC_PI_4;

use unjam_core::{Finding, Layout, Toy};

use super::advice::touches_edge;
use super::aside::BestViews;
use super::lock::Lock;
use super::stand::{ASIDE, STEEPEST};
use crate::evidence::Evidence;
use crate::picture::Picture;
use crate::quad::Quad;
use crate::reader::{FAIR, Reader, cost, reading_of};
use crate::{blocks, goal, picture_tiles, tiles, tiling};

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
    best_views: BestViews,
    last_grid: Option<Quad>,
    /// These count the clear frames in all, and since the board was last hidden.
    frames: usize,
    frames_in_a_row: usize,
    frames_in_vain: usize,
    /// The tiles that the last frames gave, and how many frames in a row gave them.
    tiles: Option<(Layout, usize)>,
}

impl Scanner {
    /// What earlier views showed still holds if the phone has only been moved.
    pub fn interrupt(&mut self, has_only_moved: bool) {
        let best_views = if has_only_moved {
            std::mem::take(&mut self.best_views)
        } else {
            BestViews::default()
        };
        *self =
            Self { frames: self.frames, best_views, last_grid: self.last_grid, ..Self::default() };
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
        if finding == Finding::Unsure {
            return finding;
        }
        let has_doubts =
            matches!(&finding, Finding::Read { reading, .. } if !reading.doubtful.is_empty());
        let needed = if is_first { FRAMES_TO_BE_SURE } else { FRAMES_TO_OVERRULE };
        let is_agreed = frames_agreed.min(self.frames_in_a_row) >= needed;
        let is_cut_off = lock.grid().is_some_and(|grid| touches_edge(&grid, frame));
        let has_tried_enough = is_first && !is_cut_off && self.frames >= FRAMES_BEFORE_ASKING;
        if is_agreed && !has_doubts || has_tried_enough && self.frames_in_a_row >= needed {
            // A doubt may yet be settled by this view and the next together.
            self.interrupt(has_doubts);
            self.frames = 0;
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
        let upright = lock.grid()?.upright();
        let top_side = |grid: Quad| grid.0[1] - grid.0[0];
        let last = self.last_grid.replace(upright);
        // After a quarter turn, the cells are numbered from another corner.
        if last.is_some_and(|last| top_side(last).angle(&top_side(upright)) > FRAC_PI_4) {
            self.best_views = BestViews::default();
        }
        lock.turn_to(upright);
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
            && (picture_tiles::find(frame, grid, inferences).is_some()
                || blocks::find(frame, grid, inferences).is_some())
        {
            return Some((Finding::NeedsStill, inferences.len()));
        }
        // One blurred frame must not raise a doubt, so the earlier and the later half each vote.
        let halves = evidence.in_parts(inferences.len().div_ceil(2));
        let tilt = grid.tilt(evidence.size.rows, evidence.size.cols);
        let reading = if evidence.toy != Toy::Cars || tilt < ASIDE || cost >= highest_cost {
            reading_of(frame, &grid, &evidence, &tilings, halves)
        } else if tilt < STEEPEST && inferences.len() >= FRAMES_TO_BE_SURE {
            // From the side a truck hides its neighbour in every frame, so agreement proves nothing.
            let weighed = self.best_views.tilings(frame, grid, &evidence, &tilings[0]);
            reading_of(frame, &grid, &evidence, &weighed, std::iter::empty())
        } else {
            return Some((Finding::Unsure, 0));
        };
        let reading = reading.ok().filter(|_| cost < highest_cost)?;
        let is_target_sure = goal::is_target_sure(&evidence, &reading.layout);
        Some((Finding::Read { reading, is_target_sure }, inferences.len()))
    }
}
