//! Helpers for the tests of this crate and of the crates above it.
#![allow(dead_code, reason = "each crate's tests use a part")]

use std::path::{Path, PathBuf};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use unjam_core::*;
use unjam_text::{self as text, Settings};

/// A test that calls this is marked `#[ignore = "needs ../shared"]`, since a clone lacks that
/// folder. `scripts/test` runs such tests where the folder exists.
pub fn shared(path: &str) -> PathBuf {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared").join(path);
    assert!(file.exists(), "../shared/{path} is missing");
    file
}

pub fn shared_table(path: &str) -> Vec<Vec<String>> {
    rows_below_header(&shared(path))
}

/// One of the tables that `scripts/test-boards` makes, which every clone has.
pub fn own_table(toy: &str) -> Vec<Vec<String>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../core/tests/boards");
    rows_below_header(&folder.join(format!("{toy}.tsv")))
}

fn rows_below_header(path: &Path) -> Vec<Vec<String>> {
    let table = std::fs::read_to_string(path).unwrap();
    let rows = table.lines().skip(1).map(|row| row.split('\t').map(String::from).collect());
    let rows: Vec<_> = rows.collect();
    assert!(!rows.is_empty());
    rows
}

/// Seeded, unless `UNJAM_FUZZ_CASES` asks for a long run with fresh inputs.
pub fn seeded(cases: u32) -> Config {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    match std::env::var("UNJAM_FUZZ_CASES") {
        Ok(cases) => Config { cases: cases.parse().unwrap(), ..config },
        Err(_) => Config { rng_seed: RngSeed::Fixed(2026), ..config },
    }
}

pub fn puzzle(text: &str) -> Puzzle {
    text::read_puzzle(text, &Settings::default())
        .unwrap_or_else(|problem| panic!("{problem} in {text:?}"))
        .0
}

thread_local! {
    /// A test that solves many boards of tiles builds their tables once.
    static SOLVER: Solver = Solver::default();
}

/// Moves and cells of the search's solution, once the rules have replayed it to the goal.
pub fn solve(puzzle: &Puzzle, count: Count) -> Option<(usize, usize)> {
    let steps =
        match SOLVER.with(Solver::clone).search(puzzle, &puzzle.start(), count, 1 << 30).finish().0
        {
            Outcome::Solved(steps) => steps,
            Outcome::Unsolvable => return None,
            Outcome::Limit | Outcome::Unproven(_) => panic!("the budget is ample"),
        };
    replay(puzzle, &steps);
    Some((steps.iter().flat_map(Step::parts).count(), Step::cells(&steps)))
}

pub fn replay(puzzle: &Puzzle, steps: &[Step]) {
    let mut position = puzzle.start();
    for step in steps {
        assert!(!puzzle.is_solved(&position));
        assert_eq!(
            puzzle.check(&position, puzzle.first_cell(step), step.path.clone()).as_ref(),
            Some(step)
        );
        position.make(step);
    }
    assert!(puzzle.is_solved(&position));
}

fn cell_in(size: Size) -> impl Strategy<Value = Cell> {
    (0..size.rows, 0..size.cols).prop_map(|(row, col)| Cell::new(row, col))
}

/// Adds whichever of the pieces fit, while more than `gaps` cells stay empty.
fn scatter(mut layout: Layout, pieces: Vec<(Size, Cell)>, gaps: i32) -> Layout {
    for (shape, cell) in pieces {
        let rect = shape.at(cell).clamped(layout.size);
        let covered: i32 = layout.pieces.iter().map(|piece| piece.rect.size().area()).sum();
        if layout.has_room_for(rect, None) && covered + shape.area() + gaps <= layout.size.area() {
            layout.pieces.push(match layout.toy() {
                Toy::Cars if shape.area() == 1 => Piece::wall(cell),
                Toy::Swap => Piece::new("*", rect),
                _ => Piece::new(layout.spare_label(shape), rect),
            });
        }
    }
    layout.sort();
    layout.mark_evident_targets();
    layout
}

/// Car parks of any size, with walls, any exit, and sometimes cars ahead of the target.
pub fn car_layouts(longest_side: i32, tries: std::ops::Range<usize>) -> BoxedStrategy<Layout> {
    let shapes = [(1, 2), (2, 1), (1, 2), (2, 1), (1, 2), (2, 1), (1, 3), (3, 1), (3, 1), (1, 1)];
    let shape = prop::sample::select(shapes.map(|(rows, cols)| Size::new(rows, cols)).to_vec());
    (4..=longest_side, 4..=longest_side)
        .prop_flat_map(move |(rows, cols)| {
            let size = Size::new(rows, cols);
            let pieces = prop::collection::vec((shape.clone(), cell_in(size)), tries.clone());
            (Just(size), 0..rows, 0..2, 2..=3, pieces, 0..4)
        })
        .prop_map(|(size, lane, col, length, pieces, turns)| {
            let target = Piece::new("X", Rect::new(lane, col, 1, length));
            let mut start = Layout::new(Toy::Cars, size, vec![target]);
            start.move_exit(Exit { side: Direction::Right, lane });
            let mut layout = scatter(start, pieces, 1);
            for _ in 0..turns {
                layout.turn();
            }
            layout.sort();
            layout
        })
        .boxed()
}

pub fn swap_layouts(longest_side: i32) -> BoxedStrategy<Layout> {
    (2..=longest_side, 2..=longest_side)
        .prop_flat_map(|(rows, cols)| {
            let size = Size::new(rows, cols);
            (Just(size), Just(size.bounds().cells().collect::<Vec<_>>()).prop_shuffle(), 1..4)
        })
        .prop_map(|(size, cells, gaps)| {
            let single = Size::new(1, 1);
            let pieces =
                vec![Piece::new("A", single.at(cells[0])), Piece::new("B", single.at(cells[1]))];
            let soldiers = cells.into_iter().map(|cell| (single, cell)).collect();
            scatter(Layout::new(Toy::Swap, size, pieces), soldiers, gaps)
        })
        .boxed()
}

pub fn klotski_layouts() -> BoxedStrategy<Layout> {
    let shapes = [Size::new(1, 2), Size::new(2, 1), Size::new(2, 1), Size::new(1, 1)];
    let exits: Vec<Exit> = Exit::all(Size::new(5, 4), 2).collect();
    let piece = (prop::sample::select(shapes.to_vec()), cell_in(Size::new(5, 4)));
    (
        cell_in(Size::new(4, 3)),
        prop::collection::vec(piece, 60),
        1..3,
        prop::sample::select(exits),
        any::<bool>(),
    )
        .prop_map(|(cell, pieces, gaps, exit, is_on_its_side)| {
            let big = Piece::new("A", Size::new(2, 2).at(cell));
            let mut start = Layout::new(Toy::Klotski, Size::new(5, 4), vec![big]);
            start.move_exit(exit);
            let mut layout = scatter(start, pieces, gaps);
            if is_on_its_side {
                layout.turn();
                layout.sort();
            }
            layout
        })
        .boxed()
}

/// Boards of up to this many cells a side, nearly filled with pieces that grow at random.
pub fn block_layouts(longest_side: i32, most_gaps: usize) -> BoxedStrategy<Layout> {
    (1..=longest_side, 3..=longest_side, 1..=most_gaps, any::<u64>())
        .prop_map(|(rows, cols, gaps, seed)| {
            let (size, mut rng) = (Size::new(rows, cols), unjam_core::Rng::new(seed));
            let mut layout = Layout::bare(Toy::Blocks, size);
            layout.set_lanes(rng.below(3) == 0);
            let mut free: Vec<Cell> = size.bounds().cells().collect();
            rng.shuffle(&mut free);
            let mut gaps = gaps.min(free.len() - 1);
            while let Some(first) = free.pop() {
                let is_first = layout.pieces.is_empty();
                if !is_first && gaps > 0 {
                    gaps -= 1;
                } else if !is_first && (rng.below(12) == 0 || layout.pieces.len() >= MOST_PIECES) {
                    layout.pieces.push(Piece::wall(first));
                } else {
                    let mut cells = vec![first];
                    for _ in 0..rng.below(3 + size.area() as usize / 16) {
                        let beside = free
                            .iter()
                            .position(|cell| cells.iter().any(|own| own.distance(*cell) == 1));
                        cells.extend(
                            beside.filter(|_| free.len() > gaps).map(|index| free.remove(index)),
                        );
                    }
                    layout.pieces.push(Piece::new(
                        layout.spare_label(Size::CELL),
                        Region::of(&cells).unwrap(),
                    ));
                }
            }
            layout.sort();

            // Most goals are where a random walk has left the pieces, so that they can be reached.
            let blocks: Vec<usize> = layout.indices_of(Kind::Block).collect();
            let mut walked = layout.clone();
            walked.place_goal(blocks[0], layout.pieces[blocks[0]].rect.origin());
            let walked = Puzzle::new(walked).unwrap();
            let mut position = walked.start();
            for _ in 0..60 {
                let moves: Vec<Step> = walked.all_moves(&position).collect();
                rng.pick(&moves).into_iter().for_each(|step| position.make(step));
            }
            if rng.below(2) == 0 {
                let kinds = 1 + rng.below(3);
                layout
                    .group_by(Vec::from_iter(layout.pieces.iter().map(|_| Some(rng.below(kinds)))));
            }
            let mut chosen = blocks.clone();
            rng.shuffle(&mut chosen);
            chosen.sort_by_key(|&piece| position.origin(piece) == walked.start().origin(piece));
            chosen.truncate([1, 1, 2, 3, usize::MAX][rng.below(5)]);
            for piece in chosen {
                let anywhere =
                    layout.pieces[piece].rect.moved_to(size.cell(rng.below(size.area() as usize)));
                let goal = position.origin(piece).filter(|_| rng.below(8) > 0);
                layout.place_goal(piece, goal.unwrap_or(anywhere.clamped(size).origin()));
            }
            layout.sort();
            layout
        })
        .boxed()
}

/// Any arrangement, toward a usual goal or any other.
pub fn tile_layouts(longest_side: i32) -> BoxedStrategy<Layout> {
    (2..=longest_side, 2..=longest_side)
        .prop_flat_map(|(rows, cols)| {
            let size = Size::new(rows, cols);
            let shuffled = || Just(TileOrder::GapLast.order(size)).prop_shuffle();
            let usual =
                prop::sample::select(TileOrder::ALL.map(|sequence| sequence.order(size)).to_vec());
            (Just(size), shuffled(), prop_oneof![usual, shuffled()])
        })
        .prop_map(|(size, numbers, goal)| {
            let mut layout = Layout::of_tiles(size, &numbers);
            layout.set_tile_order(goal).unwrap();
            layout
        })
        .boxed()
}

pub fn any_layouts() -> BoxedStrategy<Layout> {
    prop_oneof![3 => car_layouts(9, 0..80), 1 => swap_layouts(5), 1 => klotski_layouts(), 1 => tile_layouts(6), 1 => block_layouts(10, 6)].boxed()
}

/// Overwrites, inserts and deletes parts of a valid sample, the way that fuzzers do.
pub fn damaged(
    samples: BoxedStrategy<String>,
    parts: &'static [&'static str],
) -> BoxedStrategy<String> {
    let part = prop_oneof![
        4 => prop::sample::select(parts).prop_map(String::from),
        1 => any::<char>().prop_map(String::from),
        1 => Just(String::new()),
    ];
    let edits = prop::collection::vec((any::<prop::sample::Index>(), 0..3usize, part), 0..6);
    (samples, edits)
        .prop_map(|(sample, edits)| {
            let mut text: Vec<char> = sample.chars().collect();
            for (at, removed, part) in edits {
                let start = at.index(text.len() + 1);
                text.splice(start..text.len().min(start + removed), part.chars());
            }
            text.into_iter().collect()
        })
        .boxed()
}
