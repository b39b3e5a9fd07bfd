//! A finger that slides a piece in the player, where only legal moves can be made.

use unjam_core::{Cell, Direction, Step};

use super::playback::Playback;
use crate::common::{Carried, Finger, Point};

/// How far a car that already touches the exit must be pushed to go out, in cells.
const PUSH_OUT: f32 = 0.5;

pub struct Gesture {
    /// Those open to the piece under the finger. Never empty.
    moves: Vec<Step>,
    finger: Finger,
}

impl Gesture {
    /// `None` where there is nothing that could move.
    pub fn new(playback: &Playback, start: Point) -> Option<Self> {
        playback.next_step()?;
        let piece = playback.piece_on(start.cell())?;
        let moves = playback.puzzle().moves(&playback.position(), piece);
        (!moves.is_empty()).then_some(Self { moves, finger: Finger::at(start) })
    }

    pub fn move_to(&mut self, point: Point) {
        self.finger.move_to(point);
    }

    /// The piece, at the nearest point to the finger's pull that it can slide to.
    fn carried(&self) -> Option<Carried> {
        if !self.finger.is_drag {
            return None;
        }
        let Step { piece, from, .. } = self.moves[0];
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

    /// Gives the carried piece, and the tiles that it pushes.
    pub fn all_carried(&self) -> Vec<Carried> {
        let Some(Carried { corner, .. }) = self.carried() else { return Vec::new() };
        let from = Point::from(self.moves[0].from);
        let shifted = |part: Step| {
            let own = Point::from(part.from);
            Carried {
                piece: part.piece,
                corner: Point { x: own.x + corner.x - from.x, y: own.y + corner.y - from.y },
            }
        };
        self.moves[0].parts().into_iter().map(shifted).collect()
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
