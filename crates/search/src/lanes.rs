//! The packing for cars. A key decodes to a bitboard with one bit for each place of each car, on
//! which a few shifts find the moves of all cars at once.

use std::array;

use crate::Count;
use crate::key::Key;
use crate::lane_plan::{Car, Digit, LARGEST_DIGIT, LanePlan, Place};
use crate::packing::{Arrival, BATCH, Packing, ones};
use crate::state_graph::{Explorable, Slide};

/// A car of length 2 in a lane of 9 has the most places.
const MOST_PLACES: usize = 8;
const MOST_CELLS: usize = 81;

/// A set of places.
type Places<const N: usize> = [u64; N];

/// Where some cars stand, and the places of other cars that they rule out.
#[derive(Clone, Copy)]
struct Standing<const N: usize> {
    here: Places<N>,
    blocked: Places<N>,
}

impl<const N: usize> Standing<N> {
    const NOWHERE: Self = Self { here: [0; N], blocked: [0; N] };

    fn with(self, other: &Self) -> Self {
        Self { here: union(self.here, other.here), blocked: union(self.blocked, other.blocked) }
    }
}

struct Decoder<const N: usize> {
    shift: u32,
    mask: u8,
    standings: [Standing<N>; LARGEST_DIGIT],
}

impl<const N: usize> Decoder<N> {
    #[inline(always)]
    fn decode(&self, key: impl Key) -> &Standing<N> {
        &self.standings[usize::from(key.byte_from(self.shift) & self.mask)]
    }
}

#[derive(Clone, Copy, Default)]
struct PlaceFacts<K> {
    weight: K,
    /// All the places of the same car, within their word.
    car: u64,
    origin: u8,
}

/// What one move tells about the moves after it.
#[derive(Clone, Copy)]
struct Wake<const N: usize> {
    own_car: Places<N>,
    earlier_cars: Places<N>,
    /// The places that the move passed through.
    crossed: Places<N>,
}

pub struct Lanes<K, const N: usize> {
    start: K,
    decoders: Vec<Decoder<N>>,
    facts: [[PlaceFacts<K>; 64]; N],
    /// The places that have one of the same car just below them, and just above.
    has_lower: Places<N>,
    has_higher: Places<N>,
    /// Indexed by arrival.
    wakes: Vec<Wake<N>>,
    /// The places of cars that are still on the board.
    inside: Places<N>,
    /// The target's place at the exit, unless a wall is in the way.
    goal: Option<usize>,
    goal_decoder: usize,
}

fn arrival(from: usize, to: usize) -> Arrival {
    (from * MOST_PLACES + to % MOST_PLACES) as Arrival
}

fn union<const N: usize>(a: Places<N>, b: Places<N>) -> Places<N> {
    array::from_fn(|word| a[word] | b[word])
}

/// `count` places from `first`, which must all be in one word.
fn run<const N: usize>(first: usize, count: usize) -> Places<N> {
    array::from_fn(|word| if word == first / 64 { ((1 << count) - 1) << (first % 64) } else { 0 })
}

fn numbered(car: &Car) -> impl Iterator<Item = (usize, &Place)> {
    (car.first_bit..).zip(&car.places)
}

/// For each place, the places of other cars that share a cell with it.
fn overlaps<const N: usize>(cars: &[&Car]) -> Vec<Places<N>> {
    let mut covering = [[0; N]; MOST_CELLS];
    for (bit, place) in cars.iter().flat_map(|car| numbered(car)) {
        for cell in place.cells {
            covering[usize::from(cell)][bit / 64] |= 1 << (bit % 64);
        }
    }
    let mut overlaps = vec![[0; N]; 64 * N];
    for car in cars {
        let own: Places<N> = run(car.first_bit, car.places.len());
        for (bit, place) in numbered(car) {
            let cells = place.cells.iter().map(|&cell| covering[usize::from(cell)]);
            let all = cells.fold([0; N], union);
            overlaps[bit] = array::from_fn(|word| all[word] & !own[word]);
        }
    }
    overlaps
}

/// Fills in the standing of every ordered arrangement of `cars`, at its rank.
fn arrange<const N: usize>(
    cars: &[Car],
    least_offset: usize,
    (rank, standing): (usize, Standing<N>),
    overlaps: &[Places<N>],
    by_rank: &mut [Standing<N>],
) {
    let Some((car, later)) = cars.split_first() else {
        by_rank[rank] = standing;
        return;
    };
    for (bit, place) in numbered(car).skip(least_offset) {
        let blocked = if place.is_outside { [0; N] } else { overlaps[bit] };
        let so_far = (
            rank + car.ranks[bit - car.first_bit],
            standing.with(&Standing { here: run(bit, 1), blocked }),
        );
        arrange(later, bit - car.first_bit, so_far, overlaps, by_rank);
    }
}

impl<K: Key, const N: usize> Lanes<K, N> {
    pub fn new(plan: &LanePlan) -> Self {
        let groups = plan.digits.iter().flat_map(|digit| &digit.groups);
        let cars: Vec<&Car> = groups.flat_map(|group| &group.cars).collect();
        let overlaps = overlaps(&cars);
        let still = Wake { own_car: [0; N], earlier_cars: [0; N], crossed: [0; N] };
        let mut lanes = Self {
            start: K::default(),
            decoders: Vec::with_capacity(plan.digits.len()),
            facts: [[PlaceFacts::default(); 64]; N],
            has_lower: [0; N],
            has_higher: [0; N],
            wakes: vec![still; 64 * N * MOST_PLACES],
            inside: [0; N],
            goal: None,
            goal_decoder: 0,
        };
        plan.digits.iter().for_each(|digit| lanes.add_digit(digit, &overlaps));
        lanes.add_wakes(&cars, &overlaps);
        lanes
    }

    fn add_digit(&mut self, digit: &Digit, overlaps: &[Places<N>]) {
        let mut standings = [Standing::NOWHERE; LARGEST_DIGIT];
        let mut radix = 1;
        for group in &digit.groups {
            group.cars.iter().for_each(|car| self.add_car(car, (radix as u128) << digit.shift));
            let mut by_rank = vec![Standing::NOWHERE; group.arrangements];
            arrange(&group.cars, 0, (0, Standing::NOWHERE), overlaps, &mut by_rank);
            for (rank, high) in by_rank.iter().enumerate().rev() {
                for low in 0..radix {
                    standings[rank * radix + low] = standings[low].with(high);
                }
            }
            radix *= group.arrangements;
        }
        let mask = ((1u32 << digit.bits) - 1) as u8;
        self.decoders.push(Decoder { shift: digit.shift, mask, standings });
    }

    fn add_car(&mut self, car: &Car, unit: u128) {
        let (first, count) = (car.first_bit, car.places.len());
        self.has_lower = union(self.has_lower, run(first + 1, count - 1));
        self.has_higher = union(self.has_higher, run(first, count - 1));
        for (bit, place) in numbered(car) {
            let weight = K::narrow(unit * car.ranks[bit - first] as u128);
            let car = run::<N>(first, count)[bit / 64];
            self.facts[bit / 64][bit % 64] = PlaceFacts { weight, car, origin: place.cells[0] };
            if place.is_start {
                self.start = self.start + weight;
            }
            if place.is_goal {
                (self.goal, self.goal_decoder) = (Some(bit), self.decoders.len());
            }
            if !place.is_outside {
                self.inside = union(self.inside, run(bit, 1));
            }
        }
    }

    fn add_wakes(&mut self, cars: &[&Car], overlaps: &[Places<N>]) {
        let mut earlier_cars = [0; N];
        for car in cars {
            let own_car = run(car.first_bit, car.places.len());
            let end = car.first_bit + car.places.len();
            for low in car.first_bit..end {
                let mut crossed = overlaps[low];
                for (high, &overlap) in (low + 1..).zip(&overlaps[low + 1..end]) {
                    crossed = union(crossed, overlap);
                    let wake = Wake { own_car, earlier_cars, crossed };
                    self.wakes[usize::from(arrival(low, high))] = wake;
                    self.wakes[usize::from(arrival(high, low))] = wake;
                }
            }
            earlier_cars = union(earlier_cars, own_car);
        }
    }

    #[inline(always)]
    fn decode(&self, key: K) -> Standing<N> {
        self.decoders.iter().fold(Standing::NOWHERE, |all, decoder| all.with(decoder.decode(key)))
    }

    /// The places in one word that cars at `here` reach through `free` ones, in one unit of `count`.
    #[inline(always)]
    fn reach(&self, word: usize, here: u64, free: u64, count: Count) -> u64 {
        let (here, up, mut down) =
            (here & free, free & self.has_lower[word], free & self.has_higher[word]);
        let (above, mut below) = ((here << 1) & up, (here >> 1) & down);
        if count == Count::Cells {
            return above | below;
        }
        for stride in [1, 2, 4] {
            below |= (below >> stride) & down;
            down &= down >> stride;
        }
        // Upwards, the carry of an addition runs through the free places.
        (up & !up.wrapping_add(above)) | below
    }

    /// The key after the move to place `to`, and the place moved from.
    #[inline(always)]
    fn moved(&self, key: K, word: usize, here: u64, to: usize) -> (K, usize) {
        let facts = &self.facts[word % N];
        let from = (here & facts[to % 64].car).trailing_zeros() as usize % 64;
        (key - facts[from].weight + facts[to % 64].weight, from)
    }
}

/// A position, and the places in one word that its cars are to be moved to.
#[derive(Clone, Copy, Default)]
struct Pending<K> {
    key: K,
    word: usize,
    here: u64,
    targets: u64,
}

impl<K: Key, const N: usize> Packing for Lanes<K, N> {
    type Key = K;

    fn start(&self) -> K {
        self.start
    }

    #[inline(always)]
    fn is_goal(&self, key: K) -> bool {
        let here = &self.decoders[self.goal_decoder].decode(key).here;
        self.goal.is_some_and(|goal| here[goal / 64 % N] >> (goal % 64) & 1 != 0)
    }

    /// The target must go to the exit, and each car in its way must move.
    #[inline(always)]
    fn lower_bound(&self, key: K, count: Count) -> usize {
        let Some(goal) = self.goal else { return 1 };
        let (here, word) = (self.decode(key).here, goal / 64 % N);
        let from = word * 64 + self.moved(key, word, here[word], goal).1;
        let way = &self.wakes[usize::from(arrival(from, goal))].crossed;
        let mut blockers = 0;
        for word in 0..N {
            blockers += (here[word] & way[word] & self.inside[word]).count_ones() as usize;
        }
        blockers
            + if count == Count::Moves { usize::from(from != goal) } else { from.abs_diff(goal) }
    }

    fn lookahead(&self, count: Count) -> usize {
        self.goal.map_or(0, |_| if count == Count::Moves { 6 } else { 14 })
    }

    /// Two moves that don't cross can be made in either order, so only the order with the earlier
    /// car first is tried. Breadth-first search meets each position by the alphabetically first of
    /// its shortest ways, and that way never has such a pair the wrong way round.
    fn successors(
        &self,
        keys: &[K],
        arrivals: &[Arrival],
        count: Count,
        found: &mut Vec<(K, Arrival)>,
    ) {
        let mut pending = [[Pending::default(); BATCH]; N];
        let pending = pending.as_flattened_mut();
        let mut waiting = 0;
        for index in 0..keys.len().min(arrivals.len()) {
            let (key, wake) = (keys[index], &self.wakes[usize::from(arrivals[index])]);
            let Standing { here, blocked } = self.decode(key);
            for word in 0..N {
                let (here, free) = (here[word], !blocked[word]);
                let unaffected = free & !wake.crossed[word];
                let mut redundant =
                    self.reach(word, here & wake.earlier_cars[word], unaffected, count);
                if count == Count::Moves {
                    redundant |= wake.own_car[word];
                }
                let targets = self.reach(word, here, free, count) & !redundant;
                pending[waiting] = Pending { key, word, here, targets };
                waiting += usize::from(targets != 0);
            }
        }
        // One flat loop, because a loop for each position would end at a branch that can't be
        // predicted. `each_bit` would need the moves counted first, which is slower here.
        let (mut next, mut targets) = (0, pending[0].targets);
        while next < waiting {
            let Pending { key, word, here, .. } = pending[next];
            let following = pending[(next + 1) % (N * BATCH)].targets;
            let to = targets.trailing_zeros() as usize;
            let (key, from) = self.moved(key, word, here, to);
            found.push((key, arrival(word % N * 64 + from, to)));
            let rest = targets & targets.wrapping_sub(1);
            targets = std::hint::select_unpredictable(rest == 0, following, rest);
            next += usize::from(rest == 0);
        }
    }

    #[inline(always)]
    fn moves(&self, key: K, mut emit: impl FnMut(K, usize)) {
        let Standing { here, blocked } = self.decode(key);
        for word in 0..N {
            for to in ones(self.reach(word, here[word], !blocked[word], Count::Moves)) {
                let (key, from) = self.moved(key, word, here[word], to);
                emit(key, from.abs_diff(to));
            }
        }
    }

    fn shift(&self, before: K, after: K) -> (usize, usize) {
        let (before, after) = (self.decode(before).here, self.decode(after).here);
        let word = (0..N).find(|&word| before[word] != after[word]).unwrap_or(0);
        let origin =
            |place: u64| usize::from(self.facts[word][place.trailing_zeros() as usize].origin);
        (origin(before[word] & !after[word]), origin(after[word] & !before[word]))
    }
}

impl<K: Key, const N: usize> Explorable<K> for Lanes<K, N> {
    fn estimate(&self, key: K) -> usize {
        self.lower_bound(key, Count::Cells)
    }

    fn places(&self, key: K, found: &mut Vec<usize>) {
        for (word, here) in self.decode(key).here.into_iter().enumerate() {
            found.extend(ones(here).map(|bit| word * 64 + bit));
        }
    }

    /// The packing lets a car that has driven out come back, which no shortest way does.
    fn slides(&self, key: K, found: &mut Vec<Slide<K>>) {
        let Standing { here, blocked } = self.decode(key);
        for word in 0..N {
            let here = here[word] & self.inside[word];
            for to in ones(self.reach(word, here, !blocked[word], Count::Moves)) {
                let (key, from) = self.moved(key, word, here, to);
                let cells = from.abs_diff(to);
                found.push(Slide { key, cells, from: word * 64 + from, to: word * 64 + to });
            }
        }
    }
}
