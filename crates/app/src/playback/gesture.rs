//! A finger that slides a piece in the guide or the game, where only legal moves can be made.

use unjam_core::{Cell, Direction, Step};

use super::Playback;
use crate::common::{Carried, Finger, Point};

/// How far a car that already touches the exit must be pushed to go out, in cells.
const PUSH_OUT: f32 = 0.5;
/// A finger this many cells beyond where its piece has stopped is pushing against something.
const STRAIN: f32 = 0.45;

pub struct Gesture {
    piece: usize,
    from: Cell,
    /// Those open to the piece under the finger.
    moves: Vec<Step>,
    /// From here the piece goes through the exit.
    way_out: Option<Cell>,
    finger: Finger,
}

impl Gesture {
    /// `None` where there is no piece.
    pub fn new(playback: &Playback, start: Point) -> Option<Self> {
        if playback.is_finished() {
            return None;
        }
        let piece = playback.piece_on(start.cell())?;
        let position = playback.position();
        let (from, moves) = (position.origin(piece)?, playback.puzzle().moves(&position, piece));
        let way_out = moves.iter().find(|step| playback.puzzle().goes_out(step)).map(Step::to);
        Some(Self { piece, from, moves, way_out, finger: Finger::at(start) })
    }

    pub fn move_to(&mut self, point: Point) {
        self.finger.move_to(point);
    }

    /// The piece, at the nearest point to the finger's pull that it can slide to.
    fn carried(&self) -> Option<Carried> {
        if !self.finger.is_drag {
            return None;
        }
        let Self { piece, from, .. } = *self;
        let pull = self.finger.dragged(from);
        let stops: Vec<Cell> = self.moves.iter().map(Step::to).chain([from]).collect();
        let mut corner = Point::from(from);
        for &stop in &stops {
            let neighbours = [stop.step(Direction::Right), stop.step(Direction::Down)];
            for next in neighbours.into_iter().filter(|next| stops.contains(next)) {
                let (low, high) = (Point::from(stop), Point::from(next));
                let point =
                    Point { x: pull.x.max(low.x).min(high.x), y: pull.y.max(low.y).min(high.y) };
                if point.distance(pull) < corner.distance(pull) {
                    corner = point;
                }
            }
        }
        Some(Carried { piece, corner })
    }

    pub fn is_blocked(&self) -> bool {
        let (pull, heading) = (self.finger.dragged(self.from), self.finger.heading());
        // A finger that strays sideways from a piece's lane pushes against nothing.
        let short_by = |Carried { corner, .. }| {
            if heading.is_horizontal() { pull.x - corner.x } else { pull.y - corner.y }
        };
        self.carried().is_some_and(|carried| {
            let is_at_exit = self.way_out == Some(carried.corner.nearest_corner());
            !is_at_exit && short_by(carried).abs() > STRAIN
        })
    }

    /// Gives the carried piece, and the tiles that it pushes.
    pub fn all_carried(&self) -> Vec<Carried> {
        let Some(Carried { corner, .. }) = self.carried() else { return Vec::new() };
        let from = Point::from(self.from);
        let shifted = |part: Step| {
            let own = Point::from(part.from);
            Carried {
                piece: part.piece,
                corner: Point { x: own.x + corner.x - from.x, y: own.y + corner.y - from.y },
            }
        };
        self.moves.iter().take(1).flat_map(Step::parts).map(shifted).collect()
    }

    pub fn release(self, playback: &Playback) -> Option<Step> {
        if !self.finger.is_drag {
            return playback.presenter().tapped_move(self.moves);
        }
        let stop = self.carried()?.corner.nearest_corner();
        let step = self.moves.into_iter().find(|step| step.to() == stop)?;
        if step.path.is_empty() {
            let (rows, cols) = playback.puzzle().layout().exit()?.side.delta();
            let travel = self.finger.travel();
            if travel.x * (cols as f32) + travel.y * (rows as f32) < PUSH_OUT {
                return None;
            }
        }
        Some(step)
    }
}
