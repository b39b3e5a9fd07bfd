//! New puzzles.

use std::collections::HashSet;

use unjam_core::*;
use unjam_core::{Generator, PuzzleSpec};

use crate::support;

fn made(toy: Toy, level: Level, fleet: Fleet, number: usize) -> Vec<Layout> {
    let spec = PuzzleSpec::at_level(toy, level, fleet).unwrap();
    let mut generator = Generator::new(spec, 7, Vec::new(), Solver::default());
    (0..number).map(|_| generator.make()).map(|made| made.layout).collect()
}

fn moves(layout: &Layout) -> Option<usize> {
    support::solve(&Puzzle::new(layout.clone()).ok()?, Count::Moves).map(|(moves, _)| moves)
}

#[test]
fn every_toy_has_different_puzzles_of_every_level() {
    for &toy in Toy::ALL {
        for level in Level::ALL {
            let layouts = made(toy, level, Fleet::COMMON, 4);
            let range = toy.moves_at(level);
            assert!(
                layouts.iter().all(|layout| range.contains(&moves(layout).unwrap())),
                "{toy:?} {level:?}"
            );
            assert_eq!(layouts.iter().map(notation::v2::write).collect::<HashSet<_>>().len(), 4);
        }
    }
}

#[test]
fn each_size_has_puzzles_of_every_level_up_to_the_most_moves_that_it_claims() {
    for &toy in Toy::ALL {
        for &size in toy.rules().sizes() {
            let most = toy.rules().most_moves(size, Fleet::COMMON);
            let ranges =
                Level::ALL.map(|level| toy.moves_at(level)).into_iter().chain([most..=most]);
            for spec in ranges.filter_map(|moves| PuzzleSpec::new(toy, size, Fleet::COMMON, moves))
            {
                let made = Generator::new(spec, 3, Vec::new(), Solver::default()).make();
                assert_eq!((made.layout.size, moves(&made.layout)), (size, Some(made.moves)));
                assert!((spec.least..=spec.most).contains(&made.moves), "{spec:?}");
            }
        }
    }
}

#[test]
fn each_path_rises_gently_from_the_shortest_puzzle_to_the_hardest() {
    for &toy in Toy::ALL {
        let path: Vec<PathPuzzle> = toy.path().collect();
        assert_eq!(path.len(), toy.rules().path().lines().count());
        for puzzle in &path {
            assert_eq!(moves(&puzzle.layout()), Some(puzzle.moves), "{puzzle:?}");
            assert!(Fleet::COMMON.holds(Fleet::of(&puzzle.layout())));
        }
        for pair in path.windows(2) {
            assert!(
                (pair[0].moves..=pair[0].moves + 2 + pair[0].moves / 10).contains(&pair[1].moves)
            );
        }
        let (first, last) = (path[0], path[path.len() - 1]);
        assert_eq!(first.moves, if toy == Toy::Swap { 3 } else { 2 });
        assert_eq!(last.moves, toy.rules().most_moves(last.layout().size, Fleet::COMMON));
        let unlike: HashSet<_> = path.iter().map(|puzzle| puzzle.layout().fingerprint()).collect();
        assert_eq!(unlike.len(), path.len());
    }
}

#[test]
fn a_car_puzzle_fits_its_fleet_and_needs_every_piece() {
    assert_eq!(Level::ALL.map(|level| *Toy::Cars.moves_at(level).start()), [2, 6, 11, 19, 30]);
    for (cars, trucks) in
        [(11, 4), (1, 0), (0, 2), (3, 1), (5, 0), (6, 2), (8, 1), (2, 7), (40, 40)]
    {
        let fleet = Fleet { cars, trucks };
        let hardest = Toy::Cars.hardest_level(fleet).unwrap();
        for level in Level::ALL.into_iter().filter(|&level| level <= hardest) {
            for layout in made(Toy::Cars, level, fleet, 2) {
                let fewest = moves(&layout).unwrap();
                assert!(
                    fleet.holds(Fleet::of(&layout)) && Toy::Cars.moves_at(level).contains(&fewest)
                );
                for index in 0..layout.pieces.len() {
                    let mut without = layout.clone();
                    without.pieces.remove(index);
                    assert_ne!(moves(&without), Some(fewest), "{}", notation::v2::write(&layout));
                }
            }
        }
        let too_hard = hardest.harder();
        assert_eq!(too_hard.and_then(|level| PuzzleSpec::at_level(Toy::Cars, level, fleet)), None);
    }
    assert_eq!(Toy::Cars.hardest_level(Fleet { cars: 0, trucks: 0 }), None);
}

#[test]
fn a_puzzle_that_was_had_is_not_made_again_however_it_was_held() {
    let spec = PuzzleSpec::at_level(Toy::Cars, Level::ALL[4], Fleet::COMMON).unwrap();
    let first = Generator::new(spec, 1, Vec::new(), Solver::default()).make().layout;
    let had = first.images()[5].fingerprint();
    let second = Generator::new(spec, 1, vec![had], Solver::default()).make();
    assert!(second.layout != first && !second.is_repeat);
}

#[test]
fn each_stocked_board_is_what_its_line_says() {
    type Explore = fn(Layout, usize) -> Option<Cluster>;
    let explorers: [(Toy, Explore); 2] =
        [(Toy::Cars, Cluster::in_lanes), (Toy::Klotski, Cluster::among_rectangles)];
    for (toy, explore) in explorers {
        let lines = toy.engines().stock();
        let stock: Vec<Stocked> = Stocked::within(lines, Fleet { cars: 99, trucks: 99 }).collect();
        assert_eq!(stock.len(), lines.lines().count());
        for board in stock {
            let layout = Layout::from_grid(toy, board.grid).unwrap();
            assert_eq!((moves(&layout), Fleet::of(&layout)), (Some(board.moves), board.fleet));
            assert!(explore(layout, LARGEST_STOCKED).is_some());
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn no_published_board_shows_a_box_to_be_large_enough_after_all() {
    let path = support::shared("puzzles/fogleman.txt");
    for line in std::fs::read_to_string(path).unwrap().lines().filter(|line| !line.contains('x')) {
        let words: Vec<&str> = line.split(' ').collect();
        let (moves, fleet) =
            (words[0].parse().unwrap(), Fleet::of(support::puzzle(words[1]).layout()));
        let level =
            Level::ALL.into_iter().find(|&level| Toy::Cars.moves_at(level).contains(&moves));
        assert!(Toy::Cars.hardest_level(fleet) >= level, "{line}");
    }
}

#[test]
fn no_two_cards_of_a_pack_have_one_solution_but_for_decoration() {
    // Which piece moves at each step, and along which axis.
    let outline = |layout: &Layout| {
        let puzzle = Puzzle::new(layout.clone()).unwrap();
        let Outcome::Solved(steps) = Solver::default().solve(&puzzle, Count::Moves, 1 << 26) else {
            panic!()
        };
        let first_use = |step: &Step| steps.iter().position(|it| it.piece == step.piece);
        let is_up = |step: &Step| step.path.first() == Some(&Direction::Up);
        let mirror =
            steps.iter().find(|it| it.path.first().is_some_and(|way| !way.is_horizontal()));
        let way = |step: &Step| match step.path.first() {
            Some(way) if !way.is_horizontal() => (None, is_up(step) == is_up(mirror.unwrap())),
            way => (way.copied(), false),
        };
        format!("{:?}", Vec::from_iter(steps.iter().map(|step| (first_use(step), way(step)))))
    };
    for level in &Level::ALL[..2] {
        let pack = made(Toy::Cars, *level, Fleet::COMMON, 12);
        assert_eq!(HashSet::<_>::from_iter(pack.iter().map(outline)).len(), pack.len());
    }
}
