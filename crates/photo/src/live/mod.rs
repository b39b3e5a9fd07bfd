//! Watches a toy through a camera. `docs/camera.md` gives the method.

mod advice;
mod appearance;
mod aside;
mod comparison;
mod first_sight;
mod follow;
mod grid_track;
mod keyframe;
mod leads;
mod learner;
mod likeness;
mod lock;
mod looks;
mod scan;
mod silhouettes;
mod sprite;
mod stand;
mod verdict;
mod view;

use first_sight::{FirstSight, Sight};
use follow::Follower;
pub use likeness::find_tiles_again;
use lock::Lock;
use scan::Scanner;
use stand::{STEEPEST, Stand};
use unjam_core::{Advice, Finding, FrameReport, Layout, Puzzle, Reading, Step, Toy};

use crate::evidence::Inference;
use crate::picture::Picture;
use crate::quad::Quad;
use crate::reader::Reader;

/// Once the toy's looks have failed to explain this many frames, it is looked at afresh.
const UNEXPLAINED_FRAMES: usize = 3;
/// With more than this share of the grid under a hand, the network places it too roughly.
const MOSTLY_CLEAR: f32 = 0.15;
/// The first sight of a toy rests on this many of the latest clear looks.
const LOOKS: usize = 3;

/// It keeps no frame, but for the few thousand pixels of the toy's looks.
#[derive(Default)]
pub struct Tracker {
    lock: Lock,
    scanner: Scanner,
    believed: Option<Puzzle>,
    follower: Option<Follower>,
    /// The follower found the toy in the latest frame.
    is_following: bool,
    /// The frame before gave these moves at first sight.
    favoured: Option<Vec<Step>>,
    /// The user has marked the grid's corners, where the network finds none.
    marked: Option<Quad>,
    atlas: Option<Picture>,
}

impl Tracker {
    /// Picture tiles are recognised by their faces, which are on this atlas.
    pub fn show_atlas(&mut self, atlas: Option<Picture>) {
        self.atlas = atlas;
    }

    pub fn atlas(&self) -> Option<&Picture> {
        self.atlas.as_ref()
    }

    /// The believed board is looked for between these first, until its looks have been learned.
    pub fn mark_corners(&mut self, corners: Option<Quad>) {
        self.marked = corners.filter(Quad::is_sound);
    }

    /// `believed` is the toy as the page now has it. With none, the tracker reads a new board.
    pub fn see(
        &mut self,
        reader: &Reader,
        frame: &Picture,
        believed: Option<&Layout>,
    ) -> FrameReport {
        if self.believed.as_ref().map(Puzzle::layout) != believed {
            self.believed = believed.and_then(|layout| Puzzle::new(layout.clone()).ok());
            let both = self.follower.take().zip(self.believed.clone());
            self.follower = both.and_then(|(follower, puzzle)| follower.believing(puzzle));
        }
        let finding = self.find(reader, frame);
        if let Finding::Read { .. } = finding {
            self.follower = None;
        }
        let follower = self.follower.as_ref().filter(|_| self.is_following);
        let grid = follower.map(Follower::grid).or(self.lock.grid());
        let size = believed.map(|layout| layout.size).or_else(|| self.lock.likeliest_size());
        let is_beyond_network = believed.is_some_and(|it| grid.is_none() || !is_readable(it));
        let advice = match advice::for_frame(frame, grid.zip(size)) {
            Some(Advice::MoreLight) => Some(Advice::MoreLight),
            _ if believed.zip(self.marked).is_some_and(|(it, marked)| is_too_steep(it, marked)) => {
                Some(Advice::Flatter)
            }
            _ if is_beyond_network && self.follower.is_none() => Some(Advice::MarkCorners),
            advice => advice,
        };
        // The lock's corners may be in any order, so they cannot place the marks of a believed board.
        let corners = grid.filter(|_| follower.is_some() || believed.is_none()).map(Into::into);
        let stances = match (&finding, grid) {
            (Finding::Read { reading: Reading { layout, .. }, .. }, Some(grid)) => {
                Stand::of(frame, grid, layout).stances(layout)
            }
            _ => follower.map_or(Vec::new(), |it| it.stances().to_vec()),
        };
        FrameReport { corners, finding, advice, stances }
    }

    /// The grid's corners, in the order of the layout that was last read.
    pub fn grid(&self) -> Option<Quad> {
        self.lock.grid()
    }

    fn find(&mut self, reader: &Reader, frame: &Picture) -> Finding {
        let mut followed = self.follower.as_mut().and_then(|it| it.see(&reader.network, frame));
        let was_following = std::mem::replace(&mut self.is_following, followed.is_some());
        if let Some(follower) = &self.follower {
            let is_explained = follower.unexplained_frames() < UNEXPLAINED_FRAMES;
            if let Some(finding) = followed.take_if(|it| is_explained || *it == Finding::Covered) {
                self.lock.hold(follower.window(), frame);
                self.scanner = Scanner::default();
                return finding;
            }
            if was_following && !self.is_following {
                self.lock.hold(follower.window(), frame);
            } else if follower.unexplained_frames() % UNEXPLAINED_FRAMES == 1 {
                // The network may only settle again on the wrong window that it is given.
                self.lock.release();
            }
        }
        if let (Some(marked), None) = (self.marked, &self.follower)
            && let Some(finding) = self.recognise(reader, frame, marked, &[])
        {
            return finding;
        }
        self.lock.look(&reader.network, frame);
        let is_well_placed = self.lock.is_steady() && self.lock.under_hand() <= MOSTLY_CLEAR;
        if let (Some(follower), Some(window), true) =
            (&mut self.follower, self.lock.grid(), is_well_placed)
            && let Some(finding) =
                follower.find_again(&reader.network, frame, window, self.is_following)
        {
            self.is_following = true;
            if follower.unexplained_frames() < UNEXPLAINED_FRAMES {
                return finding;
            }
        }
        self.look_afresh(reader, frame)
    }

    /// Goes by the network's looks alone, as for a toy that has never been seen.
    fn look_afresh(&mut self, reader: &Reader, frame: &Picture) -> Finding {
        if self.lock.clear_inferences().is_empty() || self.lock.is_fresh() {
            self.scanner.interrupt(self.lock.grid().is_some() && !self.lock.is_covered());
        }
        let Some(window) = self.lock.grid() else { return Finding::NoToy };
        let inferences = self.lock.clear_inferences();
        if inferences.is_empty() {
            return if self.lock.is_covered() { Finding::Covered } else { Finding::Unsure };
        }
        // Seams alone would miss a lifted piece, and the floor would be learned in its place.
        let has_looks =
            self.is_following && self.follower.as_ref().is_some_and(Follower::has_current_looks);
        if has_looks && self.believed.as_ref().is_some_and(|it| !is_readable(it.layout())) {
            return Finding::Unsure;
        }
        let latest = inferences[inferences.len().saturating_sub(LOOKS)..].to_vec();
        if let Some(finding) = self.recognise(reader, frame, window, &latest) {
            self.lock.confirm();
            self.scanner = Scanner::default();
            return finding;
        }
        match self.believed.as_ref().map(Puzzle::layout) {
            Some(layout) if !is_readable(layout) => {
                self.lock.doubt();
                Finding::Unsure
            }
            believed => self.scanner.see(reader, frame, &mut self.lock, believed.is_none()),
        }
    }

    /// Learns the toy's looks, if it stands as the page believes.
    fn recognise(
        &mut self,
        reader: &Reader,
        frame: &Picture,
        window: Quad,
        inferences: &[Inference],
    ) -> Option<Finding> {
        let (puzzle, favoured) = (self.believed.as_ref()?, self.favoured.take());
        let first_sight = FirstSight { reader, frame, atlas: self.atlas.as_ref(), puzzle };
        let Sight { grid, steps } = first_sight.recognise(window, inferences)?;
        if is_too_steep(puzzle.layout(), grid) {
            return Some(Finding::Unsure);
        }
        if !steps.is_empty() {
            let finding = if favoured.as_ref() == Some(&steps) {
                Finding::Moved(puzzle.as_seen(&steps))
            } else {
                Finding::Unsure
            };
            self.favoured = Some(steps);
            return Some(finding);
        }
        self.follower = Follower::new(puzzle.clone(), &reader.network, frame, grid, window);
        self.is_following = self.follower.is_some();
        self.follower.as_mut()?.see(&reader.network, frame)
    }
}

/// Whether the scanner could read such a board in full, and so overrule the page. A new picture would
/// have to be put together first.
fn is_readable(layout: &Layout) -> bool {
    first_sight::is_known_shape(layout)
        || layout.toy() == Toy::Tiles && !layout.has_faces() && layout.parking().is_none()
}

/// From so low, a vehicle would be learned in the colours of its neighbour.
fn is_too_steep(layout: &Layout, grid: Quad) -> bool {
    looks::is_tall(layout) && grid.tilt(layout.size.rows, layout.size.cols) > STEEPEST
}
