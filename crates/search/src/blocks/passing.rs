//! Two pieces that cannot get past each other, even with all others off the board, leave no solution.

use super::plan::{Class, ShapePlan};
use crate::key::Bitboard;

pub fn has_stuck_pair(plan: &ShapePlan) -> bool {
    let pieces_of = |class| pieces(plan, class);
    let mut all = Vec::from_iter(plan.classes.iter().flat_map(pieces_of));
    all.sort_by_key(|piece| piece.class.goals == 0);
    let mut wanted = all.iter().enumerate().filter(|(_, piece)| piece.class.goals != 0);
    wanted.any(|(index, first)| all[index + 1..].iter().any(|it| !can_end(first, it, plan.cols)))
}

struct Piece<'a> {
    class: &'a Class,
    start: u32,
    ends: u128,
}

fn pieces<'a>(plan: &ShapePlan, class: &'a Class) -> impl Iterator<Item = Piece<'a>> + use<'a> {
    let ends = plan.ends(class);
    class.starts.cells().map(move |start| Piece { class, start, ends })
}

/// For each place of the first piece, this floods the places that the second can have meanwhile.
fn can_end(first: &Piece, second: &Piece, cols: u32) -> bool {
    let beside = |place: u32| second.class.clear_of(first.class.footprint << place);
    let mut reached = [0u128; u128::BITS as usize];
    reached[first.start as usize] = 1 << second.start;
    let mut waiting = 1u128 << first.start;
    while waiting != 0 {
        let place = waiting.first();
        waiting = waiting.without_first();
        let (free, mut places, mut front) = (beside(place), 0, reached[place as usize]);
        while front != 0 {
            places |= front;
            front = second.class.spread(front, cols) & free & !places;
        }
        if first.ends >> place & 1 == 1 && places & second.ends != 0 {
            return true;
        }
        reached[place as usize] = places;
        for next in first.class.spread(1 << place, cols).cells() {
            let new = places & beside(next) & !reached[next as usize];
            reached[next as usize] |= new;
            waiting |= u128::from(new != 0) << next;
        }
    }
    false
}
