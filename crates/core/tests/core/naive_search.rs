//! The search against a deliberately naive one, which shares none of its code.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet, VecDeque};

use proptest::prelude::*;
use unjam_core::*;

use crate::support::{
    self, car_layouts, klotski_layouts, own_table, puzzle, seeded, solve, swap_layouts,
};

/// Larger puzzles are passed over, to keep the test quick.
const MOST_POSITIONS: usize = 6000;

/// Each piece with a tag: the first place in the goal that it may fill, `SAME` or `WALL`. Sorted, so like pieces merge.
type Board = Vec<(usize, Region)>;
const SAME: usize = 98;
const WALL: usize = 99;

/// Every board one move away, with the move's length.
fn moves(layout: &Layout, board: &Board) -> Vec<(Board, usize)> {
    let mut found = Vec::new();
    for (index, &(tag, start)) in board.iter().enumerate().filter(|(_, it)| it.0 != WALL) {
        let mut others = board.clone();
        others.remove(index);
        let mut seen = vec![start];
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((region, length)) = queue.pop_front() {
            found.push(([&others[..], &[(tag, region)]].concat(), length));
            if let (Toy::Cars, SAME, Some(exit)) = (layout.toy(), tag, layout.exit())
                && exit.is_in_line_with(region.rect)
                && exit.distance(region.rect, layout.size) == 0
            {
                found.push((others.clone(), length));
            }
            for direction in Direction::ALL {
                let next = region.step(direction);
                let is_straight = (region.rect.height == 1) != (region.rect.width == 1);
                let keeps_lane = layout.toy() == Toy::Cars || layout.has_lanes() && is_straight;
                if (!keeps_lane || direction.is_horizontal() == region.rect.is_horizontal())
                    && layout.size.bounds().encloses(next.rect)
                    && others.iter().all(|other| !other.1.cells().any(|cell| next.contains(cell)))
                    && !seen.contains(&next)
                {
                    seen.push(next);
                    queue.push_back((next, length + 1));
                }
            }
        }
    }
    found.iter_mut().for_each(|(board, _)| board.sort());
    found
}

/// Dijkstra's search on pairs of counts. The outer `None` means that it gave up.
fn naive(puzzle: &Puzzle, count: Count, most_positions: usize) -> Option<Option<(usize, usize)>> {
    let layout = puzzle.layout();
    let tag = |index: usize| match puzzle
        .homes()
        .iter()
        .position(|home| layout.are_alike(home.piece, index))
    {
        _ if layout.pieces[index].is_wall() => WALL,
        place => place.unwrap_or(SAME),
    };
    let mut start: Board =
        layout.pieces.iter().enumerate().map(|(at, it)| (tag(at), it.region())).collect();
    start.sort();
    let ordered = |(a, b)| if count == Count::Moves { (a, b) } else { (b, a) };
    let mut queue = BinaryHeap::from([Reverse(((0, 0), start))]);
    let mut done = HashSet::new();
    while let Some(Reverse((cost, board))) = queue.pop() {
        let (made, cells) = ordered(cost);
        let is_filled = |home: &Home| {
            board.iter().any(|it| (it.0, it.1.origin()) == (tag(home.piece), home.cell))
        };
        if puzzle.homes().iter().all(is_filled) {
            return Some(Some((made, cells)));
        }
        if done.len() > most_positions {
            return None;
        }
        if done.insert(board.clone()) {
            for (next, length) in
                moves(layout, &board).into_iter().filter(|(next, ..)| !done.contains(next))
            {
                queue.push(Reverse((ordered((made + 1, cells + length)), next)));
            }
        }
    }
    Some(None)
}

fn agrees(layout: Layout) -> Result<(), TestCaseError> {
    let puzzle = Puzzle::new(layout).unwrap();
    for count in Count::ALL {
        let Some(expected) = naive(&puzzle, count, MOST_POSITIONS) else {
            return Err(TestCaseError::reject("large"));
        };
        prop_assert_eq!(solve(&puzzle, count), expected);
        prop_assert!(
            expected.is_none() || !puzzle.layout().toy().engines().is_plainly_stuck(&puzzle)
        );
    }
    // Any solution will do for the best-first search, but it must find one just where there is one.
    if puzzle.stranded_piece().is_none() {
        let request = SearchRequest {
            puzzle: &puzzle,
            from: &puzzle.start(),
            count: Count::Moves,
            budget: 1 << 26,
        };
        let Some(best_first) = puzzle.layout().toy().engines().best_first(request) else {
            return Ok(());
        };
        match best_first.finish().0 {
            Outcome::Unproven(steps) => support::replay(&puzzle, &steps),
            other => {
                prop_assert_eq!((other, solve(&puzzle, Count::Moves)), (Outcome::Unsolvable, None))
            }
        }
    }
    Ok(())
}

fn is_roomy(layout: &Layout) -> bool {
    layout.size.bounds().cells().filter(|&cell| layout.piece_at(cell).is_none()).count() >= 8
}

#[test]
fn on_our_own_tables() {
    for row in ["cars", "swap", "klotski"].into_iter().flat_map(own_table) {
        let puzzle = puzzle(&row[1]);
        let [moves, cells, fewest] = [2, 3, 4].map(|column| row[column].parse().unwrap());
        let [by_moves, by_cells] = [Count::Moves, Count::Cells].map(|count| {
            let found = solve(&puzzle, count);
            assert_eq!(Some(found), naive(&puzzle, count, usize::MAX), "{}", row[0]);
            found.unwrap()
        });
        assert_eq!((by_moves, by_cells.1), ((moves, cells), fewest), "{}", row[0]);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn on_small_boards_of_blocks(layout in support::block_layouts(5, 6)) {
        agrees(layout)?;
    }

    #[test]
    fn on_small_car_parks(layout in car_layouts(6, 4..24)) {
        agrees(layout)?;
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn on_crowded_large_car_parks(layout in car_layouts(9, 40..140)) {
        agrees(layout)?;
    }

    #[test]
    fn on_card_swaps(layout in swap_layouts(3)) {
        agrees(layout)?;
    }

    /// With eight empty cells or more, A* has the first try.
    #[test]
    fn on_roomy_boards_of_blocks(layout in support::block_layouts(5, 18).prop_filter("crowded", is_roomy)) {
        agrees(layout)?;
    }

    #[test]
    fn on_sliders(seed in any::<u64>(), goals in 1..=7usize) {
        let mut rng = unjam_core::Rng::new(seed);
        let [start, goal] = [7, goals].map(|shown| {
            let mut tiles: Vec<char> = "RRGGBBY".chars().collect();
            rng.shuffle(&mut tiles);
            tiles.truncate(shown);
            tiles.resize(8, '.');
            rng.shuffle(&mut tiles);
            Vec::from_iter(tiles.chunks(4).map(String::from_iter)).join("/")
        });
        agrees(puzzle(&format!("singles: yes\n{start}\ngoal: {goal}")).layout().clone())?;
    }

    #[test]
    fn on_large_boards_of_blocks(layout in support::block_layouts(10, 5)) {
        agrees(layout)?;
    }

    #[test]
    fn on_klotski(layout in klotski_layouts()) {
        agrees(layout)?;
    }
}
