//! Finding the miscopied piece. `docs/performance.md` says how to print its figures.

use unjam_core::*;

use crate::support::{own_table, puzzle, shared_table, solve};

fn suspects(text: &str, doubts: &[Rect]) -> Vec<(String, Repair, usize)> {
    let puzzle = puzzle(text);
    let label = |suspect: &Suspect| puzzle.layout().pieces[suspect.piece].label.clone();
    let found = RepairSearch::new(&puzzle, doubts).finish();
    found.iter().map(|suspect| (label(suspect), suspect.repair, suspect.moves)).collect()
}

const TOO_LONG: &str = "BB...O/P..Q.O/PAAQ.O/P..Q../C..DDD/C.RRR.";

#[test]
fn a_truck_that_should_be_a_car_comes_first() {
    assert_eq!(
        suspects(TOO_LONG, &[])[0],
        ("D".into(), Repair::Redraw(Rect::new(4, 4, 1, 2).into()), 8)
    );
}

#[test]
fn a_piece_that_a_picture_doubted_is_preferred() {
    assert_eq!(suspects(TOO_LONG, &[Rect::new(1, 0, 3, 1)])[0].0, "P");
}

#[test]
fn the_exit_may_be_at_the_other_end_and_another_car_the_target() {
    let other_end = Repair::Aim(Exit { side: Direction::Left, lane: 2 });
    let found = suspects("O...../O...../OAAxx./....../BB..../......", &[]);
    assert_eq!(found[0], ("A".into(), other_end, 3));
    assert!(
        found.iter().any(|(label, repair, _)| label == "B" && matches!(repair, Repair::Aim(_)))
    );
}

#[test]
fn the_work_is_bounded_on_a_large_board() {
    let text =
        "BB.CC.DD./EE.FF.GG./AA.....x./HH.II.JJ./KK..LL.../MM..NN.../OO..PP.../QQ..RR.../SS..TT...";
    let mut repairs = RepairSearch::new(&puzzle(text), &[]);
    let found = std::iter::repeat_with(|| repairs.advance()).flatten().next().unwrap();
    assert!(!found.is_empty() && repairs.positions() < 600_000);
}

/// Each way to get one piece wrong that leaves no solution, with that piece.
fn miscopies(layout: &Layout) -> Vec<(usize, Puzzle)> {
    let mut wrong = Vec::new();
    for (index, piece) in layout.pieces.iter().enumerate() {
        let rect = piece.rect;
        let moved = Direction::ALL.map(|way| rect.step(way));
        let longer = moved.map(|other| {
            Rect::spanning(rect.origin().min(other.origin()), rect.last().max(other.last()))
        });
        let turned = [rect.origin(), rect.last()].map(|end| rect.size().turned().at(end));
        for other in moved.into_iter().chain(longer).chain(turned) {
            let mut copy = layout.clone();
            copy.pieces[index].rect = other;
            wrong.extend(Puzzle::new(copy).ok().map(|puzzle| (index, puzzle)));
        }
    }
    wrong.retain(|(_, puzzle)| solve(puzzle, Count::Moves).is_none());
    wrong
}

/// How many miscopies there were, and in how many the true piece came first, and in the first three.
fn trial(title: &str, grids: impl Iterator<Item = String>) -> [usize; 3] {
    let [mut all, mut first, mut near] = [0; 3];
    for grid in grids {
        for (wrong, puzzle) in miscopies(puzzle(&grid).layout()) {
            let found = RepairSearch::new(&puzzle, &[]).finish();
            for suspect in &found[..found.len().min(2)] {
                let mut mended = puzzle.layout().clone();
                suspect.repair.make(suspect.piece, &mut mended);
                let length = solve(&Puzzle::new(mended).unwrap(), Count::Moves);
                assert_eq!(length.map(|(moves, _)| moves), Some(suspect.moves));
            }
            let rank = found.iter().position(|suspect| suspect.piece == wrong);
            all += 1;
            first += usize::from(rank == Some(0));
            near += usize::from(rank.is_some_and(|rank| rank < 3));
        }
    }
    println!("{title}: {all} miscopies, first in {first}, in the first three in {near}");
    [all, first, near]
}

#[test]
#[ignore = "needs ../shared"]
fn miscopied_cards() {
    let cards =
        shared_table("puzzles/cars.tsv").into_iter().filter(|row| row[0].starts_with("card"));
    let [all, first, near] = trial("cards", cards.map(|row| row[1].clone()));
    assert!(10 * first >= 9 * all && 50 * near >= 49 * all);
}

#[test]
#[ignore = "needs ../shared"]
fn miscopied_klotski() {
    let layouts = shared_table("puzzles/klotski.tsv").into_iter().map(|row| row[1].clone());
    let [all, first, near] = trial("Klotski", layouts);
    assert!(3 * first >= all && 3 * near >= 2 * all);
}

#[test]
fn miscopied_boards_of_our_own() {
    let grids = own_table("cars").into_iter().map(|row| row[1].clone());
    let [all, first, near] = trial("our own cars", grids);
    assert!(all >= 50 && 4 * first >= 3 * all && 10 * near >= 9 * all);
}
