//! The packing for cars. A key decodes to a bitboard with one bit for each place of each car, on
//! which a few shifts find the moves of all cars at once.

use std::array;

use super::Count;
use super::lane_plan::{Car, Digit, LanePlan, Place};
use super::packing::{Arrival, Key, Packing, ones};
use crate::Cell;

/// A car of length 2 in a lane of 9 has the most places.
const MOST_PLACES: usize = 8;
const LONGEST_SIDE: usize = 9;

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
    mask: usize,
    standings: Vec<Standing<N>>,
}

impl<const N: usize> Decoder<N> {
    fn decode(&self, key: impl Key) -> &Standing<N> {
        &self.standings[key.bits_from(self.shift) & self.mask]
    }
}

#[derive(Clone, Copy, Default)]
struct PlaceFacts<K> {
    weight: K,
    /// All the places of the same car, within their word.
    car: u64,
    origin: Cell,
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
    goal: Places<N>,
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
    let mut covering = [[[0; N]; LONGEST_SIDE]; LONGEST_SIDE];
    for (bit, place) in cars.iter().flat_map(|car| numbered(car)) {
        for cell in place.rect.cells() {
            covering[cell.row as usize][cell.col as usize][bit / 64] |= 1 << (bit % 64);
        }
    }
    let mut overlaps = vec![[0; N]; 64 * N];
    for car in cars {
        let own: Places<N> = run(car.first_bit, car.places.len());
        for (bit, place) in numbered(car) {
            let cells = place.rect.cells().map(|it| covering[it.row as usize][it.col as usize]);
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
        let so_far = (rank + place.rank, standing.with(&Standing { here: run(bit, 1), blocked }));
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
            decoders: Vec::new(),
            facts: [[PlaceFacts::default(); 64]; N],
            has_lower: [0; N],
            has_higher: [0; N],
            wakes: vec![still; 64 * N * MOST_PLACES],
            goal: [0; N],
            goal_decoder: 0,
        };
        plan.digits.iter().for_each(|digit| lanes.add_digit(digit, &overlaps));
        lanes.add_wakes(&cars, &overlaps);
        lanes
    }

    fn add_digit(&mut self, digit: &Digit, overlaps: &[Places<N>]) {
        let mut standings = vec![Standing::NOWHERE];
        for group in &digit.groups {
            let radix = standings.len();
            group.cars.iter().for_each(|car| self.add_car(car, (radix as u128) << digit.shift));
            let mut by_rank = vec![Standing::NOWHERE; group.arrangements];
            arrange(&group.cars, 0, (0, Standing::NOWHERE), overlaps, &mut by_rank);
            let mut product = Vec::with_capacity(radix * by_rank.len());
            for high in &by_rank {
                product.extend(standings.iter().map(|low| low.with(high)));
            }
            standings = product;
        }
        self.decoders.push(Decoder { shift: digit.shift, mask: (1 << digit.bits) - 1, standings });
    }

    fn add_car(&mut self, car: &Car, unit: u128) {
        let (first, count) = (car.first_bit, car.places.len());
        self.has_lower = union(self.has_lower, run(first + 1, count - 1));
        self.has_higher = union(self.has_higher, run(first, count - 1));
        for (bit, place) in numbered(car) {
            let weight = K::narrow(unit * place.rank as u128);
            let car = run::<N>(first, count)[bit / 64];
            self.facts[bit / 64][bit % 64] =
                PlaceFacts { weight, car, origin: place.rect.origin() };
            if place.is_start {
                self.start = self.start + weight;
            }
            if place.is_goal {
                (self.goal, self.goal_decoder) = (run(bit, 1), self.decoders.len());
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

    /// Calls `emit` with the new key and the two places of each move to one of `targets`.
    #[inline(always)]
    fn each_move(
        &self,
        key: K,
        (word, here): (usize, u64),
        targets: u64,
        mut emit: impl FnMut(K, usize, usize),
    ) {
        let facts = &self.facts[word];
        for to in ones(targets) {
            let from = (here & facts[to].car).trailing_zeros() as usize % 64;
            emit(key - facts[from].weight + facts[to].weight, word * 64 + from, word * 64 + to);
        }
    }
}

impl<K: Key, const N: usize> Packing for Lanes<K, N> {
    type Key = K;

    fn start(&self) -> K {
        self.start
    }

    fn is_goal(&self, key: K) -> bool {
        let here = self.decoders[self.goal_decoder].decode(key).here;
        (0..N).any(|word| here[word] & self.goal[word] != 0)
    }

    /// Two moves that don't cross can be made in either order, so only the order with the earlier
    /// car first is tried. Breadth-first search meets each position by the alphabetically first of
    /// its shortest ways, and that way never has such a pair the wrong way round.
    #[inline(always)]
    fn successors(&self, key: K, last: Arrival, count: Count, mut emit: impl FnMut(K, Arrival)) {
        let Standing { here, blocked } = self.decode(key);
        let wake = &self.wakes[usize::from(last)];
        for word in 0..N {
            let (here, free) = (here[word], !blocked[word]);
            let unaffected = free & !wake.crossed[word];
            let mut redundant = self.reach(word, here & wake.earlier_cars[word], unaffected, count);
            if count == Count::Moves {
                redundant |= wake.own_car[word];
            }
            let targets = self.reach(word, here, free, count) & !redundant;
            self.each_move(key, (word, here), targets, |key, from, to| {
                emit(key, arrival(from, to))
            });
        }
    }

    fn moves(&self, key: K, mut emit: impl FnMut(K, usize)) {
        let Standing { here, blocked } = self.decode(key);
        for word in 0..N {
            let targets = self.reach(word, here[word], !blocked[word], Count::Moves);
            self.each_move(key, (word, here[word]), targets, |key, from, to| {
                emit(key, from.abs_diff(to));
            });
        }
    }

    fn shift(&self, before: K, after: K) -> (Cell, Cell) {
        let (before, after) = (self.decode(before).here, self.decode(after).here);
        let word = (0..N).find(|&word| before[word] != after[word]).unwrap_or(0);
        let origin = |place: u64| self.facts[word][place.trailing_zeros() as usize].origin;
        (origin(before[word] & !after[word]), origin(after[word] & !before[word]))
    }
}
