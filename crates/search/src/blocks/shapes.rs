//! The packing for pieces of any shape, on a board of up to 128 cells.
//!
//! Each piece has a slot in the key, which holds the number of its place. The slots of a class are
//! kept in order, so exchanging two like pieces gives the same key.

use std::ops::Range;

use super::group::Group;
use super::plan::{self, ShapePlan, stepped};
use crate::Count;
use crate::key::{Bitboard, Key};
use crate::packing::{Arrival, BATCH, Packing, each_bit, flood, ones};
use crate::running::Shifts;
use crate::state_graph::{Explorable, Slide};

pub const MOST_PIECES: usize = 40;
const MOST_CELLS: usize = 128;
/// With fewer empty cells than this, layers grow too slowly for a probe to pay.
pub const ROOMY: usize = 8;

struct Place<B> {
    cells: B,
    /// The cells that a step each way would newly cover, or all where there is no such step.
    entering: [B; 4],
    first: B,
    /// The fewest steps to where the piece may end.
    distance: u8,
}

struct Class<B> {
    /// Its cells counted from the first, which is left out, in threes padded with zeros.
    offsets: Vec<[u32; 3]>,
    places: B,
    may_go: [B; 4],
    /// For each cell, the number of the place there.
    numbers: [u8; MOST_CELLS],
    bits: u32,
    first_slot: usize,
    end_slot: usize,
}

struct Slot<K> {
    shift: u32,
    mask: u8,
    first_place: usize,
    class: usize,
    /// The bits of this slot and the later ones of its class.
    onward: K,
    /// Those without the last slot.
    movable: K,
}

pub struct Shapes<B, K> {
    cols: u32,
    floor: B,
    classes: Vec<Class<B>>,
    places: Vec<Place<B>>,
    slots: Vec<Slot<K>>,
    /// The classes of several pieces that have goals, each with its slots.
    groups: Vec<(Range<usize>, Group<B>)>,
    start: K,
    /// The fields of the classes whose pieces are all placed.
    goal: K,
    goal_mask: K,
    is_roomy: bool,
}

/// Room to decode a key in, which is made once for many keys.
struct Decoded<'a, B> {
    places: [&'a Place<B>; MOST_PIECES],
    /// The first cells of the pieces in the slots before each slot.
    earlier: [B; MOST_PIECES + 1],
}

/// A piece that has been lifted off the board.
#[derive(Clone, Copy, Default)]
struct Lifted<B, K> {
    /// The key without it. The last slot of its class is empty.
    key: K,
    class: usize,
    /// The places of the other pieces of its class.
    fellows: B,
    /// The places that it is to be put down at.
    targets: B,
}

impl<B: Bitboard, K: Key> Shapes<B, K> {
    pub fn new(plan: &ShapePlan) -> Self {
        let mut shapes = Self {
            cols: plan.cols,
            floor: B::narrow(plan.floor),
            classes: Vec::new(),
            places: Vec::new(),
            slots: Vec::new(),
            groups: Vec::new(),
            start: K::default(),
            goal: K::default(),
            goal_mask: K::default(),
            is_roomy: plan.empty_cells() >= ROOMY,
        };
        plan.classes.iter().for_each(|class| shapes.add(class, &plan.distances(class)));
        shapes
    }

    fn add(&mut self, class: &plan::Class, distances: &[u8]) {
        let (first_place, first_slot, bits) = (self.places.len(), self.slots.len(), class.bits());
        let mut numbers = [0; MOST_CELLS];
        for (number, first) in (0..).zip(class.places.cells()) {
            numbers[first as usize] = number;
            let cells = class.footprint << first;
            let entering = std::array::from_fn(|way| match class.may_go[way] >> first & 1 {
                0 => !B::default(),
                _ => B::narrow(stepped(cells, way, self.cols) & !cells),
            });
            let distance = distances[first as usize];
            self.places.push(Place {
                cells: B::narrow(cells),
                entering,
                first: B::of(first),
                distance,
            });
        }

        let base = self.slots.last().map_or(0, |last| last.shift + last.mask.count_ones());
        let pieces = class.starts.count_ones();
        let mask = (1 << bits) - 1;
        let span = |slots: Range<u32>| {
            slots.fold(K::default(), |all, slot| all | K::narrow(mask) << (base + slot * bits))
        };
        let fields = |places: u128| {
            let field = |(slot, cell): (u32, u32)| {
                K::narrow(numbers[cell as usize].into()) << (base + slot * bits)
            };
            (0..).zip(places.cells()).map(field).fold(K::default(), |all, field| all | field)
        };
        self.slots.extend((0..pieces).map(|slot| Slot {
            shift: base + slot * bits,
            mask: mask as u8,
            first_place,
            class: self.classes.len(),
            onward: span(slot..pieces),
            movable: span(slot..pieces - 1),
        }));
        self.start = self.start | fields(class.starts);
        if class.is_placed() {
            self.goal = self.goal | fields(class.goals);
            self.goal_mask = self.goal_mask | span(0..pieces);
        }
        if pieces > 1 && class.goals != 0 {
            self.groups.push((first_slot..self.slots.len(), Group::new(class, self.cols)));
        }

        let offsets: Vec<u32> = class.footprint.cells().skip(1).collect();
        let padded = |three: &[u32]| std::array::from_fn(|at| three.get(at).copied().unwrap_or(0));
        self.classes.push(Class {
            offsets: offsets
                .chunks(3)
                .map(padded)
                .chain(offsets.is_empty().then_some([0; 3]))
                .collect(),
            places: B::narrow(class.places),
            may_go: class.may_go.map(B::narrow),
            numbers,
            bits,
            first_slot,
            end_slot: self.slots.len(),
        });
    }

    /// The number of the place in a slot, among those of all classes.
    #[inline(always)]
    fn number(slot: &Slot<K>, key: K) -> usize {
        slot.first_place + usize::from(key.byte_from(slot.shift) & slot.mask)
    }

    #[inline(always)]
    fn place(&self, slot: &Slot<K>, key: K) -> &Place<B> {
        &self.places[Self::number(slot, key)]
    }

    /// The first cells of the pieces in these slots.
    #[inline(always)]
    fn firsts(&self, slots: &Range<usize>, key: K) -> B {
        let places = self.slots[slots.clone()].iter().map(|slot| self.place(slot, key));
        places.fold(B::default(), |firsts, place| firsts | place.first)
    }

    /// The sum over some pieces of the steps to where each may end, but at most `most` for each.
    #[inline(always)]
    fn steps_alone(&self, slots: &[Slot<K>], key: K, most: u8) -> usize {
        slots.iter().map(|slot| usize::from(self.place(slot, key).distance.min(most))).sum()
    }

    /// The places one step from these.
    #[inline(always)]
    fn spread(&self, class: &Class<B>, places: B) -> B {
        let step = |way: usize| stepped(places & class.may_go[way], way, self.cols);
        step(0) | step(1) | step(2) | step(3)
    }

    fn room_to_decode(&self) -> Decoded<'_, B> {
        Decoded { places: [&self.places[0]; MOST_PIECES], earlier: [B::default(); MOST_PIECES + 1] }
    }

    /// Lifts each piece that can move, but for those in `resting` slots. `visit` also gets the
    /// piece's place, and all the places where it would fit.
    #[inline(always)]
    fn lift_each<'a>(
        &'a self,
        key: K,
        resting: u64,
        Decoded { places, earlier }: &mut Decoded<'a, B>,
        mut visit: impl FnMut(Lifted<B, K>, B, B),
    ) {
        let (mut taken, mut firsts) = (!self.floor, B::default());
        for ((slot, place), earlier) in self.slots.iter().zip(&mut *places).zip(&mut earlier[1..]) {
            *place = self.place(slot, key);
            (taken, firsts) = (taken | place.cells, firsts | place.first);
            *earlier = firsts;
        }
        let mut movable = 0;
        for place in places[..self.slots.len()].iter().rev() {
            let ways = place.entering.map(|cells| (cells & taken).is_empty());
            movable = movable << 1 | u64::from(ways != [false; 4]);
        }

        for index in ones(movable & !resting) {
            let (slot, place) = (&self.slots[index], places[index]);
            let (class, free, from) =
                (&self.classes[slot.class], !taken | place.cells, place.first);
            let fits = (class.offsets.iter()).fold(class.places & free, |fits, &[a, b, c]| {
                fits & free >> a & free >> b & free >> c
            });
            let lifted = Lifted {
                key: key & !slot.onward | key >> class.bits & slot.movable,
                class: slot.class,
                fellows: earlier[class.end_slot] ^ earlier[class.first_slot] ^ from,
                targets: B::default(),
            };
            visit(lifted, from, fits);
        }
    }

    /// The key with a lifted piece put down, and the slot that it then has.
    #[inline(always)]
    fn put_down(&self, lifted: &Lifted<B, K>, to: u32) -> (K, usize) {
        let class = &self.classes[lifted.class];
        let index = class.first_slot + (lifted.fellows & (B::of(to) - B::of(0))).count();
        let slot = &self.slots[index];
        let field = K::narrow(class.numbers[to as usize % MOST_CELLS].into()) << slot.shift;
        (lifted.key & !slot.movable | (lifted.key & slot.movable) << class.bits | field, index)
    }

    fn each_slide(&self, key: K, emit: impl FnMut(Slide<K>)) {
        self.each_wanted_slide(key, |_, _, _| true, emit);
    }

    /// `is_wanted` gets a slide's places and cells, before the work of making its key.
    #[inline(always)]
    pub fn each_wanted_slide(
        &self,
        key: K,
        mut is_wanted: impl FnMut(usize, usize, usize) -> bool,
        mut emit: impl FnMut(Slide<K>),
    ) {
        self.lift_each(key, 0, &mut self.room_to_decode(), |lifted, from, mut unvisited| {
            let (class, mut front, mut cells) = (&self.classes[lifted.class], from, 0);
            let first_place = self.slots[class.first_slot].first_place;
            let number = |cell: u32| first_place + usize::from(class.numbers[cell as usize]);
            while !front.is_empty() {
                unvisited = unvisited & !front;
                (front, cells) = (self.spread(class, front) & unvisited, cells + 1);
                for cell in front.cells() {
                    let (from, to) = (number(from.first()), number(cell));
                    if is_wanted(from, to, cells) {
                        emit(Slide { key: self.put_down(&lifted, cell).0, cells, from, to });
                    }
                }
            }
        });
    }

    /// The fewest steps from a place to where its piece may end.
    #[inline(always)]
    pub fn distance(&self, place: usize) -> u8 {
        self.places[place].distance
    }

    /// That distance for each piece.
    pub fn distances(&self, key: K) -> impl Iterator<Item = u8> {
        self.slots.iter().map(move |slot| self.place(slot, key).distance)
    }

    /// The first cells of each class's pieces, in the plan's order.
    pub fn firsts_by_class(&self, key: K) -> impl Iterator<Item = B> {
        self.classes.iter().map(move |it| self.firsts(&(it.first_slot..it.end_slot), key))
    }

    pub fn shifts(&self, keys: &[K]) -> Shifts {
        keys.windows(2).map(|pair| self.shift(pair[0], pair[1])).collect()
    }

    /// The same puzzle from the goal to the start. Every piece must have a goal.
    pub fn reversed(self) -> Self {
        Self { start: self.goal, goal: self.start, groups: Vec::new(), ..self }
    }
}

impl<B: Bitboard, K: Key> Packing for Shapes<B, K> {
    type Key = K;

    const MERGES_ARRIVALS: bool = true;

    fn start(&self) -> K {
        self.start
    }

    #[inline(always)]
    fn is_goal(&self, key: K) -> bool {
        key & self.goal_mask == self.goal
            && self.groups.iter().all(|(slots, group)| group.is_filled(self.firsts(slots, key)))
    }

    /// Each piece must go where it may end, as if it were alone. A group must also fill its goals,
    /// which counts only where it takes more.
    fn lower_bound(&self, key: K, count: Count) -> usize {
        let most = if count == Count::Moves { 1 } else { u8::MAX };
        let extra = |(slots, group): &(Range<usize>, Group<B>)| {
            let alone = self.steps_alone(&self.slots[slots.clone()], key, most);
            group.steps_to_fill(self.firsts(slots, key), most).saturating_sub(alone)
        };
        self.steps_alone(&self.slots, key, most) + self.groups.iter().map(extra).sum::<usize>()
    }

    fn lookahead(&self, count: Count) -> usize {
        match count {
            _ if !self.is_roomy => 0,
            Count::Moves => 5,
            Count::Cells => 20,
        }
    }

    /// The arrival has a bit for each of the first 15 slots whose piece has brought it here. Every
    /// place of that piece was found then, so it rests. That spares most duplicates.
    fn successors(
        &self,
        keys: &[K],
        arrivals: &[Arrival],
        count: Count,
        found: &mut Vec<(K, Arrival)>,
    ) {
        let (mut pending, mut moves) = (Vec::with_capacity(8 * BATCH), 0);
        let mut decoded = self.room_to_decode();
        for (&key, &arrival) in keys.iter().zip(arrivals) {
            let resting = if count == Count::Moves { u64::from(arrival) } else { 0 };
            self.lift_each(key, resting, &mut decoded, |lifted, from, fits| {
                let class = &self.classes[lifted.class];
                let reached = flood(from, count, |places| self.spread(class, places) & fits);
                moves += reached.count() - 1;
                pending.push(Lifted { targets: reached ^ from, ..lifted });
            });
        }
        let first = found.len();
        found.resize(first + moves, Default::default());
        let mut slots = found[first..].iter_mut();
        each_bit(
            &pending,
            moves,
            |piece| piece.targets,
            |piece, to| {
                let (key, slot) = self.put_down(piece, to as u32);
                if let Some(successor) = slots.next() {
                    *successor = (key, (1u64 << slot) as Arrival & 0x7fff);
                }
            },
        );
    }

    fn moves(&self, key: K, mut emit: impl FnMut(K, usize)) {
        self.each_slide(key, |slide| emit(slide.key, slide.cells));
    }

    fn shift(&self, before: K, after: K) -> (usize, usize) {
        let firsts = |class: &Class<B>, key| self.firsts(&(class.first_slot..class.end_slot), key);
        let only_in = |key: K, other: K| {
            let own = self.classes.iter().map(|class| firsts(class, key) & !firsts(class, other));
            own.fold(B::default(), |all, own| all | own).first() as usize
        };
        (only_in(before, after), only_in(after, before))
    }
}

impl<B: Bitboard, K: Key> Explorable<K> for Shapes<B, K> {
    fn estimate(&self, key: K) -> usize {
        self.lower_bound(key, Count::Cells)
    }

    fn places(&self, key: K, found: &mut Vec<usize>) {
        found.extend(self.slots.iter().map(|slot| Self::number(slot, key)));
    }

    fn slides(&self, key: K, found: &mut Vec<Slide<K>>) {
        self.each_slide(key, |slide| found.push(slide));
    }
}
