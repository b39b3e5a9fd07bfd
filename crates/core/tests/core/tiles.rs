//! Number tiles: shortest ways, short ways, row by row, and parity.

use std::collections::{HashMap, VecDeque};

use proptest::prelude::*;
use unjam_core::*;

use crate::support::{own_table, puzzle, seeded, shared_table, solve, tile_layouts};

fn slides(puzzle: &Puzzle) -> Option<usize> {
    solve(puzzle, Count::Cells).map(|(_, cells)| cells)
}

fn replay(puzzle: &Puzzle, steps: &[Step]) -> Vec<Position> {
    let mut positions = vec![puzzle.start()];
    for step in steps {
        let mut position = positions.last().unwrap().clone();
        assert_eq!(puzzle.check(&position, step.from, step.path.clone()).as_ref(), Some(step));
        position.make(step);
        positions.push(position);
    }
    assert!(puzzle.is_solved(positions.last().unwrap()));
    positions
}

/// A plain breadth-first search, which shares no code with the real one.
fn naive(layout: &Layout) -> Option<usize> {
    let goal = layout.tile_order().unwrap();
    let walled = |(number, &last): (u8, &u8)| if last == NO_TILE { last } else { number };
    let start = Vec::from_iter(layout.numbers().into_iter().zip(goal).map(walled));
    let mut distances = HashMap::from([(start.clone(), 0)]);
    let mut waiting = VecDeque::from([start]);
    while let Some(board) = waiting.pop_front() {
        let distance = distances[&board];
        if board == goal {
            return Some(distance);
        }
        let gap = board.iter().position(|&number| number == 0).unwrap();
        let is_beside = |&cell: &usize| {
            board[cell] != NO_TILE && layout.size.cell(cell).distance(layout.size.cell(gap)) == 1
        };
        for cell in (0..board.len()).filter(is_beside) {
            let mut next = board.clone();
            next.swap(gap, cell);
            distances.entry(next.clone()).or_insert_with(|| {
                waiting.push_back(next);
                distance + 1
            });
        }
    }
    None
}

#[test]
#[ignore = "needs ../shared"]
fn every_row_of_the_shared_table_matches() {
    for row in shared_table("puzzles/tiles.tsv") {
        assert_eq!(slides(&puzzle(&row[1])), row[2].parse().ok(), "{}", row[0]);
    }
}

#[test]
fn every_row_of_our_own_table_matches_both_searches() {
    for row in own_table("tiles") {
        let (puzzle, fewest) = (puzzle(&row[1]), Some(row[4].parse().unwrap()));
        assert_eq!((slides(&puzzle), naive(puzzle.layout())), (fewest, fewest), "{}", row[0]);
    }
}

#[test]
fn a_board_too_large_to_prove_gets_a_short_way_that_says_so() {
    let puzzle = puzzle("17 1 20 9 16/2 22 19 14 5/15 21 0 3 24/23 18 13 12 7/10 8 6 4 11");
    let search = Solver::default().search(&puzzle, &puzzle.start(), Count::Cells, 1 << 24);
    let Outcome::Unproven(steps) = search.finish().0 else { panic!() };
    replay(&puzzle, &steps);
    assert!(
        2 * Step::cells(&steps) < Step::cells(&puzzle.taught_way(&puzzle.start()).unwrap()) + 60
    );
    assert!(Step::cells(&steps) <= 130);
}

#[test]
fn a_large_board_that_is_plainly_near_home_is_proven() {
    let near = "1 2 3 4 5/6 7 8 9 10/11 12 13 14 15/0 16 17 18 19/21 22 23 24 20";
    assert_eq!(slides(&puzzle(near)), Some(5));
}

#[test]
fn the_remedy_for_the_famous_impossible_board_is_its_two_tiles() {
    let fix = puzzle("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0").parity_fix().unwrap();
    assert_eq!(fix, ParityFix { exchange: [14, 15], goal: Some(TileOrder::GapFirst) });
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn small_boards_agree_with_a_naive_search_toward_any_goal(layout in tile_layouts(4)) {
        prop_assume!(layout.size.area() <= 9);
        let (expected, puzzle) = (naive(&layout), Puzzle::new(layout).unwrap());
        prop_assert_eq!(slides(&puzzle), expected);
        prop_assert_eq!(puzzle.parity_fix().is_some(), expected.is_none());
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn row_by_row_solves_any_board_or_the_remedy_makes_it(mut layout in tile_layouts(6)) {
        if let Some(ParityFix { exchange: [first, second], goal }) = Puzzle::new(layout.clone()).unwrap().parity_fix() {
            if let Some(goal) = goal {
                let mut other = layout.clone();
other.set_tile_order(goal.order(layout.size)).unwrap();
                prop_assert_eq!(Puzzle::new(other).unwrap().parity_fix(), None);
            }
            let mut numbers = layout.numbers();
            let indices = [first, second].map(|tile| numbers.iter().position(|&own| own == tile).unwrap());
            numbers.swap(indices[0], indices[1]);
            layout.pieces = Layout::of_tiles(layout.size, &numbers).pieces;
        }
        let puzzle = Puzzle::new(layout).unwrap();
        let positions = replay(&puzzle, &puzzle.taught_way(&puzzle.start()).unwrap());
        let mut stages: Vec<_> = positions.iter().filter_map(|position| puzzle.stage(position)).collect();
        stages.dedup();
        for (index, stage) in stages.iter().enumerate() {
            prop_assert!(!stages[..index].contains(stage), "a finished stage is undone: {:?}", stages);
        }
    }
}

/// A toy with a parking place, after so many random slides.
fn parked(area: Size, place: Exit, slides: &[usize]) -> Layout {
    let mut layout = Layout::with_parking(area, place).unwrap();
    let order = layout.tile_order().unwrap().to_vec();
    layout
        .add_tiles(&Vec::from_iter(order.iter().map(|&it| if it == NO_TILE { 0 } else { it })))
        .unwrap();
    for &slide in slides {
        let gap = layout.first_empty_cell().unwrap();
        let tile = layout.piece_at(gap.step(Direction::ALL[slide]));
        if let Some(tile) = tile.filter(|&tile| !layout.pieces[tile].is_wall()) {
            layout.pieces[tile].rect = gap.rect();
        }
    }
    layout.sort();
    layout
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_parking_place_at_any_corner_is_solved_shortest(
        rows in 2..4,
        corner in 0..8_usize,
        slides in prop::collection::vec(0..4_usize, 80),
    ) {
        let area = Size::new(rows, 3);
        let layout = parked(area, Exit::at_corners(area).nth(corner).unwrap(), &slides);
        let linked = notation::v3::read(&notation::v3::write(&layout).unwrap()).unwrap();
        prop_assert_eq!(linked.without_looks(), layout.without_looks());
        let puzzle = Puzzle::new(layout.clone()).unwrap();
        prop_assert_eq!(self::slides(&puzzle), naive(&layout));
    }
}
