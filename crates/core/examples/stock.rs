//! Searches for hard boards, and prints a toy's stock. `scripts/stock` runs it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use unjam_core::{
    Cluster, Fleet, LARGEST_STOCKED, LARGEST_VARIED, Layout, Piece, Rng, Size, Toy, lettered,
    varied,
};
use unjam_text::{self as text};

const CLIMBS: usize = 1_300;
const STEPS_IN_A_CLIMB: usize = 900;
/// How many moves a change may lose and still be taken about one time in three, at first.
const HEAT: f64 = 3.0;
const LARGEST_FLEET: Fleet = Fleet { cars: 15, trucks: 8 };
/// Besides the hardest for its fleet, each fleet keeps so many that reach this many moves.
const SPARES: usize = 14;
const SPARE_MOVES: usize = 30;
/// Two boards are alike unless more pieces than this differ in their lanes.
const ALIKE: usize = 2;
const KLOTSKI_DEALS: usize = 20_000;

#[derive(Clone)]
struct Find {
    moves: usize,
    layout: Layout,
}

impl Find {
    fn hardest_of(cluster: &Cluster) -> Self {
        Self {
            moves: cluster.farthest,
            layout: cluster.board(cluster.needing(cluster.farthest)[0]),
        }
    }

    fn print(&self) {
        let Fleet { cars, trucks } = Fleet::of(&self.layout);
        println!("{} {cars} {trucks} {}", self.moves, text::write(&self.layout).lines.join("/"));
    }
}

fn main() {
    let mut rng = Rng::new(1);
    match std::env::args().nth(1).as_deref() {
        Some("cars") => cars(&mut rng),
        Some("klotski") => klotski(&mut rng),
        _ => eprintln!("Name the toy: cars or klotski."),
    }
}

/// By the numbers of cars and trucks.
type Finds = BTreeMap<(usize, usize), Vec<Find>>;

fn cars(rng: &mut Rng) {
    let mut finds = Finds::new();
    for climb in 0..CLIMBS {
        // Half of the climbs are for fleets that a family is likely to have.
        let fleet = match climb % 2 {
            0 => Fleet { cars: 7 + rng.below(5), trucks: 1 + rng.below(4) },
            _ => Fleet {
                cars: rng.below(LARGEST_FLEET.cars + 1),
                trucks: rng.below(LARGEST_FLEET.trucks + 1),
            },
        };
        let start = starting_board(&finds, fleet, rng);
        for (count, find) in anneal(start, fleet, rng) {
            finds.entry(count).or_default().push(find);
        }
    }
    for (&(cars, trucks), own) in &finds {
        let smaller = finds
            .iter()
            .filter(|&(&count, _)| count != (cars, trucks) && count.0 <= cars && count.1 <= trucks);
        let to_beat =
            smaller.flat_map(|(_, finds)| finds).map(|find| find.moves).max().unwrap_or(1);
        let spares = if Fleet::COMMON.holds(Fleet { cars, trucks }) { SPARES } else { 0 };
        for (rank, find) in unlike(own).into_iter().take(1 + spares).enumerate() {
            let is_record =
                rank == 0 && find.moves > to_beat && (spares > 0 || to_beat < SPARE_MOVES);
            if is_record || spares > 0 && find.moves >= SPARE_MOVES {
                Find { moves: find.moves, layout: lettered(find.layout.clone()) }.print();
            }
        }
    }
}

/// The target alone, for variety, or else one of the best so far, for records.
fn starting_board(finds: &Finds, fleet: Fleet, rng: &mut Rng) -> Layout {
    let is_near = |&(&(cars, trucks), _): &(&(usize, usize), _)| {
        fleet.holds(Fleet { cars, trucks }) && cars + trucks + 2 >= fleet.cars + fleet.trucks
    };
    let mut near: Vec<&Find> = finds.iter().filter(is_near).flat_map(|(_, finds)| finds).collect();
    near.sort_by_key(|find| Reverse(find.moves));
    near.truncate(near.len().div_ceil(10));
    match rng.pick(&near).filter(|_| rng.below(2) == 0) {
        Some(find) => find.layout.clone(),
        None => Layout::from_grid(Toy::Cars, "....../....../XX..../....../....../......")
            .expect("it is a grid"),
    }
}

/// The hardest board met for each number of cars and trucks.
fn anneal(start: Layout, fleet: Fleet, rng: &mut Rng) -> BTreeMap<(usize, usize), Find> {
    let mut best = BTreeMap::<_, Find>::new();
    let mut present =
        Cluster::in_lanes(start, LARGEST_STOCKED).expect("its cluster was explored before");
    for step in 0..STEPS_IN_A_CLIMB {
        let board = varied(present.board(rng.below(present.positions())), fleet, rng);
        let Fleet { cars, trucks } = Fleet::of(&board);
        let Some(changed) = Cluster::in_lanes(board, 2 * LARGEST_VARIED) else { continue };
        if best.get(&(cars, trucks)).is_none_or(|find| find.moves < changed.farthest) {
            best.insert((cars, trucks), Find::hardest_of(&changed));
        }
        let heat = HEAT * (1.0 - 0.8 * step as f64 / STEPS_IN_A_CLIMB as f64);
        let loss = present.farthest.saturating_sub(changed.farthest) as f64;
        if (rng.below(1000) as f64) < 1000.0 * (-loss / heat).exp() {
            present = changed;
        }
    }
    best
}

/// Hardest first, leaving out each that is like one before it.
fn unlike(finds: &[Find]) -> Vec<&Find> {
    let lanes = |find: &Find| -> BTreeSet<_> {
        let lane = |Piece { rect, .. }: &Piece| {
            (rect.size(), if rect.is_horizontal() { rect.row } else { rect.col })
        };
        find.layout.pieces.iter().map(lane).collect()
    };
    let mut hardest_first: Vec<&Find> = finds.iter().collect();
    hardest_first.sort_by_key(|find| Reverse(find.moves));
    let mut kept: Vec<&Find> = Vec::new();
    for find in hardest_first {
        if kept.len() <= SPARES
            && kept.iter().all(|other| lanes(find).difference(&lanes(other)).count() > ALIKE)
        {
            kept.push(find);
        }
    }
    kept
}

/// One board of each cluster of the usual pieces that reaches the second level.
fn klotski(rng: &mut Rng) {
    let floor = Toy::Klotski.rules().level_floors()[1];
    let mut clusters = BTreeMap::new();
    for _ in 0..KLOTSKI_DEALS {
        let cluster = dealt_klotski(rng)
            .and_then(|layout| Cluster::among_rectangles(layout, LARGEST_STOCKED));
        if let Some(cluster) = cluster.filter(|cluster| cluster.farthest >= floor) {
            clusters
                .entry((cluster.farthest, cluster.positions()))
                .or_insert_with(|| Find::hardest_of(&cluster));
        }
    }
    for find in clusters.values() {
        find.print();
    }
}

fn dealt_klotski(rng: &mut Rng) -> Option<Layout> {
    let across = rng.below(6);
    let shapes = [
        (Size::new(2, 2), 1),
        (Size::new(1, 2), across),
        (Size::new(2, 1), 5 - across),
        (Size::CELL, 4),
    ];
    let mut layout = Layout::empty(Toy::Klotski);
    for shape in shapes.into_iter().flat_map(|(shape, count)| vec![shape; count]) {
        let places = layout.size.bounds().cells().map(|cell| shape.at(cell));
        let free: Vec<_> = places.filter(|&rect| layout.has_room_for(rect, None)).collect();
        let label = if layout.pieces.is_empty() { "A".into() } else { layout.spare_label(shape) };
        layout.pieces.push(Piece::new(label, *rng.pick(&free)?));
    }
    layout.mark_evident_targets();
    Some(layout)
}
