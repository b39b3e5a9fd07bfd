//! What is left of a puzzle once its decoration is taken away.

use crate::model::{Direction, Layout};
use crate::rules::Step;

/// Two solutions that end in so many like moves, and in most of the shorter one, are one puzzle.
const TELLING_END: usize = 10;

/// A solution from its last move back. Each move is its piece, numbered in order of appearance, and
/// the way that it sets off. Where the pieces stand, how long they are and how far they go are left out.
pub struct Essence(Vec<(usize, Direction)>);

impl Essence {
    pub fn of(layout: &Layout, steps: &[Step]) -> Self {
        let (mut pieces, mut moves) = (Vec::new(), Vec::new());
        for part in steps.iter().flat_map(Step::parts).rev() {
            if !pieces.contains(&part.piece) {
                pieces.push(part.piece);
            }
            let number = pieces.iter().position(|&piece| piece == part.piece);
            let way = part.path.first().copied().or(layout.exit().map(|exit| exit.side));
            moves.extend(number.zip(way));
        }
        Self(moves)
    }

    /// A mirror image is the same puzzle, and so is another start on the way to the same ending.
    pub fn is_like(&self, other: &Self) -> bool {
        let shorter = self.0.len().min(other.0.len());
        [None, Some(true), Some(false)].into_iter().any(|mirror| {
            let mirrored = |way: Direction| {
                if mirror == Some(way.is_horizontal()) { way.opposite() } else { way }
            };
            let pairs = self.0.iter().zip(&other.0);
            let shared =
                pairs.take_while(|&(&(piece, way), &it)| (piece, mirrored(way)) == it).count();
            shared == self.0.len().max(other.0.len())
                || shared >= TELLING_END && 4 * shared >= 3 * shorter
        })
    }
}
