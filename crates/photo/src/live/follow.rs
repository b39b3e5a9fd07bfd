//! Follows a toy whose looks have been learned, from frame to frame.

use unjam_core::{Finding, Layout, Piece, Puzzle, Stance, Step};

use super::comparison::{Comparison, Fit};
use super::grid_track::GridTrack;
use super::leads::Leads;
use super::learner::{HEIGHT_STEP, Learner};
use super::looks::{Looks, is_tall};
use super::stand::Stand;
use super::verdict::{Hypothesis, Judge, LOST, Verdict, likeness_of};
use super::view::View;
use crate::evidence::{Inference, Symmetry, middle_of};
use crate::look::Network;
use crate::picture::{Picture, Rgb};
use crate::quad::{Quad, fitting};

/// The positions that are expanded in a frame where all is well, where it is not, and after a lapse.
const CALM_SEARCH: usize = 1;
const NEAR_SEARCH: usize = 10;
const FAR_SEARCH: usize = 150;
/// While nothing explains the view, one frame in so many has the far search.
const FAR_SEARCH_FRAMES: usize = 8;
/// The network looks for hands after so many frames while all is well, and with a hand at rest.
const CALM_FRAMES: usize = 8;
const HELD_FRAMES: usize = 3;
/// A piece is said to be lifted, and a hand to be only holding the toy, after so many frames.
const LIFTED_FRAMES: usize = 4;
const HOLDING_FRAMES: usize = 5;
/// After so many frames with nothing to move a vehicle, a move must explain this many cells more.
const UNDISTURBED_FRAMES: usize = 10;
const UNDISTURBED_MARGIN: f32 = 0.6;
/// A way up must explain this many cells more than any other.
const TURN_MARGIN: f32 = 0.5;

pub struct Follower {
    puzzle: Puzzle,
    learner: Learner,
    /// It stays empty for flat pieces, which hide nothing.
    leads: Leads,
    track: GridTrack,
    /// The frames since a hand was over the toy, or it was out of sight, or a piece changed abruptly.
    calm_frames: usize,
    verdict: Verdict,
    /// The frames in a row that have given this verdict.
    streak: usize,
    /// The toy as it was last seen, and the moves to it if the user has taken the page elsewhere.
    last_seen: Layout,
    way_back: Option<Vec<Step>>,
    stances: Vec<Stance>,
}

impl Follower {
    /// The frame must show the puzzle's start, with its grid at these corners. The network has
    /// found it in the window.
    pub fn new(
        puzzle: Puzzle,
        network: &Network,
        frame: &Picture,
        grid: Quad,
        window: Quad,
    ) -> Option<Self> {
        let layout = puzzle.layout();
        let to_grid = fitting(grid.0.into_iter().zip(Quad::UNIT.0))?;
        let window = window.map(|corner| to_grid.of(corner)).upright();
        let hands = Inference::run(network, frame, &grid, Symmetry::NONE);
        let Stand { grid, stature } = Stand::of(frame, grid, layout);
        let tallest = Looks::blank(layout, stature).tallest();
        let mut view = View::new(frame, grid, layout.size, tallest, Some(&hands));
        view.develop(Rgb::repeat(1.0));
        Some(Self {
            learner: Learner::new(&view, layout, stature),
            leads: Leads::default(),
            track: GridTrack::new(frame, grid, window, layout, hands),
            calm_frames: 0,
            verdict: Verdict::Unchanged,
            streak: 0,
            last_seen: layout.clone(),
            way_back: None,
            stances: Vec::new(),
            puzzle,
        })
    }

    /// The same toy in another position. `None` if these are other pieces.
    pub fn believing(mut self, puzzle: Puzzle) -> Option<Self> {
        let (former, layout) = (self.puzzle.layout(), puzzle.layout());
        let is_same = |own: &Piece, other: &Piece| {
            let shape = |it: &Piece| if it.is_wall() { it.region() } else { it.region().shape() };
            (&own.label, shape(own)) == (&other.label, shape(other))
        };
        let mut earlier = former.pieces.iter().enumerate();
        let order =
            layout.pieces.iter().map(|own| Some(earlier.find(|(_, it)| is_same(own, it))?.0));
        let order = order.collect::<Option<Vec<_>>>()?;
        if (former.size, former.goal()) != (layout.size, layout.goal()) {
            return None;
        }
        self.learner.looks = self.learner.looks.reordered(&order);
        self.way_back = puzzle.way_to(&self.last_seen).filter(|steps| !steps.is_empty());
        (self.puzzle, self.verdict) = (puzzle, Verdict::Ambiguous);
        (self.streak, self.calm_frames) = (0, 0);
        Some(self)
    }

    pub fn grid(&self) -> Quad {
        self.track.grid
    }

    /// The corners that the network would give.
    pub fn window(&self) -> Quad {
        self.track.window()
    }

    pub fn stances(&self) -> &[Stance] {
        &self.stances
    }

    /// The frames in a row that no position has explained.
    pub fn unexplained_frames(&self) -> usize {
        if self.verdict == Verdict::Unexplained { self.streak } else { 0 }
    }

    pub fn has_current_looks(&self) -> bool {
        self.learner.is_current()
    }

    /// `None` if the toy is no longer near where it was.
    pub fn see(&mut self, network: &Network, frame: &Picture) -> Option<Finding> {
        if !self.track.advance(frame) {
            self.calm_frames = 0;
            return None;
        }
        self.calm_frames += 1;
        let rest = match self.verdict {
            Verdict::Unchanged if self.track.hands.has_hand() => HELD_FRAMES,
            Verdict::Unchanged => CALM_FRAMES,
            _ => 0,
        };
        self.track.consult(network, frame, rest);
        let is_lapse = self.unexplained_frames() % FAR_SEARCH_FRAMES == 2;
        let expansions = match self.verdict {
            Verdict::Unchanged => CALM_SEARCH,
            _ if is_lapse && !self.track.hands.has_hand() => FAR_SEARCH,
            _ => NEAR_SEARCH,
        };
        self.judge(frame, expansions)
    }

    /// Looks for the toy in a window that the network has found, whichever way up it now lies. If
    /// it `is_tracked` still, the new place must be a better one.
    pub fn find_again(
        &mut self,
        network: &Network,
        frame: &Picture,
        window: Quad,
        is_tracked: bool,
    ) -> Option<Finding> {
        let best_of = |grids: Vec<Quad>| {
            let scored = grids.into_iter().map(|grid| (grid, self.score_at(frame, grid)));
            scored.max_by(|(_, first), (_, second)| first.total_cmp(second))
        };
        let mut turns =
            Vec::from_iter(self.track.places_in(frame, window).into_iter().filter_map(best_of));
        turns.sort_by(|(_, first), (_, second)| second.total_cmp(first));
        let (&(grid, score), before) = (turns.first()?, self.track.grid);
        if turns.get(1).is_some_and(|(_, rival)| score < rival + TURN_MARGIN)
            || is_tracked && score < self.score_at(frame, before)
        {
            return None;
        }
        self.track.jump_to(grid, network, frame);
        let finding = self.judge(frame, NEAR_SEARCH);
        if finding.is_none() {
            self.track.grid = before;
        }
        finding
    }

    /// The score of the likeliest position, if the grid were here.
    fn score_at(&self, frame: &Picture, grid: Quad) -> f32 {
        let (layout, looks) = (self.puzzle.layout(), &self.learner.looks);
        let mut view = View::new(frame, grid, layout.size, looks.tallest(), None);
        view.develop(self.learner.gain);
        let judge = Judge {
            comparison: &Comparison::new(&view, looks, layout),
            puzzle: &self.puzzle,
            leads: &self.leads,
        };
        judge.likeliest(self.way_back.as_ref(), NEAR_SEARCH).score
    }

    /// The view in the light in which the looks were learned, and the gain that brought it there.
    fn view_of(&self, frame: &Picture) -> (View, Rgb) {
        let tallest = self.learner.looks.tallest() + HEIGHT_STEP;
        let mut view = View::new(
            frame,
            self.track.grid,
            self.puzzle.layout().size,
            tallest,
            Some(&self.track.hands),
        );
        view.develop(self.learner.gain);
        let gain = self.learner.gain_for(&view, &self.last_seen);
        view.develop(gain);
        (view, gain)
    }

    fn judge(&mut self, frame: &Picture, expansions: usize) -> Option<Finding> {
        let ((view, gain), layout) = (self.view_of(frame), self.puzzle.layout());
        let comparison = Comparison::new(&view, &self.learner.looks, layout);
        let judge = Judge { comparison: &comparison, puzzle: &self.puzzle, leads: &self.leads };
        let remembered = match &self.verdict {
            Verdict::Moved(steps) => Some(steps),
            _ => self.way_back.as_ref(),
        };
        let (mut best, believed) =
            (judge.likeliest(remembered, expansions), judge.after(Vec::new()));
        let believed_fits = judge.fits(&believed);
        // From a new side a vehicle may fit a little better elsewhere, until its height has been learned.
        let is_settling = self.track.is_settling() && !view.has_hand;
        if view.has_hand || self.learner.has_changed_abruptly(&believed_fits) && !is_settling {
            self.calm_frames = 0;
        }
        let is_undisturbed = self.calm_frames > UNDISTURBED_FRAMES && self.way_back.is_none();
        if is_tall(layout) && is_undisturbed && best.score < believed.score + UNDISTURBED_MARGIN {
            best = believed;
        }
        let fits = judge.fits(&best);
        let rivals = judge.rivals(&best, &fits);
        let mut verdict = judge.verdict(&best, &fits, &rivals);
        if self.learner.is_unusual(&fits) && !is_settling && !matches!(verdict, Verdict::Lifted(_))
        {
            verdict = Verdict::Unexplained;
        }
        self.streak = if verdict == self.verdict { self.streak + 1 } else { 1 };
        self.verdict = verdict;
        let (finding, stances) =
            (self.finding(view.has_hand, is_settling), comparison.stances(&best.places));
        let is_as_believed = finding == Finding::Unchanged
            || is_settling && self.verdict == Verdict::Ambiguous && best.steps.is_empty();
        let is_clear = self.is_clear(view.has_hand, &fits);
        // Learning is slow, so every other frame does without.
        let is_due = self.track.has_looked() || self.track.frames().is_multiple_of(2);
        let samples = (is_as_believed && is_clear && is_due)
            .then(|| comparison.samples(&comparison.draw(&best.places)));
        self.learner.note(&believed_fits);
        if self.verdict != Verdict::Unexplained {
            self.leads.note(&rivals);
        }
        if is_as_believed && is_tall(layout) {
            self.leads.learn(&rivals, is_settling);
        }
        if likeness_of(&fits) < LOST {
            return None;
        }

        self.stances = stances;
        match &self.verdict {
            _ if is_as_believed => {
                (self.last_seen, self.way_back, self.learner.gain) = (layout.clone(), None, gain)
            }
            Verdict::Moved(steps) if matches!(finding, Finding::Moved(_)) => {
                self.last_seen = self.puzzle.layout_at(&self.puzzle.after(steps))
            }
            _ => {}
        }
        if let Some(samples) = samples {
            self.learner.learn(samples, &fits);
            self.try_heights(&view, &best, is_settling);
        } else if !is_as_believed && !view.has_hand {
            self.learner.lower_expectations();
        }
        if is_clear && (is_due || self.track.is_stale()) {
            self.take_up_slack(&best, &fits);
            if self.verdict != Verdict::Unexplained || is_settling {
                self.track.renew_keyframe(frame);
            }
        }
        Some(finding)
    }

    /// A move counts once two frames agree on it, and the network has just looked for hands.
    fn finding(&self, has_hand: bool, is_settling: bool) -> Finding {
        match &self.verdict {
            Verdict::Unchanged => Finding::Unchanged,
            Verdict::Moved(steps) if self.streak > 1 && self.track.has_looked() && !is_settling => {
                Finding::Moved(self.puzzle.as_seen(steps))
            }
            Verdict::Lifted(piece) if self.streak >= LIFTED_FRAMES => Finding::Lifted(*piece),
            _ if has_hand => Finding::Covered,
            _ => Finding::Unsure,
        }
    }

    /// Whether no moving hand is in the view, so that it can be learned from and aligned with.
    fn is_clear(&self, has_hand: bool, fits: &[Fit]) -> bool {
        let is_unchanged_for = |frames| self.verdict == Verdict::Unchanged && self.streak >= frames;
        if has_hand {
            return is_unchanged_for(HOLDING_FRAMES);
        }
        // A piece that is unlike itself may be under a hand that the network has yet to see.
        let has_one_amiss = fits[..self.learner.looks.floor()].iter().any(Fit::is_amiss);
        self.track.has_looked() || !has_one_amiss && is_unchanged_for(2)
    }

    /// A new view tries all the vehicles' heights together, and any other tries one's in turn.
    fn try_heights(&mut self, view: &View, best: &Hypothesis, is_new_view: bool) {
        let (layout, count) = (self.puzzle.layout(), best.places.len());
        let one = self.track.frames() / 2 % count;
        if is_tall(layout) {
            let vehicles = if is_new_view { 0..count } else { one..one + 1 };
            self.learner.try_heights(view, layout, &best.places, vehicles);
        }
    }

    fn take_up_slack(&mut self, best: &Hypothesis, fits: &[Fit]) {
        let (puzzle, stances) = (&self.puzzle, &self.stances);
        let plain = (0..best.places.len()).filter(|&piece| fits[piece].is_plain_to_see());
        let cells = plain.filter_map(|piece| Some((piece, best.places[piece]?))).flat_map(
            |(piece, origin)| {
                let with_slack = move |cell| {
                    (middle_of(cell, puzzle.layout().size), stances[piece].slack.into())
                };
                puzzle.region_at(piece, origin).cells().map(with_slack)
            },
        );
        self.track.take_up_slack(cells);
    }
}
