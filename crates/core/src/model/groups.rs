//! Pieces that are alike, and so may fill each other's places in the goal.

use super::layout::Layout;
use super::piece::{Piece, Role};

impl Layout {
    /// A piece is like itself.
    pub fn are_alike(&self, first: usize, second: usize) -> bool {
        let [own, other] = [&self.pieces[first], &self.pieces[second]];
        first == second
            || own.has_fellows()
                && own.group == other.group
                && own.region().shape() == other.region().shape()
    }

    /// The piece and all that are like it, in order.
    pub fn fellows(&self, piece: usize) -> impl Iterator<Item = usize> {
        (0..self.pieces.len()).filter(move |&other| self.are_alike(piece, other))
    }

    /// Each set of two or more like pieces.
    pub fn groups(&self) -> Vec<Vec<usize>> {
        let led_by = |piece: usize| {
            let group = Vec::from_iter(self.fellows(piece));
            (group.len() > 1 && group[0] == piece).then_some(group)
        };
        (0..self.pieces.len()).filter_map(led_by).collect()
    }

    /// Makes these the only groups. Of a group's pieces, only those of one shape are alike, and a wall
    /// is like nothing.
    pub fn set_groups(&mut self, groups: &[Vec<usize>]) {
        self.number_groups(groups);
        self.number_groups(&self.groups());
    }

    fn number_groups(&mut self, groups: &[Vec<usize>]) {
        for (index, piece) in self.pieces.iter_mut().enumerate() {
            let group = groups.iter().position(|group| group.contains(&index));
            piece.group = group.filter(|_| !piece.is_wall()).map(|number| number as u8);
        }
    }

    /// Whether the goal has a place for this block, or for one like it.
    pub fn is_wanted(&self, piece: usize) -> bool {
        self.fellows(piece).any(|fellow| self.pieces[fellow].goal().is_some())
    }

    /// It makes no difference which of a group's pieces holds which goal. This gives them to the first
    /// pieces in reading order, so that one puzzle is always written one way.
    pub(super) fn tidy_groups(&mut self) {
        let groups = self.groups();
        self.number_groups(&groups);
        for group in groups {
            let pieces = group.iter().map(|&piece| &self.pieces[piece]);
            let mut goals = Vec::from_iter(pieces.filter_map(Piece::goal));
            goals.sort();
            for (rank, &piece) in group.iter().enumerate().filter(|_| !goals.is_empty()) {
                self.pieces[piece].role =
                    goals.get(rank).map_or(Role::Plain, |goal| Role::Placed(goal.origin()));
            }
        }
    }
}
