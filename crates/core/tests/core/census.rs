//! The positions at each depth, against a count that uses only the plain rules.

use std::collections::{BTreeSet, HashSet};

use unjam_core::*;

use crate::support;

fn census(puzzle: &Puzzle, count: Count) -> Vec<Layer> {
    let Outcome::Solved(steps) = Solver::default().solve(puzzle, count, 1 << 28) else { panic!() };
    let mut census = puzzle.layout().toy().engines().census(puzzle, &steps, count).unwrap();
    std::iter::repeat_with(|| census.advance()).flatten().next().unwrap()
}

/// Like pieces are not told apart.
fn plain_count(puzzle: &Puzzle, count: Count) -> Vec<usize> {
    let key = |position: &Position| {
        let pieces = puzzle.layout_at(position).pieces;
        BTreeSet::from_iter(
            pieces
                .iter()
                .map(|it| (it.region(), it.is_target().then(|| it.label.clone()), it.number())),
        )
    };
    let is_unit = |step: &Step| count == Count::Moves || step.path.len() + step.ahead.len() == 1;
    let (mut layer, mut sizes) = (vec![puzzle.start()], vec![1]);
    let mut seen = HashSet::from([key(&puzzle.start())]);
    while !layer.iter().any(|position| puzzle.is_solved(position)) {
        for position in std::mem::take(&mut layer) {
            for step in puzzle.all_moves(&position).filter(is_unit) {
                let mut next = position.clone();
                next.make(&step);
                layer.extend(seen.insert(key(&next)).then_some(next));
            }
        }
        sizes.push(layer.len());
    }
    sizes
}

#[test]
fn each_layer_holds_as_many_positions_as_the_rules_give() {
    for text in [
        ".BB..C/DE...C/DE.FFF/GGGA../..HAII/..HJJJ",
        ".....B/.....B/AA.CCB/..D.../..D.../......",
        "BCAA/DDAA/EEFF/GGHH/..IJ",
        "BAAC/DAAE/.FF./GHIJ/GHIJ",
        "*.A/**B",
        "toy: blocks\nAAB./CA../C.XX/DD.X\ngoal: XX../.X../..../....",
        "1 2 7 3/5 6 11 4/9 10 15 8/13 0 14 12",
    ] {
        let puzzle = support::puzzle(text);
        for count in Count::ALL.map(|count| puzzle.minimised_count(count)) {
            let layers = census(&puzzle, count);
            let expected = plain_count(&puzzle, count);
            assert_eq!(
                Vec::from_iter(layers.iter().map(|layer| layer.positions)),
                expected,
                "{text}"
            );
            assert!(layers.iter().all(|layer| layer.on_the_way < layer.positions));
        }
    }
}

#[test]
fn the_hardest_three_by_three_meets_every_position_and_a_hard_four_by_four_is_given_up() {
    let layers = census(&support::puzzle("867/254/301"), Count::Cells);
    assert_eq!(layers.iter().map(|layer| layer.positions).sum::<usize>(), 181_440);
    assert_eq!(census(&support::puzzle("14 13 15 7/11 12 9 5/6 0 2 1/4 8 3 10"), Count::Cells), []);
}
