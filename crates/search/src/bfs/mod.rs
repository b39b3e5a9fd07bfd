//! The one breadth-first search.
//!
//! It first explores layer by layer until a layer holds a goal. It then goes back through the
//! layers, over just those positions that lie on a shortest way, to break ties. No position keeps a
//! link to its parent.
//!
//! Where layers grow fast, the last few hold most of the positions. So from each large layer the
//! search first makes a probe: the same exploring, but only of positions whose lower bound lets them
//! reach a goal within a few more layers. A probe that finds nothing is forgotten.
//!
//! Moves are reversible, so a layer's successors lie no further back than the layer before it. A large
//! search keeps only those layers whole, and archives the rest. It then recalls the positions on
//! shortest ways, and searches again among those alone.

mod archive;
#[cfg(not(target_arch = "wasm32"))]
mod helpers;
mod recall;

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

use archive::Archive;
use recall::Recall;

use crate::Count;
use crate::key::Key;
use crate::packing::{Arrival, BATCH, Packing, ones};
use crate::pages::OutOfMemory;
use crate::running::{End, Running, Shifts};
use crate::visited::{Room, Visited};

const BATCHES_PER_SLICE: usize = 32;
/// A smaller layer is not worth a probe.
const LARGE_LAYER: usize = 20_000;

/// Fewer old positions than this are not worth archiving.
const WORTH_ARCHIVING: usize = 150_000;
const ARCHIVED_AT_ONCE: usize = 1_024;

/// On the way back a position's note becomes its score: `BEST` less the tie-breaking cost from
/// there to a goal. Every score is above every arrival, so no note needs clearing.
const BEST: u16 = u16::MAX;
const WORST: u16 = 0x8000;

type Batch<K> = Vec<(K, Arrival)>;

enum Phase<P: Packing> {
    Exploring,
    /// A probe from this layer found nothing, and its positions are being taken out.
    Forgetting(usize),
    /// The layers before this one are going to the archive, and these positions of its last are left.
    Archiving(usize, Range<usize>),
    Recalling(Box<Recall<P>>),
    /// The search is on its way back, at this layer.
    Scoring(usize),
}

pub struct Bfs<P: Packing> {
    packing: Arc<P>,
    count: Count,
    budget: usize,
    pub visited: Visited<P::Key>,
    /// Layer `n` holds the positions numbered `layers[n]..layers[n + 1]`, unless it is archived.
    layers: Vec<usize>,
    archive: Archive,
    /// The positions that `visited` no longer holds.
    dropped: usize,
    /// The second search keeps to these positions.
    recalled: Option<Visited<P::Key>>,
    /// Successors that wait to be added.
    pub batch: Batch<P::Key>,
    /// Later batches that other threads have made, each with the number of its parents.
    ahead: VecDeque<(usize, Batch<P::Key>)>,
    phase: Phase<P>,
    /// The boundary between the positions dealt with and the rest.
    cursor: usize,
    has_met_goal: bool,
    /// The layer that the present probe set out from.
    probe: Option<usize>,
    /// How far a probe looks. It shrinks whenever one proves too costly.
    lookahead: usize,
    large_layer: usize,
    worth_archiving: usize,
}

impl<P: Packing> Bfs<P> {
    pub fn new(packing: P, count: Count, budget: usize) -> Self {
        Self {
            batch: vec![(packing.folded(packing.start()), 0)],
            lookahead: packing.lookahead(count),
            packing: Arc::new(packing),
            count,
            budget,
            archive: Archive::default(),
            dropped: 0,
            recalled: None,
            ahead: VecDeque::new(),
            visited: Visited::new(budget),
            layers: vec![0],
            phase: Phase::Exploring,
            cursor: 0,
            has_met_goal: false,
            probe: None,
            large_layer: LARGE_LAYER,
            worth_archiving: WORTH_ARCHIVING,
        }
    }

    /// Each layer of this search holds all the positions at its depth.
    pub fn without_probes(self) -> Self {
        Self { lookahead: 0, ..self }
    }

    /// Deals with one batch.
    pub fn step(&mut self) -> Option<End> {
        let stepped = match &mut self.phase {
            Phase::Exploring => return self.explore(),
            &mut Phase::Forgetting(from) => return self.forget(from),
            &mut Phase::Scoring(layer) => return self.score(layer),
            Phase::Archiving(kept, left) => {
                let (kept, left) = (*kept, left.clone());
                self.archive_some(kept, left)
            }
            Phase::Recalling(recall) => {
                let has_more = recall.step(&self.packing, self.count, &self.archive);
                has_more.map(|has_more| {
                    if !has_more {
                        self.search_again()
                    }
                })
            }
        };
        stepped.is_err().then_some(End::Limit)
    }

    /// Does about a millisecond's worth. `step` calls [`Self::step`] once, and may end the slice.
    pub fn slice<T>(&mut self, mut step: impl FnMut(&mut Self) -> Option<T>) -> Option<T> {
        #[cfg(not(target_arch = "wasm32"))]
        if self.wants_help() {
            return self.slice_with_help(step);
        }
        (0..BATCHES_PER_SLICE).find_map(|_| step(self))
    }

    /// How many layers are whole.
    pub fn depth(&self) -> usize {
        self.layers.len() - 1
    }

    /// The numbers of the positions in the last whole layer.
    pub fn front(&self) -> Range<usize> {
        self.layers[self.depth().saturating_sub(1)]..self.layers[self.depth()]
    }

    /// It is exact for the last two whole layers. Of an earlier one, it may wrongly be true.
    pub fn may_be_in_layer(&self, key: P::Key, layer: usize) -> bool {
        if layer < self.archive.layers() {
            return self.archive.may_hold(key, layer);
        }
        find(&self.visited, &self.layers, key, layer).is_some()
    }

    /// Adds the waiting batch, and makes the next one.
    fn explore(&mut self) -> Option<End> {
        match self.visited.make_room(self.batch.len()) {
            Ok(Room::Ready) => {}
            Ok(Room::Busy) => return None,
            Err(OutOfMemory) => return Some(End::Limit),
        }
        let known = self.visited.len();
        match P::MERGES_ARRIVALS {
            true => self.visited.extend::<true>(&self.batch, self.cursor),
            false => self.visited.extend::<false>(&self.batch, self.cursor),
        }
        self.batch.clear();
        let found = self.visited.len();
        for number in known..found {
            self.has_met_goal |= self.packing.is_goal(self.visited.keys[number]);
        }

        let is_layer_done = self.cursor == self.layers[self.layers.len() - 1];
        let is_exhausted = is_layer_done && self.cursor == found;
        if let Some(from) = self.probe.filter(|_| !self.has_met_goal) {
            let is_too_costly = found - self.layers[from + 1] > self.layer_size(from) / 2;
            if is_exhausted || is_too_costly {
                self.lookahead -= usize::from(is_too_costly);
                (self.phase, self.probe) = (Phase::Forgetting(from), None);
                self.ahead.clear();
                return None;
            }
        }
        if is_exhausted {
            return Some(End::Unsolvable);
        }
        if is_layer_done {
            self.layers.push(found);
            self.end_layer();
        }
        if let Phase::Exploring = self.phase {
            self.make_batch();
        }
        None
    }

    fn end_layer(&mut self) {
        let (last, found) = (self.last_layer(), self.visited.len());
        if self.has_met_goal && self.archive.layers() > 0 {
            self.phase = Phase::Archiving(last, 0..0);
        } else if self.has_met_goal {
            (self.phase, self.cursor) = (Phase::Scoring(last), found);
        } else if self.probe.is_none() {
            self.probe = self.is_worth_a_probe().then_some(last);
            let old = self.layers[last.saturating_sub(1)];
            if old >= self.worth_archiving.max(found / 4) && self.recalled.is_none() {
                self.phase = Phase::Archiving(last - 1, 0..0);
            }
        }
    }

    fn archive_some(&mut self, kept: usize, mut left: Range<usize>) -> Result<(), OutOfMemory> {
        let next = self.archive.layers();
        if !left.is_empty() {
            let keys = self.visited.keys.run(left.clone(), ARCHIVED_AT_ONCE);
            self.archive.extend(keys);
            left.start += keys.len();
        } else if next < kept {
            left = self.layers[next]..self.layers[next + 1];
            self.visited.set_aside(self.archive.bytes() + Archive::bytes_for(left.len()))?;
            self.archive.begin_layer(left.len())?;
        } else {
            self.drop_archived();
            return Ok(());
        }
        self.phase = Phase::Archiving(kept, left);
        Ok(())
    }

    fn drop_archived(&mut self) {
        if self.has_met_goal {
            let keys = self.front().map(|number| self.visited.keys[number]);
            let goals = keys.filter(|&key| self.packing.is_goal(key)).collect();
            self.dropped +=
                std::mem::replace(&mut self.visited, Visited::new(self.budget / 2)).len();
            let budget = (self.budget / 2).min(self.budget.saturating_sub(self.archive.bytes()));
            self.phase = Phase::Recalling(Box::new(Recall::new(goals, &self.archive, budget)));
            return;
        }
        let last = self.last_layer();
        let [before, size] = [last - 1, last].map(|layer| self.layer_size(layer) as f32);
        let coming = (size * (size / before).clamp(1.0, 2.0)) as usize;
        let dropped = self.visited.drop_before(self.layers[last - 1], coming);
        self.layers.iter_mut().for_each(|start| *start = start.saturating_sub(dropped));
        (self.cursor, self.dropped) = (self.cursor - dropped, self.dropped + dropped);
        self.phase = Phase::Exploring;
    }

    fn search_again(&mut self) {
        if let Phase::Recalling(recall) = std::mem::replace(&mut self.phase, Phase::Exploring) {
            self.recalled = Some(recall.found);
        }
        self.batch = vec![(self.packing.folded(self.packing.start()), 0)];
        (self.archive, self.layers, self.cursor) = (Archive::default(), vec![0], 0);
        (self.has_met_goal, self.probe, self.lookahead) = (false, None, 0);
    }

    fn make_batch(&mut self) {
        let layer = self.last_layer();
        if let Some((parents, batch)) = self.ahead.pop_front() {
            (self.cursor, self.batch) = (self.cursor + parents, batch);
        } else {
            let waiting = self.cursor..self.layers[layer + 1];
            let keys = self.visited.keys.run(waiting.clone(), BATCH);
            let arrivals = self.visited.notes.run(waiting, BATCH);
            self.packing.successors(keys, arrivals, self.count, &mut self.batch);
            self.cursor += keys.len();
        }
        if let Some(recalled) = &self.recalled {
            self.batch.retain(|&(key, _)| recalled.number_of(key).is_some());
        }

        // Once a goal is met, the rest of its layer matters only for its other goals.
        let probe_left = self.probe.map(|from| (from + self.lookahead).saturating_sub(layer + 1));
        if let Some(left) = self.has_met_goal.then_some(0).or(probe_left) {
            self.batch.retain(|&(key, _)| self.packing.lower_bound(key, self.count) <= left);
        }
    }

    fn is_worth_a_probe(&self) -> bool {
        let layer = self.last_layer();
        let size = self.layer_size(layer);
        let is_growing = layer > 0 && size > self.layer_size(layer - 1) * 9 / 8;
        self.lookahead > 0 && size >= self.large_layer && is_growing
    }

    fn forget(&mut self, from: usize) -> Option<End> {
        self.visited.forget_some(self.layers[from + 1]);
        if self.visited.len() == self.layers[from + 1] {
            self.layers.truncate(from + 2);
            (self.phase, self.cursor) = (Phase::Exploring, self.layers[from]);
        }
        None
    }

    fn score(&mut self, layer: usize) -> Option<End> {
        if layer == 0 {
            return Some(End::Solved(self.best_way()));
        }
        let first = self.layers[layer].max(self.cursor.saturating_sub(BATCH));
        if layer == self.last_layer() {
            for number in first..self.cursor {
                if self.packing.is_goal(self.visited.keys[number]) {
                    self.visited.notes[number] = BEST;
                }
            }
        }
        let mut scored = 0;
        for number in (first..self.cursor).rev() {
            scored = scored << 1 | u64::from(self.visited.notes[number] >= WORST);
        }
        ones(scored).for_each(|offset| self.score_predecessors(first + offset, layer));
        self.cursor = first;
        if first == self.layers[layer] {
            self.phase = Phase::Scoring(layer - 1);
        }
        None
    }

    fn score_predecessors(&mut self, number: usize, layer: usize) {
        let score = self.visited.notes[number];
        self.packing.moves(self.visited.keys[number], |key, cells| {
            let (layers_apart, cost) = self.count.weigh(cells);
            let key = self.packing.folded(key);
            let earlier = layer.checked_sub(layers_apart);
            if let Some(before) =
                earlier.and_then(|layer| find(&self.visited, &self.layers, key, layer))
            {
                let note = &mut self.visited.notes[before];
                *note = (*note).max(score - cost).max(WORST);
            }
        });
    }

    /// Walks from the start, always to the neighbour with the best score.
    fn best_way(&self) -> Shifts {
        struct Choice<Key> {
            score: u16,
            key: Key,
            layer: usize,
        }

        let mut way = Vec::new();
        let (mut key, mut layer) = (self.packing.start(), 0);
        while layer < self.last_layer() {
            let mut best = Choice { score: 0, key, layer };
            self.packing.moves(key, |next, cells| {
                let (layers_apart, cost) = self.count.weigh(cells);
                let folded = self.packing.folded(next);
                let found = find(&self.visited, &self.layers, folded, layer + layers_apart);
                let score = found.map_or(0, |number| self.visited.notes[number]);
                if score >= WORST && score - cost > best.score {
                    best = Choice { score: score - cost, key: next, layer: layer + layers_apart };
                }
            });
            assert!(best.layer > layer, "a scored position leads to a goal");
            way.push(self.packing.shift(key, best.key));
            key = best.key;
            layer = best.layer;
        }
        way
    }

    fn layer_size(&self, layer: usize) -> usize {
        self.layers[layer + 1] - self.layers[layer]
    }

    fn last_layer(&self) -> usize {
        self.layers.len() - 2
    }
}

/// A position's number, if it is in that layer.
#[inline(always)]
fn find<K: Key>(visited: &Visited<K>, layers: &[usize], key: K, layer: usize) -> Option<usize> {
    let &[first, end] = layers.get(layer..layer + 2)? else { return None };
    visited.number_of(key).filter(|number| (first..end).contains(number))
}

impl Count {
    /// How many layers a move of this length crosses, and what it costs in the tie-break.
    fn weigh(self, cells: usize) -> (usize, u16) {
        match self {
            Self::Moves => (1, cells as u16),
            Self::Cells => (cells, 1),
        }
    }
}

impl<P: Packing> Running for Bfs<P> {
    fn advance(&mut self) -> Option<End> {
        self.slice(Self::step)
    }

    /// The second search counts for nothing.
    fn states(&self) -> usize {
        self.dropped + if self.recalled.is_some() { 0 } else { self.visited.len() }
    }

    fn memory(&self) -> usize {
        let recalled = match &self.phase {
            Phase::Recalling(recall) => Some(&recall.found),
            _ => self.recalled.as_ref(),
        };
        self.visited.bytes() + self.archive.bytes() + recalled.map_or(0, Visited::bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Group, LanePlan, Lanes, Place, Rectangle, Rectangles};

    /// The way found, and the number of positions held at the end.
    fn run(
        packing: impl Packing,
        count: Count,
        large_layer: usize,
    ) -> (Option<Vec<(usize, usize)>>, usize) {
        finish(Bfs { large_layer, ..Bfs::new(packing, count, 1 << 30) })
    }

    fn finish(mut bfs: Bfs<impl Packing>) -> (Option<Vec<(usize, usize)>>, usize) {
        loop {
            match bfs.advance() {
                Some(End::Solved(way)) => return (Some(way), bfs.states()),
                Some(_) => return (None, bfs.states()),
                None => {}
            }
        }
    }

    /// Each car of a square grid alone in a group. A must reach the end of its lane.
    fn plan(text: &str) -> LanePlan {
        let grid: Vec<u8> = text.bytes().filter(|&mark| mark != b'/').collect();
        let side = grid.len().isqrt() as u8;
        let group = |label: u8| {
            let cells: Vec<u8> =
                (0..side * side).filter(|&cell| grid[usize::from(cell)] == label).collect();
            let (stride, length) = (cells.get(1)? - cells[0], cells.len() as u8);
            let lane_start = cells[0] - cells[0] / stride % side * stride;
            let place = |offset: u8| {
                let first = lane_start + offset * stride;
                Place {
                    cells: [first, first + stride, first + (length - 1) * stride],
                    is_start: first == cells[0],
                    is_goal: label == b'A' && offset == side - length,
                    is_outside: false,
                }
            };
            Some(Group::new(vec![(0..=side - length).map(place).collect()]))
        };
        LanePlan::new((b'A'..=b'Z').filter_map(group).collect())
    }

    #[test]
    fn probes_the_archive_and_wider_packings_find_the_very_same_way() {
        let mut spared = 0;
        for text in [
            ".BB..C/DE...C/DE.FFF/GGGA../..HAII/..HJJJ",
            "BB.C../.D.CEE/.DAAFG/H.IIFG/H.JKK./LLJ...",
            "B..CDD/B..C.E/AAAC.E/..FGG./..F.HH/.III..",
            "BB..C./..D.C./AAD.C./.EE.F./G...F./GHH.F.",
            "..B.CC./D.B.E.F/D.B.E.F/AAG.E.H/..GII.H/JJ..K../.LLLK..",
        ] {
            for count in Count::ALL {
                let (plain, states) = run(Lanes::<u64, 3>::new(&plan(text)), count, usize::MAX);
                assert_eq!(
                    run(Lanes::<u128, 5>::new(&plan(text)), count, usize::MAX),
                    (plain.clone(), states)
                );
                let (probed, fewer) = run(Lanes::<u64, 3>::new(&plan(text)), count, 0);
                assert_eq!(probed, plain, "{text}");
                for large_layer in [0, usize::MAX] {
                    let bfs = Bfs::new(Lanes::<u64, 3>::new(&plan(text)), count, 1 << 30);
                    assert_eq!(finish(Bfs { large_layer, worth_archiving: 1, ..bfs }).0, plain);
                }
                assert!(plain.is_some() || fewer == states, "a probe leaves nothing behind");
                spared += states - fewer;
            }
        }
        assert!(spared > 0);
    }

    #[test]
    fn probes_and_the_archive_among_cards_find_the_very_same_way() {
        for text in ["A***.*.**.*B", "*A.****B**.*", "AB*********.", "..A*.**.B*.."] {
            let card = |(origin, mark): (usize, char)| {
                let goal = [('A', 'B'), ('B', 'A')]
                    .iter()
                    .find(|(card, _)| *card == mark)
                    .and_then(|(_, other)| text.find(*other));
                Rectangle { origin, shape: [1, 1], ways: [true; 4], goal }
            };
            let cards: Vec<Rectangle> =
                text.char_indices().filter(|(_, mark)| *mark != '.').map(card).collect();
            for count in Count::ALL {
                let [plain, probed] = [usize::MAX, 0]
                    .map(|large| run(Rectangles::new([3, 4], &cards), count, large).0);
                let bfs = Bfs::new(Rectangles::new([3, 4], &cards), count, 1 << 30);
                let archived = finish(Bfs { worth_archiving: 1, ..bfs }).0;
                assert!(plain.is_some() && probed == plain && archived == plain, "{text}");
            }
        }
    }
}
