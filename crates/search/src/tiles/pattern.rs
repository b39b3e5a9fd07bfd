//! A pattern database: for every placing of a few tiles and the gap, the fewest slides of those
//! tiles that bring them home. Those of tiles that no two patterns share can be added up.
//!
//! The gap is placed only to within its zone, the free cells that it can reach without moving one of
//! the pattern. Every move then changes the distance by exactly 1, so one bit of it tells which way.
//! A placing is a set of cells, a zone and an order of the tiles; all the orders of one zone form a
//! row of bits, which a move across leaves as it is. So the breadth-first search works on whole rows.

use super::board::{Frame, OFF, TileBoard};
use crate::packing::ones;

pub const MOST_PATTERN_CELLS: usize = 16;
const MOST_TILES: usize = 8;
/// The work of one slice, in words of bits.
const WORDS_A_SLICE: usize = 16_000;

/// Where a pattern's tiles are, and how far from home. It is one word, so that it stays in a register.
#[derive(Clone, Copy, Default)]
pub struct Placing(u64);

impl Placing {
    #[inline(always)]
    fn new(cells: u16, set: u16, order: u16, distance: u8) -> Self {
        Self(
            u64::from(cells)
                | u64::from(set) << 16
                | u64::from(order) << 32
                | u64::from(distance) << 56,
        )
    }

    fn cells(self) -> u16 {
        self.0 as u16
    }

    fn set(self) -> u16 {
        (self.0 >> 16) as u16
    }

    fn order(self) -> u16 {
        (self.0 >> 32) as u16
    }

    pub fn distance(self) -> u8 {
        (self.0 >> 56) as u8
    }

    fn at(self, distance: u8) -> Self {
        Self::new(self.cells(), self.set(), self.order(), distance)
    }
}

/// A move of one tile, from a zone.
#[derive(Clone, Copy)]
struct Passage {
    zone: u16,
    /// The tile's place among the others before and after, in reading order.
    ranks: [u8; 2],
}

/// Numbers the sets of so many cells, in rising order of their bits, by tables that stay in the cache.
struct SetNumbers {
    /// By the high byte, the number of the first set that has it.
    firsts: [u16; 256],
    /// By the low byte, how many lesser ones have as many bits.
    offsets: [u16; 256],
}

impl SetNumbers {
    fn new(members: &[u16]) -> Self {
        let first =
            |high: usize| members.partition_point(|&cells| usize::from(cells >> 8) < high) as u16;
        let offset = |low: usize| {
            (0..low).filter(|lesser| lesser.count_ones() == low.count_ones()).count() as u16
        };
        Self { firsts: std::array::from_fn(first), offsets: std::array::from_fn(offset) }
    }

    #[inline(always)]
    fn of(&self, cells: u16) -> u16 {
        self.firsts[usize::from(cells >> 8)] + self.offsets[usize::from(cells & 0xff)]
    }
}

pub struct Pattern {
    pub tiles: Vec<usize>,
    frame: Frame,
    sets: SetNumbers,
    /// For each cell of each set, the tile's rank there or, on a free cell, the zone.
    marks: Vec<[u16; MOST_PATTERN_CELLS]>,
    /// By a tile's ranks before and after, and then by the order.
    reorderings: Vec<u16>,
    orders: usize,
    /// The words in one zone's row.
    words: usize,
    /// The second lowest bit of each distance.
    bits: Vec<u64>,
}

/// The number of an order of distinct items.
fn order_number(items: &[usize]) -> usize {
    let later_and_lower =
        |index: usize| items[index..].iter().filter(|&&other| other < items[index]).count();
    (0..items.len())
        .fold(0, |number, index| number * (items.len() - index) + later_and_lower(index))
}

fn order_numbered(number: usize, length: usize) -> Vec<usize> {
    let (mut unused, mut orders): (Vec<usize>, usize) =
        ((0..length).collect(), (1..=length).product());
    let mut take = |left: usize| {
        orders /= left;
        unused.remove(number / orders % left)
    };
    (1..=length).rev().map(&mut take).collect()
}

impl Pattern {
    #[inline(always)]
    fn reordered(&self, [before, after]: [u16; 2]) -> usize {
        (usize::from(before) * self.tiles.len() + usize::from(after)) * self.orders
    }

    #[inline(always)]
    fn bit(&self, zone: u16, order: u16) -> u8 {
        (self.bits[usize::from(zone) * self.words + usize::from(order / 64)] >> (order % 64)) as u8
            & 1
    }

    /// After one of its tiles has slid into the gap.
    #[inline(always)]
    pub fn moved(&self, placing: Placing, from: usize, to: usize) -> Placing {
        let (from, to) = (from % MOST_PATTERN_CELLS, to % MOST_PATTERN_CELLS);
        let cells = placing.cells() ^ (1 << from | 1 << to);
        let set = self.sets.of(cells);
        let marks = &self.marks[usize::from(set)];
        let ranks = [self.marks[usize::from(placing.set())][from], marks[to]];
        let order = self.reorderings[self.reordered(ranks) + usize::from(placing.order())];
        let further = placing.distance() + 1;
        let is_nearer = (further >> 1 ^ self.bit(marks[from], order)) & 1;
        Placing::new(cells, set, order, further - 2 * is_nearer)
    }

    /// The placing that it gives has no distance yet.
    fn locate(&self, homes: &[u8]) -> Placing {
        let own =
            |cell: usize| self.tiles.iter().position(|&tile| tile == usize::from(homes[cell]));
        let cells: u16 =
            (0..homes.len()).filter(|&cell| own(cell).is_some()).map(|cell| 1 << cell).sum();
        let order: Vec<usize> = (0..homes.len()).filter_map(own).collect();
        Placing::new(cells, self.sets.of(cells), order_number(&order) as u16, 0)
    }

    fn goal(&self) -> (u16, u16) {
        let home = self.locate(&Vec::from_iter(0..self.frame.cells() as u8));
        (self.marks[usize::from(home.set())][self.frame.gap_home], home.order())
    }

    /// Only the distance's remainder by 4 is stored or follows from parity, so it is found by
    /// walking home.
    pub fn placing(&self, board: &TileBoard) -> Placing {
        /// A multiple of 4 above every distance.
        const START: u8 = 200;
        let zone = |placing: Placing, gap: usize| self.marks[usize::from(placing.set())][gap];
        let start = self.locate(&board.homes);
        let parity = self
            .tiles
            .iter()
            .map(|&tile| self.frame.distance(board.cell_of(tile), tile))
            .sum::<usize>()
            % 2;
        let first = START + 2 * self.bit(zone(start, board.gap()), start.order()) + parity as u8;
        let (mut placing, mut gap) = (start.at(first), board.gap());
        let (neighbours, goal) = (self.frame.neighbours(), self.goal());
        while (zone(placing, gap), placing.order()) != goal {
            let slides = slides(&neighbours, placing.cells())
                .filter(|&(_, to)| zone(placing, to) == zone(placing, gap));
            let nearer = slides
                .map(|(from, to)| (self.moved(placing, from, to), from))
                .find(|(next, _)| next.distance() < placing.distance());
            (placing, gap) = nearer.expect("every placing but the goal has a nearer neighbour");
        }
        start.at(first - placing.distance())
    }
}

/// From each cell of a set to each free cell beside it.
fn slides(neighbours: &[[u8; 4]], cells: u16) -> impl Iterator<Item = (usize, usize)> {
    let beside = move |from: usize| {
        neighbours[from]
            .into_iter()
            .filter(move |&to| to != OFF && cells >> to & 1 == 0)
            .map(move |to| (from, to.into()))
    };
    ones(cells.into()).flat_map(beside)
}

/// A pattern's breadth-first search, from the goal outward.
pub struct Building {
    pattern: Pattern,
    /// Each zone has its passages.
    passages: Vec<Vec<Passage>>,
    seen: Vec<u64>,
    /// The placings at this distance and at the next. The latter may hold some that were seen.
    front: Vec<u64>,
    next: Vec<u64>,
    distance: usize,
    zone: usize,
    has_grown: bool,
}

impl Building {
    /// `tiles` are in rising order.
    pub fn new(frame: Frame, tiles: Vec<usize>) -> Self {
        assert!(frame.cells() <= MOST_PATTERN_CELLS && tiles.len() <= MOST_TILES);
        let (neighbours, count) = (frame.neighbours(), tiles.len());
        let orders: usize = (1..=count).product();
        let members: Vec<u16> = (0..1u32 << frame.cells())
            .filter(|cells| cells.count_ones() as usize == count)
            .map(|cells| cells as u16)
            .collect();
        let (sets, mut zones) = (SetNumbers::new(&members), 0);
        let marks: Vec<_> =
            members.iter().map(|&cells| marks(&neighbours, cells, &mut zones)).collect();
        let mut passages = vec![Vec::new(); zones.into()];
        for (before, &cells) in marks.iter().zip(&members) {
            for (from, to) in slides(&neighbours, cells) {
                let after = &marks[usize::from(sets.of(cells ^ (1 << from | 1 << to)))];
                let passage =
                    Passage { zone: after[from], ranks: [before[from] as u8, after[to] as u8] };
                passages[usize::from(before[to])].push(passage);
            }
        }
        let words = orders.div_ceil(64);
        let blank = || vec![0; usize::from(zones) * words];
        let pattern = Pattern {
            tiles,
            frame,
            sets,
            marks,
            reorderings: reorderings(count, orders),
            orders,
            words,
            bits: blank(),
        };
        let ((zone, order), mut front) = (pattern.goal(), blank());
        front[usize::from(zone) * words + usize::from(order / 64)] = 1 << (order % 64);
        Self {
            pattern,
            passages,
            seen: blank(),
            front,
            next: blank(),
            distance: 0,
            zone: 0,
            has_grown: false,
        }
    }

    /// Does a slice of the work. True while there is more.
    pub fn advance(&mut self) -> bool {
        let mut work = 0;
        while work < WORDS_A_SLICE {
            if self.zone == self.passages.len() {
                if !std::mem::take(&mut self.has_grown) {
                    return false;
                }
                std::mem::swap(&mut self.front, &mut self.next);
                self.distance += 1;
                self.zone = 0;
            }
            work += self.spread();
            self.zone += 1;
        }
        true
    }

    /// Takes one zone's new placings through each of its passages, and gives the work that it was.
    fn spread(&mut self) -> usize {
        let words = self.pattern.words;
        let row = self.zone * words..(self.zone + 1) * words;
        let front = &mut self.front[row.clone()];
        let mut any = 0;
        for (fresh, seen) in front.iter_mut().zip(&mut self.seen[row.clone()]) {
            *fresh &= !*seen;
            *seen |= *fresh;
            any |= *fresh;
        }
        if any == 0 {
            return 1 + words / 16;
        }
        self.has_grown = true;
        if self.distance & 2 != 0 {
            add_to(&mut self.pattern.bits[row], front);
        }
        let mut orders = Vec::with_capacity(64 * words);
        for (word, &fresh) in front.iter().enumerate() {
            orders.extend(ones(fresh).map(|bit| (word * 64 + bit) as u16));
        }
        for &Passage { zone, ranks } in &self.passages[self.zone] {
            let next = &mut self.next[usize::from(zone) * words..][..words];
            if ranks[0] == ranks[1] {
                add_to(next, front);
                continue;
            }
            let reordering =
                &self.pattern.reorderings[self.pattern.reordered(ranks.map(u16::from))..];
            for &order in &orders {
                let order = reordering[usize::from(order)];
                next[usize::from(order / 64)] |= 1 << (order % 64);
            }
        }
        front.fill(0);
        words + orders.len() / 8
    }

    pub fn finish(self) -> Pattern {
        self.pattern
    }
}

#[inline(always)]
fn add_to(row: &mut [u64], more: &[u64]) {
    for (word, more) in row.iter_mut().zip(more) {
        *word |= more;
    }
}

/// Ranks the cells of a set, and numbers the zones between them from `zones` on.
fn marks(neighbours: &[[u8; 4]], cells: u16, zones: &mut u16) -> [u16; MOST_PATTERN_CELLS] {
    let mut marks = [0; MOST_PATTERN_CELLS];
    for (rank, cell) in (0..).zip(ones(cells.into())) {
        marks[cell] = rank;
    }
    let mut unmarked = !u64::from(cells) & ((1 << neighbours.len()) - 1);
    while unmarked != 0 {
        let mut waiting = 1u64 << unmarked.trailing_zeros();
        while let Some(cell) = ones(waiting & unmarked).next() {
            marks[cell] = *zones;
            unmarked &= !(1 << cell);
            waiting |= neighbours[cell]
                .iter()
                .filter(|&&next| next != OFF)
                .map(|next| 1 << next)
                .sum::<u64>();
        }
        *zones += 1;
    }
    marks
}

fn reorderings(count: usize, orders: usize) -> Vec<u16> {
    let mut table = vec![0; count * count * orders];
    for number in 0..orders {
        let mut order = order_numbered(number, count);
        for (before, after) in (0..count * count).map(|pair| (pair / count, pair % count)) {
            let tile = order.remove(before);
            order.insert(after, tile);
            table[(before * count + after) * orders + number] = order_number(&order) as u16;
            order.remove(after);
            order.insert(before, tile);
        }
    }
    table
}
