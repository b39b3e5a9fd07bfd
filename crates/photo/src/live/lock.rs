//! Finds the grid, keeps a window on it from frame to frame, and collects the clear looks at it.

use unjam_core::{Cell, Size};

use crate::evidence::{Evidence, Inference, Symmetry, mean, middle_of};
use crate::finding;
use crate::look::{Network, probability};
use crate::picture::Picture;
use crate::quad::{Point, Quad};

/// A search looks at these shares of the frame in turn, since a far board needs a closer look.
const SEARCHED_SHARES: [f32; 3] = [1.0, 1.0, 0.6];
/// The grid is probed at the middles of this many cells, whatever its toy.
const PROBES: Size = Size::new(6, 6);
/// A window that has less than this share of its probes on a grid has lost it.
const ON_GRID: f32 = 0.5;
/// A look is not trusted if the grid lay further from its window than this share of its size.
const STEADY: f32 = 0.09;
/// A hand on no more than this many probes, for this many frames, is only holding the toy.
const THUMB_PROBES: usize = 3;
const THUMB_FRAMES: usize = 8;
/// Under a hand that covers more than this share, the window is held still.
const BLINDED: f32 = 0.6;
/// A window that a search has given gets this many looks at the same frame to settle.
const SETTLING_LOOKS: usize = 3;
const MOST_INFERENCES: usize = 8;

#[derive(Default)]
pub struct Lock {
    grid: Option<Quad>,
    frame_size: Point,
    /// These are the latest looks, oldest first, since anything last moved or hid the board.
    clear_inferences: Vec<Inference>,
    is_covered: bool,
    under_hand: f32,
    is_steady: bool,
    thumb_frames: usize,
    /// A board has been recognised through this window.
    is_confirmed: bool,
    /// The window comes from a search of the latest frame, so its corners may be in any order.
    is_fresh: bool,
    looks: usize,
    searches: usize,
}

impl Lock {
    pub fn grid(&self) -> Option<Quad> {
        self.grid
    }

    pub fn clear_inferences(&self) -> &[Inference] {
        &self.clear_inferences
    }

    pub fn is_covered(&self) -> bool {
        self.is_covered
    }

    pub fn likeliest_size(&self) -> Option<Size> {
        let latest = self.clear_inferences.last()?;
        Some(Evidence::of(std::slice::from_ref(latest)).size)
    }

    /// The next frame searches afresh.
    pub fn release(&mut self) {
        (self.grid, self.is_confirmed) = (None, false);
        self.clear_inferences.clear();
    }

    /// The next look goes through this window, where the toy has been followed to.
    pub fn hold(&mut self, window: Quad, frame: &Picture) {
        self.release();
        (self.grid, self.is_confirmed, self.frame_size) = (Some(window), true, frame.size());
    }

    /// A window in which no board has been recognised may hold only a part of one.
    pub fn doubt(&mut self) {
        if !self.is_confirmed {
            self.release();
        }
    }

    /// The share of the grid that a hand covers.
    pub fn under_hand(&self) -> f32 {
        self.under_hand
    }

    /// Whether the latest look found the grid about where its window was.
    pub fn is_steady(&self) -> bool {
        self.is_steady
    }

    pub fn is_fresh(&self) -> bool {
        self.is_fresh
    }

    pub fn is_confirmed(&self) -> bool {
        self.is_confirmed
    }

    pub fn confirm(&mut self) {
        self.is_confirmed = true;
    }

    /// Numbers the corners for a board that has had a quarter turn clockwise.
    fn turn(&mut self) {
        self.grid = self.grid.map(Quad::turned);
        self.clear_inferences = self.clear_inferences.iter().map(Inference::turned).collect();
    }

    /// Numbers the corners as these are, which must be the same corners.
    pub fn turn_to(&mut self, corners: Quad) {
        for _ in 0..3 {
            if self.grid != Some(corners) {
                self.turn();
            }
        }
    }

    pub fn look(&mut self, network: &Network, frame: &Picture) {
        self.is_fresh = false;
        // A phone that is turned sends frames of another shape.
        if std::mem::replace(&mut self.frame_size, frame.size()) != frame.size() {
            self.release();
        }
        let is_kept = self.grid.is_some_and(|window| self.follow(network, frame, window));
        // A window that was found while the board slid into view may hold only a part of it.
        let is_in_doubt =
            !self.is_confirmed && !self.is_covered && self.clear_inferences.is_empty();
        if is_kept && !is_in_doubt {
            return;
        }
        self.release();
        self.is_fresh = true;
        let mut window = self.search(network, frame);
        for _ in 0..SETTLING_LOOKS {
            let Some(start) = window.filter(|_| self.clear_inferences.is_empty()) else { break };
            self.grid = None;
            self.follow(network, frame, start);
            window = self.grid;
        }
    }

    fn search(&mut self, network: &Network, frame: &Picture) -> Option<Quad> {
        let (round, turn) =
            (self.searches / SEARCHED_SHARES.len(), self.searches % SEARCHED_SHARES.len());
        self.searches += 1;
        let area = finding::central(frame, SEARCHED_SHARES[turn]);
        let patches = finding::patches(network, frame, &area);
        // The likeliest patch has most of the tries, but a decoy must not have them all.
        let choice = if turn == 1 { round % patches.len().max(1) } else { 0 };
        patches.get(choice).copied().filter(Quad::is_sound).map(Quad::upright)
    }

    /// Looks through the window, and moves onto the grid. False if there is none.
    fn follow(&mut self, network: &Network, frame: &Picture, window: Quad) -> bool {
        self.looks += 1;
        let mut inference = Inference::run(network, frame, &window, Symmetry::numbered(self.looks));
        let probes = || PROBES.bounds().cells().map(|cell| middle_of(cell, PROBES));
        let share = |inference: &Inference, of: fn(&Inference, Point) -> f32| {
            mean(probes().map(|point| probability(of(inference, point))))
        };
        let was_clear = std::mem::take(&mut self.clear_inferences);
        self.under_hand = share(&inference, Inference::is_hand);
        if self.under_hand > BLINDED {
            self.is_covered = true;
            return self.grid.is_some();
        }
        let is_on_grid = share(&inference, Inference::is_on_grid) > ON_GRID;
        let in_window = finding::grid_in_window(std::slice::from_ref(&inference));
        let Some(in_window) =
            in_window.filter(|_| is_on_grid && inference.look.is_no_toy().exp() < 0.5)
        else {
            return false;
        };
        let perspective = window.perspective();
        let grid = in_window.map(|corner| perspective.of(corner));
        if !grid.is_sound() {
            return false;
        }
        self.grid = Some(grid);
        inference.centre_on(in_window);
        let hidden = probes().filter(|&point| inference.is_hand(point) > 0.0).count();
        let is_thumb = (1..=THUMB_PROBES).contains(&hidden);
        self.thumb_frames = if is_thumb { self.thumb_frames + 1 } else { 0 };
        self.is_covered = hidden > 0 && self.thumb_frames <= THUMB_FRAMES;
        self.is_steady = grid.distance(&window) < STEADY;
        self.is_confirmed &= self.is_steady || self.is_covered;
        if self.is_steady && !self.is_covered && is_in_frame(&grid, frame) {
            let kept = was_clear.len().saturating_sub(MOST_INFERENCES - 1);
            self.clear_inferences = was_clear.into_iter().skip(kept).chain([inference]).collect();
        }
        true
    }
}

/// Whether the middle of each corner cell shows.
fn is_in_frame(grid: &Quad, frame: &Picture) -> bool {
    let (perspective, last) = (grid.perspective(), PROBES.rows - 1);
    [(0, 0), (0, last), (last, 0), (last, last)].into_iter().all(|(row, col)| {
        let point = perspective.of(middle_of(Cell::new(row, col), PROBES));
        point.min() > 0.0 && (frame.size() - point).min() > 0.0
    })
}
