//! The proof: depth-first searches with a rising bound (IDA*), cut short by the patterns' distances.
//! Each position is looked up twice, as it is and in a mirror that leaves the gap's home in place.

use super::board::{Frame, OFF, TileBoard, Way};
use super::pattern::{MOST_PATTERN_CELLS as CELLS, Placing};
use super::tables::Tables;
use crate::key::Key;
use crate::packing::ones;

const MOST_PATTERNS: usize = 4;
/// Few enough to stay in the cache. Ways that meet again mostly do so soon.
const DEAD_ENDS: usize = 1 << 14;
const POSITIONS_A_SLICE: usize = 20_000;

/// The board as one lookup sees it.
struct View {
    cells: [u8; CELLS],
    /// This is indexed by a tile as a node holds it.
    patterns: [u8; CELLS],
    placings: [Placing; MOST_PATTERNS],
}

pub struct Deepening {
    tables: Tables,
    neighbours: [[u8; 4]; CELLS],
    /// For each cell, a bit for each direction that stays on the board.
    directions: [u8; CELLS],
    views: [View; 2],
    start: Node,
    /// Positions lately searched in vain, each with the slides that it was allowed.
    dead_ends: Vec<(u64, u8)>,
    /// The directions that led to where the last slice ended, last first.
    bookmark: Vec<u8>,
    /// The positions that this slice may still try.
    left: usize,
    /// No way is shorter.
    pub bound: usize,
    pub positions: usize,
}

#[derive(Clone, Copy)]
struct Node {
    /// Four bits for each cell: the home of its tile, exclusive-or that of the gap.
    tiles: u64,
    gap: u8,
    /// A bit for each direction to try.
    untried: u8,
    /// The slides that the bound leaves, and those that each view says are needed.
    allowed: u8,
    estimates: [u8; 2],
}

impl Node {
    #[inline(always)]
    fn tile_on(self, cell: usize) -> u8 {
        (self.tiles >> (4 * cell)) as u8 & 0xf
    }
}

/// Why a descent broke off. Either way, the bookmark then leads to the place.
enum Break {
    Goal,
    SliceOver,
}

/// Where each cell goes in a mirror that keeps the gap's home. With none, each stays.
fn mirror(frame: Frame) -> Vec<u8> {
    let Frame { rows, cols, gap_home } = frame;
    let cells = |image: &dyn Fn(usize, usize) -> usize| -> Vec<u8> {
        (0..frame.cells()).map(|cell| image(cell / cols, cell % cols) as u8).collect()
    };
    let diagonals = [
        cells(&|row, col| col * cols + row),
        cells(&|row, col| frame.cells().wrapping_sub(1 + col * cols + row)),
    ];
    let keeps_gap = |image: &Vec<u8>| rows == cols && usize::from(image[gap_home]) == gap_home;
    diagonals.into_iter().find(keeps_gap).unwrap_or_else(|| cells(&|row, col| row * cols + col))
}

impl View {
    fn new(board: &TileBoard, image: &[u8], tables: &Tables) -> Self {
        let mut view =
            Self { cells: [0; CELLS], patterns: [0; CELLS], placings: Default::default() };
        let mut seen = board.clone();
        for (cell, &home) in board.homes.iter().enumerate() {
            let tile = image[usize::from(home)];
            seen.homes[usize::from(image[cell])] = tile;
            view.cells[cell] = image[cell];
            let owner = tables.iter().position(|pattern| pattern.tiles.contains(&tile.into()));
            view.patterns[usize::from(home) ^ board.frame.gap_home] =
                owner.unwrap_or_default() as u8;
        }
        for (placing, pattern) in view.placings.iter_mut().zip(tables.iter()) {
            *placing = pattern.placing(&seen);
        }
        view
    }

    #[inline(always)]
    fn owner(&self, tile: u8) -> usize {
        usize::from(self.patterns[usize::from(tile) % CELLS]) % MOST_PATTERNS
    }

    #[inline(always)]
    fn slide(&self, tables: &Tables, tile: u8, from: usize, to: usize) -> Slide {
        let (owner, cell) = (self.owner(tile), |cell: usize| usize::from(self.cells[cell]));
        let before = self.placings[owner];
        Slide { before, after: tables[owner].moved(before, cell(from), cell(to)) }
    }
}

/// What a slide does to its tile's pattern.
#[derive(Clone, Copy, Default)]
struct Slide {
    before: Placing,
    after: Placing,
}

impl Slide {
    #[inline(always)]
    fn applied_to(self, estimate: u8) -> u8 {
        estimate + self.after.distance() - self.before.distance()
    }
}

impl Deepening {
    pub fn new(board: &TileBoard, tables: Tables, at_least: usize) -> Self {
        let frame = board.frame;
        let images = [Vec::from_iter(0..frame.cells() as u8), mirror(frame)];
        let views = images.map(|image| View::new(board, &image, &tables));
        let (mut neighbours, mut directions, mut tiles) = ([[OFF; 4]; CELLS], [0; CELLS], 0);
        for (cell, around) in frame.neighbours().into_iter().enumerate() {
            neighbours[cell] = around;
            directions[cell] = (0..4).filter(|&way| around[way] != OFF).map(|way| 1 << way).sum();
            tiles |= u64::from(board.homes[cell] ^ frame.gap_home as u8) << (4 * cell);
        }
        let estimates =
            [0, 1].map(|view| views[view].placings.iter().map(|placing| placing.distance()).sum());
        let start = Node {
            tiles,
            gap: board.gap() as u8,
            untried: directions[board.gap()],
            allowed: 0,
            estimates,
        };
        let bound = at_least.max(estimates[0].max(estimates[1]).into());
        Self {
            tables,
            neighbours,
            directions,
            views,
            start,
            dead_ends: vec![(0, 0); DEAD_ENDS],
            bookmark: Vec::new(),
            left: 0,
            bound,
            positions: 0,
        }
    }

    /// Does a slice of the work. `None` means that there is more.
    pub fn advance(&mut self) -> Option<Way> {
        self.left = POSITIONS_A_SLICE;
        let outcome = self.descend::<true>(Node { allowed: self.bound as u8, ..self.start });
        self.positions = self.positions.saturating_add(POSITIONS_A_SLICE - self.left);
        match outcome {
            // Every way has the parity of the estimate.
            Ok(()) => self.bound += 2,
            Err(Break::SliceOver) => {}
            Err(Break::Goal) => {
                let slide = |gap: &mut u8, &direction: &u8| {
                    *gap = self.neighbours[usize::from(*gap)][usize::from(direction)];
                    Some(*gap)
                };
                return Some(self.bookmark.iter().rev().scan(self.start.gap, slide).collect());
            }
        }
        None
    }

    /// While `RESUMES`, it follows the bookmark, and passes over what lies before that.
    fn descend<const RESUMES: bool>(&mut self, node: Node) -> Result<(), Break> {
        if node.estimates[0] == 0 {
            return Err(Break::Goal);
        }
        let resumed = if RESUMES { self.bookmark.pop() } else { None };
        if resumed.is_none() {
            self.left = self.left.checked_sub(1).ok_or(Break::SliceOver)?;
        }
        let untried = node.untried & resumed.map_or(!0, |direction| !0 << direction);

        // No branch waits on a lookup until all are under way, so that their cache misses overlap.
        let (to, mut hopeful) = (usize::from(node.gap) % CELLS, 0);
        let mut slides = [[Slide::default(); 2]; 4];
        for direction in ones(untried.into()) {
            let from = usize::from(self.neighbours[to][direction % 4]) % CELLS;
            let mut is_hopeful = true;
            for (view, slide) in slides[direction % 4].iter_mut().enumerate() {
                *slide = self.views[view].slide(&self.tables, node.tile_on(from), from, to);
                is_hopeful &= slide.applied_to(node.estimates[view]) < node.allowed;
            }
            hopeful |= u64::from(is_hopeful) << direction;
        }

        for direction in ones(hopeful) {
            let from = usize::from(self.neighbours[to][direction % 4]) % CELLS;
            let (tile, [plain, mirrored]) = (node.tile_on(from), slides[direction % 4]);
            let next = Node {
                tiles: node.tiles ^ (u64::from(tile) * (1 << (4 * from) | 1 << (4 * to))),
                gap: from as u8,
                untried: self.directions[from] & !(1 << (direction ^ 2)),
                allowed: node.allowed - 1,
                estimates: [
                    plain.applied_to(node.estimates[0]),
                    mirrored.applied_to(node.estimates[1]),
                ],
            };
            let slot = (next.tiles.hash() >> 32) as usize % DEAD_ENDS;
            let (known, allowed) = self.dead_ends[slot];
            if known == next.tiles && allowed >= next.allowed && resumed != Some(direction as u8) {
                continue;
            }
            self.place(tile, [plain.after, mirrored.after]);
            let outcome = if resumed == Some(direction as u8) {
                self.descend::<RESUMES>(next)
            } else {
                self.descend::<false>(next)
            };
            self.place(tile, [plain.before, mirrored.before]);
            outcome.inspect_err(|_| self.bookmark.push(direction as u8))?;
            self.dead_ends[slot] = (next.tiles, next.allowed);
        }
        Ok(())
    }

    #[inline(always)]
    fn place(&mut self, tile: u8, placings: [Placing; 2]) {
        for (view, placing) in self.views.iter_mut().zip(placings) {
            view.placings[view.owner(tile)] = placing;
        }
    }
}
