//! Keeps the corners of a known toy from frame to frame, and knows where hands hide it.

use unjam_core::{Layout, Pose, Size};

use super::keyframe::Keyframe;
use super::looks::is_tall;
use crate::evidence::{Inference, Symmetry};
use crate::finding::grid_in_window;
use crate::look::Network;
use crate::picture::{Picture, Rgb};
use crate::quad::{Point, Quad, fitting};
use crate::tiles;

/// Once the camera has moved by this share of its height, the keyframe shows tall pieces wrongly.
const NEW_VIEW: f32 = 0.18;
/// A new view is settling for so many frames, while the heights are fitted to it.
const SETTLING_FRAMES: usize = 3;
/// A keyframe that is correlated less than this with the frame is replaced.
const STALE: f32 = 0.85;
/// The corners move by this share of what the network asks for: in a new view, and in the same one.
const NEW_VIEW_PULL: f32 = 0.7;
const NETWORK_PULL: f32 = 0.6;
/// Flat pieces place the corners better than the network does, and it only keeps them from drifting.
const DRIFT_PULL: f32 = 0.25;
/// Beyond so many degrees, the network's corners are worse than those that have been followed there.
const NETWORK_TILT: f32 = 38.0;
/// They are ignored if they are further away than this share of the grid.
const FURTHEST_PULL: f32 = 0.2;
/// The corners take up this share of the pieces' slack: for flat ones, and for tall ones seen from aside.
const FLAT_PULL: f32 = 0.6;
const STEEP_PULL: f32 = 0.4;

pub struct GridTrack {
    pub grid: Quad,
    board: Size,
    is_tall: bool,
    /// Where the network puts the grid, in the unit square of the true one.
    window: Quad,
    keyframe: Keyframe,
    is_stale: bool,
    /// The network's latest look, and the frames since then.
    pub hands: Inference,
    frames_since_network: usize,
    frames: usize,
    /// The camera came to this place so many frames ago.
    eye: [f32; 3],
    frames_in_view: usize,
}

impl GridTrack {
    pub fn new(
        frame: &Picture,
        grid: Quad,
        window: Quad,
        layout: &Layout,
        hands: Inference,
    ) -> Self {
        Self {
            grid,
            board: layout.size,
            is_tall: is_tall(layout),
            window,
            keyframe: Keyframe::new(frame, &grid),
            is_stale: false,
            hands,
            frames_since_network: 0,
            frames: 0,
            eye: Pose::new(grid.into(), layout.size, frame.size().into()).eye,
            frames_in_view: SETTLING_FRAMES,
        }
    }

    /// The corners that the network would give.
    pub fn window(&self) -> Quad {
        let perspective = self.grid.perspective();
        self.window.map(|corner| perspective.of(corner))
    }

    pub fn frames(&self) -> usize {
        self.frames
    }

    /// Whether the network has looked for hands in this very frame.
    pub fn has_looked(&self) -> bool {
        self.frames_since_network == 0
    }

    pub fn is_settling(&self) -> bool {
        self.frames_in_view < SETTLING_FRAMES
    }

    pub fn is_stale(&self) -> bool {
        self.is_stale
    }

    /// Moves the corners on to the next frame. False if the toy is no longer near where it was.
    pub fn advance(&mut self, frame: &Picture) -> bool {
        self.frames += 1;
        self.frames_since_network += 1;
        self.frames_in_view += 1;
        let Some(alignment) = self.keyframe.align(frame, self.grid) else { return false };
        (self.grid, self.is_stale) = (alignment.grid, alignment.correlation < STALE);
        true
    }

    /// Runs the network, if it has rested for so many frames or the view is new. It finds hands, and
    /// it keeps the corners on the floor, where alignment alone would drift or follow the roofs.
    pub fn consult(&mut self, network: &Network, frame: &Picture, rest: usize) {
        let eye_at = |grid: Quad, board| Pose::new(grid.into(), board, frame.size().into()).eye;
        let eye = eye_at(self.grid, self.board);
        let is_new_view =
            self.is_tall && (Rgb::from(eye) - Rgb::from(self.eye)).norm() > NEW_VIEW * eye[2];
        if self.frames_since_network < rest && !is_new_view {
            return;
        }
        self.look_for_hands(network, frame);
        if self.hands.has_hand() {
            return;
        }
        let found = grid_in_window(std::slice::from_ref(&self.hands));
        if let Some(found) = found.filter(|it| it.distance(&self.window) < FURTHEST_PULL) {
            let pull = match self.grid.tilt(self.board.rows, self.board.cols) {
                _ if is_new_view => NEW_VIEW_PULL,
                _ if !self.is_tall => DRIFT_PULL,
                ..NETWORK_TILT => NETWORK_PULL,
                _ => 0.0,
            };
            let pulled = |it: usize| Quad::UNIT.0[it] + (found.0[it] - self.window.0[it]) * pull;
            self.move_corners(Quad(std::array::from_fn(pulled)));
        }
        if is_new_view {
            (self.eye, self.frames_in_view) = (eye_at(self.grid, self.board), 0);
        }
    }

    /// The places where the grid may be, one or two for each way up, if the network has this window.
    pub fn places_in(&self, frame: &Picture, window: Quad) -> Vec<Vec<Quad>> {
        let Some(back) = fitting(self.window.0.into_iter().zip(Quad::UNIT.0)) else {
            return Vec::new();
        };
        let grids = tiles::turns(window, self.board).map(|(turned, _)| {
            let perspective = turned.perspective();
            Quad::UNIT.map(|corner| perspective.of(back.of(corner)))
        });
        let with_aligned = |grid| {
            self.keyframe.align(frame, grid).map(|it| it.grid).into_iter().chain([grid]).collect()
        };
        grids.filter(|it| it.is_sound() && it.could_be(self.board)).map(with_aligned).collect()
    }

    pub fn jump_to(&mut self, grid: Quad, network: &Network, frame: &Picture) {
        (self.grid, self.is_stale) = (grid, true);
        self.look_for_hands(network, frame);
    }

    fn look_for_hands(&mut self, network: &Network, frame: &Picture) {
        self.hands = Inference::run(network, frame, &self.grid, Symmetry::numbered(self.frames));
        self.frames_since_network = 0;
    }

    /// Slack that the pieces share is an error of the corners, and taking it up keeps them from
    /// drifting. Each cell comes as its middle in the unit square, and its piece's slack in cells.
    pub fn take_up_slack(&mut self, cells: impl Iterator<Item = (Point, Point)>) {
        let pull = match self.is_tall {
            false => FLAT_PULL,
            true if self.grid.is_steep(self.board) => STEEP_PULL,
            true => return,
        };
        let sides = Point::new(self.board.cols as f32, self.board.rows as f32);
        let pairs =
            cells.map(|(middle, slack)| (middle, middle + slack.component_div(&sides) * pull));
        if let Some(fit) = fitting(Quad::UNIT.0.map(|it| (it, it)).into_iter().chain(pairs)) {
            self.move_corners(Quad::UNIT.map(|corner| fit.of(corner)));
        }
    }

    pub fn renew_keyframe(&mut self, frame: &Picture) {
        self.keyframe = Keyframe::new(frame, &self.grid);
    }

    /// The new corners are given in the unit square of the present ones.
    fn move_corners(&mut self, to: Quad) {
        let perspective = self.grid.perspective();
        let moved = to.map(|corner| perspective.of(corner));
        if moved.is_sound() {
            self.grid = moved;
        }
    }
}
