//! Recognises a known puzzle in a layout that was seen later, whose pieces have no identity.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use super::following::SeenSlide;
use crate::model::{Layout, Piece, Rect, Region};
use crate::rules::{Motion, Position, Puzzle, Step};

/// So few moves are unlikely to lead to a picture of the toy by chance, taken the wrong way up.
pub const FEW_MOVES: usize = 8;
/// A search for the moves gives up after expanding this many positions.
const MOST_EXPANSIONS: usize = 800;

/// No move changes this about a piece: its shape, its number, and its row and column if it keeps them.
type Invariant = (Region, Option<u8>, Option<i32>, Option<i32>);

impl Puzzle {
    /// The layout with its pieces where a position has them, and without those that have driven out.
    pub fn layout_at(&self, position: &Position) -> Layout {
        let placed =
            |(index, piece): (usize, &Piece)| Some(piece.moved_to(position.origin(index)?));
        let pieces = self.layout().pieces.iter().enumerate().filter_map(placed).collect();
        Layout { pieces, ..self.layout().clone() }
    }

    pub fn all_moves(&self, position: &Position) -> impl Iterator<Item = Step> {
        self.pieces().flat_map(|piece| self.moves(position, piece))
    }

    pub fn as_seen(&self, steps: &[Step]) -> Vec<SeenSlide> {
        steps.iter().map(|step| (self.first_cell(step), step.path.clone())).collect()
    }

    /// How many pieces stand where none like them was seen.
    fn misplaced(&self, position: &Position, seen: &Layout) -> usize {
        let is_seen = |piece: usize| {
            let own = (self.region(position, piece), self.layout().pieces[piece].number());
            seen.pieces.iter().any(|other| (Some(other.region()), other.number()) == own)
        };
        self.pieces().filter(|&piece| !is_seen(piece)).count()
    }

    /// Finds few moves that lead from the start to where the pieces were seen, if there are few.
    pub fn way_to(&self, seen: &Layout) -> Option<Vec<Step>> {
        self.layout().pairing(seen)?;
        let misplaced = |position: &Position| self.misplaced(position, seen);
        // This is A*: each misplaced piece is taken to need one more move.
        let mut ways = vec![Vec::new()];
        let mut waiting = BinaryHeap::from([Reverse((0, 0))]);
        let mut known = BTreeSet::from([self.start()]);
        for _ in 0..MOST_EXPANSIONS {
            let Reverse((_, index)) = waiting.pop()?;
            let way = std::mem::take(&mut ways[index]);
            let position = self.after(&way);
            if misplaced(&position) == 0 {
                return Some(way);
            }
            for step in self.all_moves(&position) {
                let mut next = position.clone();
                next.make(&step);
                let left = misplaced(&next);
                if known.insert(next) {
                    // Of equal estimates, the one with less left to do goes first.
                    waiting.push(Reverse(((way.len() + 1 + left) * 64 + left, ways.len())));
                    ways.push([&way[..], &[step]].concat());
                }
            }
        }
        None
    }
}

impl Layout {
    /// Finds few moves that make this layout the seen one, each as its piece's place and its path.
    pub fn slides_to(&self, seen: &Self) -> Option<Vec<SeenSlide>> {
        let puzzle = Puzzle::new(self.clone()).ok()?;
        Some(puzzle.as_seen(&puzzle.way_to(seen)?))
    }

    /// How many of these slides bring the pieces to where they were seen, if some number does.
    pub fn slides_until(&self, seen: &Self, slides: &[SeenSlide]) -> Option<usize> {
        let puzzle = Puzzle::new(self.clone()).ok()?;
        let mut position = puzzle.start();
        for (made, (from, path)) in slides.iter().enumerate() {
            if puzzle.misplaced(&position, seen) == 0 {
                return Some(made);
            }
            position.make(&puzzle.check(&position, *from, path.clone())?);
        }
        (puzzle.misplaced(&position, seen) == 0).then_some(slides.len())
    }

    /// The layout in each quarter turn, the present one first. A board with no exit has a right way
    /// up, and so only itself.
    pub fn turns(&self) -> impl Iterator<Item = Self> {
        let turned = |layout: &Self| {
            let mut layout = layout.clone();
            layout.turn();
            Some(layout)
        };
        std::iter::successors(Some(self.clone()), turned).take(if self.exit().is_some() {
            4
        } else {
            1
        })
    }

    /// This layout with its pieces where they were seen, if they are the same pieces. It keeps its
    /// goal, and each piece keeps its looks unless it could have changed places with another.
    pub fn rearranged(&self, seen: &Self) -> Option<Self> {
        let mut layout = self.clone();
        for (own, other) in self.pairing(seen)? {
            let (piece, invariant) = (&self.pieces[own], self.invariant(&self.pieces[own]));
            let is_free = invariant.2.or(invariant.3).is_none();
            let twins = self.pieces.iter().filter(|&twin| self.invariant(twin) == invariant);
            layout.pieces[own] = if is_free && twins.count() > 1 {
                let mut seen = seen.pieces[other].clone();
                seen.label.clone_from(&piece.label);
                if piece.is_target() || seen.is_target() || piece.has_fellows() {
                    seen.role = piece.role;
                }
                seen.group = piece.group;
                seen
            } else {
                piece.moved_to(seen.pieces[other].rect.origin())
            };
        }
        Some(layout)
    }

    /// Pairs each piece with one that moves could make of it. Cars in one lane keep their order.
    fn pairing(&self, seen: &Self) -> Option<Vec<(usize, usize)>> {
        // A piece's place among its likes, in reading order.
        let rank = |layout: &Self, index: usize| {
            let own = &layout.pieces[index];
            let is_before = |other: &&Piece| {
                other.rect < own.rect && self.invariant(other) == self.invariant(own)
            };
            (self.invariant(own), layout.pieces.iter().filter(is_before).count())
        };
        let is_alike = (self.toy(), self.size, self.pieces.len())
            == (seen.toy(), seen.size, seen.pieces.len());
        let ranks = Vec::from_iter((0..seen.pieces.len()).map(|other| rank(seen, other)));
        let pair = |own: usize| {
            let wanted = rank(self, own);
            Some((own, ranks.iter().position(|other| *other == wanted)?))
        };
        (0..self.pieces.len()).map(pair).collect::<Option<_>>().filter(|_| is_alike)
    }

    fn invariant(&self, piece: &Piece) -> Invariant {
        let Rect { row, col, .. } = piece.rect;
        let motion = if piece.is_wall() {
            Motion::Fixed
        } else {
            self.rules().motion_of(self, piece.rect.size())
        };
        let row = matches!(motion, Motion::Fixed | Motion::Horizontal).then_some(row);
        let col = matches!(motion, Motion::Fixed | Motion::Vertical).then_some(col);
        (piece.region().shape(), piece.number(), row, col)
    }
}
