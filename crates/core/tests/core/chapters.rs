//! Each chapter's title is judged against the board, apart from the code that chose it.

use proptest::prelude::*;
use unjam_core::*;

use crate::support;

fn solution(puzzle: &Puzzle) -> Vec<Step> {
    let search = Solver::default().search(puzzle, &puzzle.start(), Count::Moves, 1 << 24);
    if let Outcome::Solved(steps) = search.finish().0 { steps } else { Vec::new() }
}

fn cells(puzzle: &Puzzle, position: &Position, piece: usize) -> Vec<Cell> {
    puzzle.region(position, piece).into_iter().flat_map(Region::cells).collect()
}

fn judge(puzzle: &Puzzle, steps: &[Step], chapters: &[Chapter]) {
    let covered = Vec::from_iter(chapters.iter().flat_map(|chapter| chapter.steps.clone()));
    assert_eq!(covered, Vec::from_iter(0..steps.len()));
    let positions = Vec::from_iter((0..=steps.len()).map(|made| puzzle.after(&steps[..made])));
    let is_home = |piece, position: &Position| position.origin(piece) == puzzle.home_of(piece);
    for Chapter { steps: own, milestone } in chapters {
        let (during, end) = (&positions[own.clone()], &positions[own.end]);
        let comes_true =
            |holds: &dyn Fn(&Position) -> bool| holds(end) && !during.iter().any(holds);
        let is_true = match milestone {
            Milestone::Solved => puzzle.is_solved(end),
            &Milestone::AtSide { piece, side } => comes_true(&|position| {
                let is_off = |cell: &Cell| !puzzle.layout().size.bounds().contains(cell.step(side));
                cells(puzzle, position, piece).iter().any(is_off)
            }),
            &Milestone::Past { piece, target } => Direction::ALL.into_iter().any(|onward| {
                let (down, across) = onward.delta();
                let is_ahead = |position: &Position, first, second| {
                    let along = |it| {
                        cells(puzzle, position, it)
                            .into_iter()
                            .map(|it| it.row * down + it.col * across)
                    };
                    along(first).min() > along(second).max()
                };
                puzzle.layout().exit().is_none_or(|exit| exit.side == onward)
                    && comes_true(&|position| is_ahead(position, target, piece))
                    && positions[..own.end].iter().any(|position| is_ahead(position, piece, target))
            }),
            Milestone::Home(pieces) => {
                let settles = |&piece: &usize| {
                    positions[own.end..].iter().all(|position| is_home(piece, position))
                        && during.iter().any(|position| !is_home(piece, position))
                };
                !pieces.is_empty() && pieces.iter().all(settles)
            }
            Milestone::Line(line) => {
                let is_open = |position| puzzle.stage(position).is_some_and(|it| it.line == *line);
                during.iter().any(is_open) && !positions[own.end..].iter().any(is_open)
            }
        };
        assert!(is_true, "{milestone:?} after {own:?} of {:?}", puzzle.layout());
    }
}

/// `--nocapture` shows the chapters.
#[test]
fn a_real_puzzle_has_a_few_chapters_of_like_length() {
    for (board, counts) in [
        ("..B.../..B.../AAB.../....../.CC.../......", 1..=1),
        (".B.A../.B.AC./.BDDC./.EEEC./..F.../GGFHH.", 3..=5),
        (".BB..C/DE...C/DE.FFF/GGGA../..HAII/..HJJJ", 4..=10),
        ("GBB.L./GHI.LM/GHIAAM/CCCK.M/..JKDD/EEJFF.", 5..=10),
        ("BAAC/BAAC/DEEF/DGHF/I..J", 6..=12),
        ("toy: blocks\nAAAXX/BBCCX/YDDEE/YYFFF/..G..\ngoal: ...XX/...YX/...YY/...../.....", 3..=6),
        ("*.A/**B", 2..=5),
    ] {
        let puzzle = support::puzzle(board);
        let steps = solution(&puzzle);
        let chapters = chapters(&puzzle, &steps);
        println!(
            "{board} {:?}",
            Vec::from_iter(puzzle.layout().pieces.iter().map(|it| &it.label).enumerate())
        );
        chapters.iter().for_each(|chapter| println!("    {chapter:?}"));
        judge(&puzzle, &steps, &chapters);
        assert!(counts.contains(&chapters.len()), "{chapters:?}");
        assert!(
            chapters.iter().all(|chapter| (2..=20).contains(&chapter.steps.len())),
            "{chapters:?}"
        );
    }
}

#[test]
fn the_chapters_of_the_paths_are_true() {
    for toy in [Toy::Cars, Toy::Klotski, Toy::Swap, Toy::Blocks] {
        for on_path in toy.path().step_by(3) {
            let puzzle = Puzzle::new(on_path.layout()).unwrap();
            let steps = solution(&puzzle);
            judge(&puzzle, &steps, &chapters(&puzzle, &steps));
        }
    }
}

proptest! {
    #![proptest_config(support::seeded(300))]

    #[test]
    fn the_chapters_of_any_board_are_true(
        layout in prop_oneof![
            3 => support::car_layouts(6, 5..40),
            1 => support::swap_layouts(4),
            1 => support::klotski_layouts(),
            1 => support::block_layouts(4, 3),
            1 => support::tile_layouts(3),
        ],
    ) {
        if let Ok(puzzle) = Puzzle::new(layout) {
            let steps = solution(&puzzle);
            judge(&puzzle, &steps, &chapters(&puzzle, &steps));
            if let Some(taught) = puzzle.taught_way(&puzzle.start()) {
                judge(&puzzle, &taught, &taught_chapters(&puzzle, &taught));
            }
        }
    }
}
