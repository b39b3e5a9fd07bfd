//! A board as somebody drew or typed it: possibly unfinished, possibly wrong.

use serde::{Deserialize, Serialize};

use super::face::AtlasId;
use super::geometry::{Cell, Exit, Size};
use super::goal::{Goal, Toy};
use super::piece::{Piece, Target};
use super::region::Region;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    pub size: Size,
    /// It never changes to another toy's goal, so the pieces' roles always suit it.
    pub(crate) goal: Goal,
    pub pieces: Vec<Piece>,
    /// The app made the labels up, so they would mean nothing to the user.
    pub hides_labels: bool,
}

/// Enough for a full 9 by 9 board, and none that means a target, a wall or an empty cell.
const SPARE_LABELS: &str = "BCDEFGHIJKLMNOPQRSTUVWYZbcdefghijklmnpqrstuvwyz";

impl Layout {
    pub fn toy(&self) -> Toy {
        self.goal.toy()
    }

    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    pub fn exit(&self) -> Option<Exit> {
        self.goal.exit()
    }

    /// A board with no exit stays as it is.
    pub fn move_exit(&mut self, to: Exit) {
        if let Goal::DriveOut(exit) | Goal::Escape(exit) = &mut self.goal {
            *exit = to;
        }
    }

    /// The pieces that the goal speaks of, in its order. Fewer in an unfinished layout.
    pub fn targets(&self) -> Vec<usize> {
        Target::ALL.iter().filter_map(|&target| self.marked(target).next()).collect()
    }

    pub fn target(&self) -> Option<usize> {
        self.marked(Target::First).next()
    }

    /// More than one only in a faulty layout.
    pub fn marked(&self, target: Target) -> impl Iterator<Item = usize> {
        (0..self.pieces.len()).filter(move |&index| self.pieces[index].target() == Some(target))
    }

    /// An unused label. Trucks start at O, as in the best-known set.
    pub fn spare_label(&self, shape: Size) -> String {
        let first = if shape.area() == 3 { 'O' } else { 'B' };
        let preferred = SPARE_LABELS.chars().skip_while(|&label| label != first);
        preferred
            .chain(SPARE_LABELS.chars())
            .chain('α'..)
            .map(String::from)
            .find(|label| self.pieces.iter().all(|piece| piece.label != *label))
            .unwrap_or_default()
    }

    pub fn piece_at(&self, cell: Cell) -> Option<usize> {
        self.pieces.iter().rposition(|piece| piece.region().contains(cell))
    }

    /// Whether the cells are on the board and clear of every piece but `moving`.
    pub fn has_room_for(&self, cells: impl Into<Region>, moving: Option<usize>) -> bool {
        let region = cells.into();
        let mut others = self.pieces.iter().enumerate().filter(|(index, _)| Some(*index) != moving);
        self.size.bounds().encloses(region.rect)
            && others.all(|(_, piece)| !piece.region().overlaps(region))
    }

    pub fn has_faces(&self) -> bool {
        self.pieces.iter().any(|piece| piece.face.is_some())
    }

    /// The atlas of each piece that has a face.
    pub fn atlases(&self) -> impl Iterator<Item = AtlasId> {
        self.pieces.iter().filter_map(|piece| Some(piece.face?.atlas))
    }

    pub fn drop_faces(&mut self, is_gone: impl Fn(AtlasId) -> bool) {
        for piece in &mut self.pieces {
            piece.face.take_if(|face| is_gone(face.atlas));
        }
    }

    /// Puts the pieces in the order in which a reader meets them.
    pub fn sort(&mut self) {
        self.pieces.sort_by_key(Piece::region);
        self.tidy_groups();
    }
}
