//! Weighs the network's reading of cars that are seen from aside, where some cells are hidden.

use unjam_core::{Cell, Rect, Size};

use super::silhouettes::{Silhouettes, places_on};
use super::stand::Stand;
use crate::evidence::Evidence;
use crate::look::{EMPTY, ROLES};
use crate::picture::Picture;
use crate::quad::Quad;
use crate::tiling::Tiling;

// Costs are negative log probabilities, as the network's are.
const VEHICLE_COST: f32 = 1.0;
/// A cell's worth of pixels that the silhouettes explain counts for this much.
const CELL_WORTH: f32 = 12.0;
/// The network is never trusted more than this about one cell.
const HIGHEST_COST: f32 = 4.0;
/// What it says of a wholly hidden cell is a guess, and counts for this share.
const HIDDEN_WEIGHT: f32 = 0.15;
/// A reading must lead by this much more where it differs from another in a hidden cell.
const HIDDEN_DOUBT: f32 = 1.0;
/// A cell that shows less than this share could hold a cab unseen.
const HIDDEN_CAB: f32 = 0.55;
/// A view must show this much more of a cell than the present one does to be remembered in its place.
const BETTER_VIEW: f32 = 0.15;

/// What the network said of each cell, in the view that showed the most of it.
#[derive(Default)]
pub struct BestViews(Vec<(f32, [f32; ROLES])>);

impl BestViews {
    /// Gives the likeliest tiling, and then each that differs from it by one vehicle, cheapest first.
    pub fn tilings(
        &mut self,
        frame: &Picture,
        grid: Quad,
        evidence: &Evidence,
        start: &Tiling,
    ) -> Vec<Tiling> {
        let (board, mut best) = (evidence.size, start.clone());
        let mut rivals = Vec::new();
        // Better vehicles give better corners, so a reading that has changed is tried once more.
        for _ in 0..2 {
            let Stand { grid, stature } = Stand::fitted(frame, grid, board, &best.pieces);
            let silhouettes = Silhouettes::new(frame, grid, board, &best.pieces, stature);
            self.remember(evidence, silhouettes.shown_shares(&best.pieces));
            let costed = |pieces: Vec<Rect>| {
                let mut tiling = Tiling::of(pieces);
                tiling.cost =
                    self.cost(&tiling, board) - CELL_WORTH * silhouettes.score(&tiling.pieces);
                tiling
            };
            let before = best.pieces.clone();
            best = costed(best.pieces);
            loop {
                rivals =
                    places_on(board).map(|place| costed(toggled(&best.pieces, place))).collect();
                rivals.sort_by(|first: &Tiling, second| first.cost.total_cmp(&second.cost));
                if rivals[0].cost >= best.cost {
                    break;
                }
                best = rivals.swap_remove(0);
            }
            if best.pieces == before {
                break;
            }
        }
        // The silhouettes' part of a cost has no zero, so the best is put level with the network's best.
        let offset = start.cost - best.cost;
        for rival in &mut rivals {
            rival.cost = self.doubted_cost(rival, &best, board);
        }
        rivals.sort_by(|first, second| first.cost.total_cmp(&second.cost));
        let mut all = Vec::from_iter([best].into_iter().chain(rivals));
        all.iter_mut().for_each(|tiling| tiling.cost += offset);
        all
    }

    /// A rival comes nearer the best where it differs from that in a cell that has never shown well.
    fn doubted_cost(&self, rival: &Tiling, best: &Tiling, board: Size) -> f32 {
        let shares = board.bounds().cells().zip(self.0.iter().map(|&(share, _)| share));
        let differing =
            Vec::from_iter(shares.filter(|&(it, _)| rival.role_at(it) != best.role_at(it)));
        // A trailer whose cab is hidden passes for a car, with the network and the silhouettes alike.
        let is_kept = |&own: &Rect| rival.pieces.iter().any(|it| it.encloses(own));
        let is_longer = rival.pieces.len() == best.pieces.len() && best.pieces.iter().all(is_kept);
        let is_hidden_cab =
            |&(cell, share): &(Cell, f32)| share < HIDDEN_CAB && best.role_at(cell) == EMPTY;
        if is_longer && differing.iter().any(is_hidden_cab) {
            return best.cost;
        }
        let hidden = differing.iter().map(|(_, share)| 1.0 - share).fold(0.0, f32::max);
        (rival.cost - HIDDEN_DOUBT * hidden).max(best.cost)
    }

    fn remember(&mut self, evidence: &Evidence, shown_shares: Vec<f32>) {
        self.0.resize(shown_shares.len(), (0.0, [0.0; ROLES]));
        for ((cell, share), known) in
            evidence.size.bounds().cells().zip(shown_shares).zip(&mut self.0)
        {
            if share + BETTER_VIEW > known.0 {
                let cost = |role| {
                    (evidence.cost(cell, role) - evidence.least_cost(cell)).min(HIGHEST_COST)
                };
                *known = (share, std::array::from_fn(cost));
            }
        }
    }

    fn cost(&self, tiling: &Tiling, board: Size) -> f32 {
        let cells = board.bounds().cells().zip(&self.0);
        let of_cells = cells
            .map(|(cell, (share, costs))| share.max(HIDDEN_WEIGHT) * costs[tiling.role_at(cell)]);
        of_cells.sum::<f32>() + VEHICLE_COST * tiling.pieces.len() as f32
    }
}

/// Takes away the vehicle at this place, or else puts one there instead of those in its way.
fn toggled(pieces: &[Rect], place: Rect) -> Vec<Rect> {
    let others = pieces.iter().copied().filter(|other| !other.overlaps(place));
    others.chain((!pieces.contains(&place)).then_some(place)).collect()
}
