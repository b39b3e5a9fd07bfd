//! Puzzles whose answers were checked elsewhere.

use unjam_core::*;
use unjam_text::{self as text, Settings};

use crate::support::{self, puzzle, shared, shared_table, solve};

const STUCK_PARENT: &str = ".BB..C/DE...C/DE.FFF/GGGA../..HAII/..HJJJ";

#[test]
fn well_known_boards_match_under_both_counts() {
    for (text, moves, cells_in_those_moves, fewest_cells) in [
        (STUCK_PARENT, 37, 89, 83),
        (".B.A../.B.AC./.BDDC./.EEEC./..F.../GGFHH.", 20, 41, 41),
        ("GBB.L./GHI.LM/GHIAAM/CCCK.M/..JKDD/EEJFF.", 51, 81, 81),
        ("....../BB..../....AA/..C.../..C.../......", 0, 0, 0),
        ("*.A/**B", 17, 17, 17),
        ("BAAC/BAAC/DEEF/DGHF/I..J", 81, 118, 116),
    ] {
        assert_eq!(solve(&puzzle(text), Count::Moves), Some((moves, cells_in_those_moves)));
        assert_eq!(solve(&puzzle(text), Count::Cells).unwrap().1, fewest_cells);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_row_of_the_shared_tables_matches() {
    for table in ["cars", "card-swap", "klotski"] {
        for row in shared_table(&format!("puzzles/{table}.tsv")) {
            let settings =
                Settings { side: Direction::from_side_name(&row[2]), ..Settings::default() };
            let (puzzle, _) = text::read_puzzle(&row[1], &settings).unwrap();
            let [moves, cells, fewest] = [3, 4, 5].map(|column| row[column].parse().ok());
            assert_eq!(solve(&puzzle, Count::Moves), moves.zip(cells), "{}", row[0]);
            assert_eq!(solve(&puzzle, Count::Cells).map(|(_, cells)| cells), fewest, "{}", row[0]);
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_line_of_foglemans_sample_matches() {
    let path = shared("puzzles/fogleman.txt");
    let lines = std::fs::read_to_string(path).unwrap();
    assert_eq!(lines.lines().count(), 3046);
    for line in lines.lines() {
        let moves = solve(&puzzle(line), Count::Moves).unwrap().0;
        assert_eq!(moves, line[..2].parse::<usize>().unwrap(), "{line}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn a_large_board_is_solved_or_stops_within_its_budget() {
    let path = shared("puzzles/large/9x9-a.csv");
    let puzzle = puzzle(&std::fs::read_to_string(path).unwrap());
    assert_eq!(solve(&puzzle, Count::Moves).unwrap().0, 27);

    let budget = 1_000_000;
    let mut search = Solver::default().search(&puzzle, &puzzle.start(), Count::Moves, budget);
    let outcome = std::iter::repeat_with(|| {
        assert!(search.memory() <= budget);
        search.advance()
    });
    assert_eq!(outcome.flatten().next(), Some(Outcome::Limit));
    assert!(search.memory() > budget / 2, "the budget is used");
}

/// Two cars in nearly every lane need a key of two words, and each turn numbers them differently.
#[test]
fn a_dense_board_has_one_answer_however_it_is_turned() {
    let text =
        "BBCCDE.FG/HIJJDEKFG/HI.LLMKNN/OOPQQM.RR/AAPST.U.V/WYYSTZUbV/Wcc.dZebf/.ggid.e.f/hh.ijjkk.";
    let mut layout = puzzle(text).layout().clone();
    for _ in 0..4 {
        layout.turn();
        assert_eq!(solve(&Puzzle::new(layout.clone()).unwrap(), Count::Moves), Some((14, 24)));
    }
}

fn steps(text: &str) -> (Puzzle, Vec<Step>) {
    let puzzle = puzzle(text);
    match Solver::default().search(&puzzle, &puzzle.start(), Count::Moves, 1 << 30).finish().0 {
        Outcome::Solved(steps) => (puzzle, steps),
        outcome => panic!("{outcome:?}"),
    }
}

#[test]
fn cars_ahead_of_the_target_drive_out_first() {
    let (_, steps) = steps("....../....../XXBBCC/....../....../......");
    let summary: Vec<_> =
        steps.iter().map(|step| (step.from.col, step.letters(), step.leaves)).collect();
    assert_eq!(summary, [(4, "".into(), true), (2, "RR".into(), true), (0, "RRRR".into(), false)]);
    assert_eq!(solve(&puzzle("OOOA.P..BA.PXXBIIP.DEEFFGDH.CCG.H.JJ"), Count::Moves).unwrap().0, 53);
}

#[test]
fn a_way_that_can_never_be_cleared_is_seen_with_no_search() {
    for (text, expected) in [
        ("....../....../AA..x./....../....../......", true),
        ("....B./....B./AA..B./....C./....C./....C.", true),
        ("....B./....B./AA..B./....../....../DDDEEE", true),
        (STUCK_PARENT, false),
    ] {
        assert_eq!(Toy::Cars.engines().is_plainly_stuck(&puzzle(text)), expected, "{text}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_checked_board_of_blocks_matches() {
    for row in shared_table("puzzles/blocks.tsv").iter().filter(|row| row[7] != "published only") {
        let puzzle =
            puzzle(&format!("toy: blocks\n{}\ngoal: {}\nlanes: {}", row[1], row[2], row[3]));
        assert_eq!(
            solve(&puzzle, Count::Moves).map(|(moves, _)| moves),
            row[4].parse().ok(),
            "{}",
            row[0]
        );
        if !row[5].is_empty() {
            assert_eq!(
                solve(&puzzle, Count::Cells).map(|(_, cells)| cells),
                row[5].parse().ok(),
                "{}",
                row[0]
            );
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_checked_board_with_like_pieces_matches() {
    for row in shared_table("puzzles/more-blocks.tsv").iter().filter(|row| !row[7].is_empty()) {
        let text = format!(
            "toy: blocks\n{}\ngoal: {}\nlanes: {}\nlike: {}",
            row[1], row[2], row[3], row[4]
        );
        let [by_moves, by_cells] = Count::ALL.map(|count| solve(&puzzle(&text), count).unwrap());
        assert_eq!(
            [by_moves.0, by_cells.1],
            [5, 6].map(|it| row[it].parse::<usize>().unwrap()),
            "{}",
            row[0]
        );
    }
    for row in shared_table("puzzles/colour-tiles.tsv") {
        let text = format!("toy: blocks\nsingles: yes\n{}\ngoal: {}", row[0], row[1]);
        assert_eq!(solve(&puzzle(&text), Count::Cells).unwrap().1.to_string(), row[2], "{text}");
    }
}

#[test]
fn a_race_board_gets_a_short_way_where_there_is_no_room_for_a_proof() {
    let race =
        puzzle("singles: yes\nGBWOR/YYBGW/ROGRB/WOYBG/.YWOR\ngoal: ...../.WWB./.ORY./.GOG./.....");
    let request = SearchRequest {
        puzzle: &race,
        from: &race.start(),
        count: Count::Moves,
        budget: 4_000_000,
    };
    let Outcome::Unproven(steps) =
        Solver::default().search_with(request, Fallback::AtLimit).finish().0
    else {
        panic!("no solution was found")
    };
    support::replay(&race, &steps);
    assert!(steps.len() <= solve(&race, Count::Moves).unwrap().0 + 4, "{}", steps.len());
}

fn search_within(text: &str, budget: usize) -> (Outcome, usize) {
    let puzzle = puzzle(&format!("toy: blocks\n{text}"));
    Solver::default().search(&puzzle, &puzzle.start(), Count::Moves, budget).finish()
}

fn moves_within(text: &str, budget: usize) -> usize {
    match search_within(text, budget).0 {
        Outcome::Solved(steps) => steps.len(),
        outcome => panic!("{outcome:?} for {text}"),
    }
}

#[test]
fn plain_cases_on_an_open_board_are_proven() {
    let empty = "........../";
    let scattered = "AA..B...C./AA....D.../..E.....F./G...H...../...I..J..K/.L.....M../....N...../O.....P.../..Q.....R./.....S...T";
    let corner = format!("{}........AA/........AA", empty.repeat(8));
    assert_eq!(moves_within(&format!("{scattered}\ngoal: {corner}"), 256_000_000), 7);
    // Each of the three pairs that change places needs one move more.
    let reversed = format!("ABCDEF..../{0}\ngoal: FEDCBA..../{0}", empty.repeat(9));
    assert_eq!(moves_within(&reversed, 256_000_000), 9);
}

#[test]
fn what_walls_or_parity_forbid_is_seen_at_once() {
    let room = "CDEFGH..../IJKLMN..../........../..........";
    let empty = "........../".repeat(3);
    for text in [
        format!("AB......../##########/{room}\ngoal: BA......../........../{empty}C........."),
        format!(
            "AABB....#./AABB....#./#######.#./{room}\ngoal: BBAA....../BBAA....../{empty}........../.........."
        ),
        "ABCDEFG/HIJKLM.\ngoal: BACDEFG/HIJKLM.".into(),
    ] {
        assert_eq!(search_within(&text, 1_000_000), (Outcome::Unsolvable, 0), "{text}");
    }
    // Three pieces in a ring keep their order, though any two can go round each other.
    let ring = format!(
        "ABZ#....../.#.#....../...#....../####....../{room}\ngoal: BAZ......./{empty}{empty}C........."
    );
    assert!(matches!(search_within(&ring, 1_000_000), (Outcome::Unsolvable, ..1000)));
}

#[test]
#[ignore = "needs ../shared"]
fn blocks_that_are_number_tiles_are_solved_as_those() {
    let table = shared_table("puzzles/more-blocks.tsv");
    let row = table.iter().find(|row| row[0] == "Fifteen letters").unwrap();
    assert_eq!(moves_within(&format!("{}\ngoal: {}", row[1], row[2]), 4_000_000), 48);
}

#[test]
#[ignore = "needs ../shared"]
fn every_published_board_gets_a_way_of_at_most_twice_the_fewest_moves() {
    let table = shared_table("puzzles/blocks.tsv");
    for row in table
        .iter()
        .filter(|row| ["D45", "Mini Climb", "Pelopones"].iter().any(|it| row[0].contains(it)))
    {
        let puzzle = puzzle(&format!("toy: blocks\n{}\ngoal: {}", row[1], row[2]));
        let request = SearchRequest {
            puzzle: &puzzle,
            from: &puzzle.start(),
            count: Count::Moves,
            budget: 256_000_000,
        };
        let Outcome::Unproven(steps) =
            Toy::Blocks.engines().best_first(request).unwrap().finish().0
        else {
            panic!("no way for {}", row[0])
        };
        support::replay(&puzzle, &steps);
        assert!(steps.len() <= 2 * row[4].parse::<usize>().unwrap(), "{}", row[0]);
    }
}

const CLIMB_12: &str =
    "toy: blocks\n##.##/A...B/ACCDB/ECDDF/GGXHH/IXXXJ\ngoal: ..X../.XXX./...../...../...../.....";

#[test]
fn climb_twelve_fits_in_24_megabytes() {
    let outcome = Solver::default().solve(&puzzle(CLIMB_12), Count::Moves, 24_000_000);
    assert!(matches!(outcome, Outcome::Solved(steps) if steps.len() == 59));
}

#[test]
fn a_goal_for_every_piece_is_searched_from_both_ends() {
    // The walls keep it from being taken for number tiles.
    let text = "toy: blocks\nHFG#/.DE#/CBA#\ngoal: ABC./DEF./GH..";
    let as_tiles = solve(&puzzle("8 6 7/0 4 5/3 2 1"), Count::Cells).unwrap().1;
    let puzzle = puzzle(text);
    let (outcome, states) =
        Solver::default().search(&puzzle, &puzzle.start(), Count::Cells, 1 << 26).finish();
    assert!(matches!(outcome, Outcome::Solved(steps) if Step::cells(&steps) == as_tiles));
    assert!(states < 181_440 / 5, "{states}");
}

#[test]
fn forty_pieces_on_the_largest_board_need_the_widest_key() {
    let labels: Vec<char> = ('A'..='Z').chain('a'..='n').collect();
    let row = |row: usize| {
        String::from_iter((0..10).map(|col| labels.get(row * 10 + col).unwrap_or(&'.')))
    };
    let board = Vec::from_iter((0..10).map(row)).join("/");
    let goal = format!("{}.........e", "........../".repeat(9));
    assert_eq!(
        solve(&puzzle(&format!("toy: blocks\n{board}\ngoal: {goal}")), Count::Moves),
        Some((1, 15))
    );
}

#[test]
fn a_proof_that_runs_out_of_memory_falls_back_on_any_solution() {
    let safari = "toy: blocks\nAAA.B../C.D.B../C.D..EE/FFD..../FF.GGGH/XXII..H/XXIIJJH\nlanes: yes\n\
                  goal: ......./......./.....XX/.....XX/......./......./.......";
    let cars =
        "AABBD..F./GCCCDEEF./G.HHJK.II/..MNJKLLL/XXMN...../.Q.NOOPPV/WQRRZSSSV/W.TTZUU.V/WYYYZ....";
    for puzzle in [safari, cars].map(puzzle) {
        let request = SearchRequest {
            puzzle: &puzzle,
            from: &puzzle.start(),
            count: Count::Moves,
            budget: 3_000_000,
        };
        let outcome = |fallback| Solver::default().search_with(request, fallback).finish().0;
        assert_eq!(outcome(Fallback::Never), Outcome::Limit);
        let Outcome::Unproven(steps) = outcome(Fallback::AtLimit) else {
            panic!("no solution was found")
        };
        support::replay(&puzzle, &steps);
        assert!(steps.len() < 2 * solve(&puzzle, Count::Moves).unwrap().0);
    }
}
