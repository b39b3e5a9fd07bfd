//! New puzzles. Climbing to a hard board takes too long for a phone, so it starts from one in the
//! toy's stock, wanders from it while the level can still be met, and then takes a position of that
//! cluster at the wanted distance from the goal. Effort is counted in positions and never in time,
//! so a seed gives the same boards on every machine.

mod level;
mod rng;

pub use level::{Fleet, Level, Source, Stocked, Supply};
use oorandom::Rand32;
pub use rng::Rng;

use crate::model::{Kind, Layout, Piece, Rect, Toy};
use crate::solve::Cluster;
use crate::toys::{fewest_moves, pared, varied};

/// The most positions of a cluster in the stock, and of one that is wandered to.
pub const LARGEST_STOCKED: usize = 120_000;
pub const LARGEST_VARIED: usize = 6_000;
/// The positions that one wander may visit. Each change also counts for what setting it up costs.
const WANDER: usize = 120_000;
const EACH_CHANGE: usize = 600;
/// Of this many positions, the one with the target furthest from the exit is taken.
const CANDIDATES: usize = 4;
/// After this many repeats in a row, there are taken to be no more puzzles of the kind.
const MOST_REPEATS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleSpec {
    pub toy: Toy,
    pub level: Level,
    pub fleet: Fleet,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    /// With the toy's usual exit. A target car is X.
    pub layout: Layout,
    /// Whether it is one that was to be avoided, since no other could be found.
    pub is_repeat: bool,
}

struct Wander {
    cluster: Cluster,
    moves: usize,
    effort: usize,
}

/// Makes puzzle after puzzle, each unlike those before it.
pub struct Generator {
    spec: PuzzleSpec,
    rng: Rng,
    /// The stock's boards that are hard enough, and that the fleet allows.
    stock: Vec<Stocked>,
    /// The fingerprints of the boards to avoid.
    avoided: Vec<u32>,
    wander: Option<Wander>,
    /// It waits for the search to be ready.
    dealt: Option<Layout>,
    repeats: usize,
    positions: usize,
}

impl Generator {
    /// `None` where the fleet is too small for the level.
    pub fn new(spec: PuzzleSpec, seed: u64, avoided: Vec<u32>) -> Option<Self> {
        let supply = spec.toy.rules().supply();
        if supply.hardest_level(spec.fleet)? < spec.level {
            return None;
        }
        let mut stock = Vec::new();
        if let Source::Stock { lines, .. } = supply.source {
            let floor = *supply.moves(spec.level).start();
            stock.extend(Stocked::within(lines, spec.fleet).filter(|board| board.moves >= floor));
        }
        Some(Self {
            spec,
            rng: Rng::new(seed),
            stock,
            avoided,
            wander: None,
            dealt: None,
            repeats: 0,
            positions: 0,
        })
    }

    pub fn positions(&self) -> usize {
        self.positions
    }

    /// Does a slice of the work. `None` means that there is more.
    pub fn advance(&mut self) -> Option<Generated> {
        let supply = self.spec.toy.rules().supply();
        let mut layout = match supply.source {
            Source::Stock { has_choice_of_pieces, .. } => {
                self.draw_on_stock(has_choice_of_pieces)?
            }
            Source::Deal(deal) => {
                self.dealt.take().unwrap_or_else(|| deal(self.spec.level, &mut self.rng))
            }
        };
        if layout.prepare_search() {
            self.dealt = Some(layout);
            return None;
        }
        if !supply.moves(self.spec.level).contains(&fewest_moves(&layout)?) {
            return None;
        }
        layout.sort();
        let is_repeat = self.avoided.contains(&layout.fingerprint());
        if is_repeat && self.repeats < MOST_REPEATS {
            self.repeats += 1;
            return None;
        }
        self.repeats = 0;
        self.avoided.push(layout.fingerprint());
        Some(Generated { layout, is_repeat })
    }

    pub fn make(&mut self) -> Generated {
        loop {
            if let Some(made) = self.advance() {
                return made;
            }
        }
    }

    fn draw_on_stock(&mut self, has_choice_of_pieces: bool) -> Option<Layout> {
        let Some(mut wander) = self.wander.take() else {
            self.wander = self.set_out();
            return None;
        };
        if has_choice_of_pieces && wander.effort < WANDER {
            self.take_a_step(&mut wander);
            self.wander = Some(wander);
            return None;
        }
        let numbers = wander.cluster.needing(wander.moves);
        let candidates =
            (0..CANDIDATES).filter_map(|_| Some(wander.cluster.board(*self.rng.pick(&numbers)?)));
        let layout = candidates.max_by_key(distance_to_exit)?;
        Some(if has_choice_of_pieces { lettered(pared(layout, wander.moves)) } else { layout })
    }

    fn set_out(&mut self) -> Option<Wander> {
        let PuzzleSpec { toy, level, .. } = self.spec;
        let stocked = self.rng.pick(&self.stock)?;
        let cluster = Cluster::of(Layout::from_grid(toy, stocked.grid)?, LARGEST_STOCKED)?;
        let (least, most) = toy.rules().supply().moves(level).into_inner();
        let moves = least + self.rng.below(most.min(cluster.farthest) + 1 - least);
        self.positions += cluster.positions();
        Some(Wander { effort: cluster.positions(), cluster, moves })
    }

    fn take_a_step(&mut self, wander: &mut Wander) {
        let board = wander.cluster.board(self.rng.below(wander.cluster.positions()));
        let changed = Cluster::of(varied(board, self.spec.fleet, &mut self.rng), LARGEST_VARIED);
        let positions = changed.as_ref().map_or(LARGEST_VARIED / 2, Cluster::positions);
        wander.effort += EACH_CHANGE + positions;
        self.positions += positions;
        if let Some(cluster) = changed.filter(|cluster| cluster.farthest >= wander.moves) {
            wander.cluster = cluster;
        }
    }
}

impl Layout {
    /// Tells puzzles apart by where their pieces stand, whatever their colours and wherever a maker
    /// puts the exit. It is stored, so it must never change.
    pub fn fingerprint(&self) -> u32 {
        let of_image = |image: &Self| {
            let of_piece = |piece: &Piece| {
                let Rect { row, col, height, width } = piece.rect;
                let role = piece
                    .target
                    .map_or(piece.number().unwrap_or_default().into(), |target| target as i32 + 1);
                let digits = [image.size.rows, image.size.cols, row, col, height, width, role];
                Rand32::new(digits.iter().fold(0, |seed, &digit| seed * 64 + digit as u64))
                    .rand_u32()
            };
            image.pieces.iter().map(of_piece).fold(0, u32::wrapping_add)
        };
        let images = if self.exit.is_some() { self.images() } else { vec![self.clone()] };
        images.iter().map(of_image).min().unwrap_or_default()
    }
}

fn distance_to_exit(layout: &Layout) -> Option<i32> {
    Some(layout.exit?.distance(layout.pieces[layout.target()?].rect, layout.size))
}

/// As on the best-known cards: X for the target, then cars and trucks each in reading order.
pub fn lettered(mut layout: Layout) -> Layout {
    layout.sort();
    let mut car_letters = "ABCDEFGHIJKLMNYZW".chars();
    let mut truck_letters = "OPQRSTUVabcd".chars();
    for index in 0..layout.pieces.len() {
        let letter = match layout.kind(index) {
            _ if layout.pieces[index].target.is_some() => Some('X'),
            Some(Kind::Truck) => truck_letters.next(),
            _ => car_letters.next(),
        };
        layout.pieces[index].label = String::from_iter(letter);
    }
    layout
}
