//! Prose never changes the puzzle unannounced, and is never skipped unannounced when it could have.

use unjam_core::*;
use unjam_text::{self as text, Settings};

use crate::support::{self, puzzle, shared_table, solve};

const CARS: &str = "AA.B..\n...B..\nCC.D..\n...D..\n...EEE\n......";
const NUMBERED_CARS: &str =
    "0 2 2 3 0 0\n0 0 0 3 0 0\n1 1 0 3 0 4\n0 5 0 0 0 4\n0 5 0 6 6 0\n0 0 0 0 0 0";
const KLOTSKI: &str = "ABBC\nABBC\nDEEF\nDGHF\nI..J";
const TILES: &str = "2 8 3\n1 6 4\n7 0 5";

/// The layout if there is one, and the refusal or the warnings.
fn told(text: &str) -> (Option<Layout>, String) {
    match text::read_puzzle(text, &Settings::default()) {
        Ok((puzzle, warnings)) => (
            Some(puzzle.layout().clone()),
            warnings.iter().map(|warning| format!("{warning}\n")).collect(),
        ),
        Err(problem) => (None, problem.to_string()),
    }
}

/// As a title, a comment above, a comment below, and a note beside the second row.
fn placings(prose: &str, board: &str) -> [String; 4] {
    let mut rows: Vec<String> = board.lines().map(String::from).collect();
    rows[1] += &format!("   // {prose}");
    [
        format!("{prose}\n{board}"),
        format!("# {prose}\n{board}"),
        format!("{board}\n# {prose}\n"),
        rows.join("\n"),
    ]
}

#[test]
fn an_ordinary_title_gives_the_same_answer_as_none() {
    let titles = [
        "My first puzzle, 0 is the blank",
        "Final round",
        "The end",
        "Start here",
        "Last one today",
        "A hard one",
        "I am stuck",
        "Level 3",
        "Card 4 (beginner)",
        "Target practice",
        "Puzzle no. 5",
        "2026-12-25",
        "15 puzzle",
        "Can be done in 5 moves",
        "最后一关",
        "开始",
        "第 3 关",
        "数字华容道 3x3",
    ];
    for board in [CARS, NUMBERED_CARS, KLOTSKI, TILES, "*.A\n**B"] {
        for text in titles.iter().flat_map(|title| placings(title, board)) {
            assert_eq!(told(&text), told(board), "{text}");
        }
    }
}

#[test]
fn prose_that_could_change_the_puzzle_is_quoted() {
    let about_cars = [
        "Get C to the exit",
        "C",
        "Move car C",
        "C must leave",
        "Rescue CC",
        "Solve for C.",
        "C is the target",
        "把C开出去",
        "Car 'C' escapes",
        "C's turn",
        "or else CC.D..",
    ];
    let about_tiles = [
        "spiral",
        "Snail order",
        "gap first",
        "with the blank at the top left",
        "空格在最前",
        "end at 012345678",
        "was 1 2 3 before",
        "Goal: reverse order",
    ];
    let cases = [
        (CARS, &about_cars[..]),
        (NUMBERED_CARS, &["Get 5 to the exit"]),
        (KLOTSKI, &["Free E"]),
        (TILES, &about_tiles),
    ];
    for (board, proses) in cases {
        for (prose, text) in
            proses.iter().flat_map(|prose| placings(prose, board).map(|text| (prose, text)))
        {
            let (layout, said) = told(&text);
            assert!(layout.is_some() && said.contains(prose), "{text:?} gave {said:?}");
        }
    }
}

#[test]
fn a_goal_is_heard_wherever_it_is_set() {
    let expected = told("120345678\ngoal: gap first");
    for text in [
        "start: 120345678 goal: 012345678",
        "1 2 0\n3 4 5\n6 7 8\n# goal = 012345678",
        "120345678 // goal: gap first",
        "初始：120345678 目标：空格在最前",
        r#"{"start": [[1,2,0],[3,4,5],[6,7,8]], "goal": [[0,1,2],[3,4,5],[6,7,8]]}"#,
        "start = numpy.array([[1, 2, 0], [3, 4, 5], [6, 7, 8]])\ngoal = numpy.array([[0, 1, 2], [3, 4, 5], [6, 7, 8]])",
        "goal = [\n  [0, 1, 2],\n  [3, 4, 5],\n  [6, 7, 8],\n]\nstart = [\n  [1, 2, 0],\n  [3, 4, 5],\n  [6, 7, 8],\n]",
        "goal = [[0, 1, 2],\n  [3, 4, 5],\n  [6, 7, 8]]\nstart = [[1, 2, 0],\n  [3, 4, 5],\n  [6, 7, 8]]",
    ] {
        assert_eq!(told(text), expected, "{text}");
    }
}

#[test]
fn a_program_around_a_board_takes_none_of_its_rows() {
    for start in [
        "board = numpy.array(",
        "solve(",
        "Case 2: grid = ",
        "int a[3][3] = ",
        "vector<vector<int>> a = ",
    ] {
        let text = format!(
            "{start}[[2, 8, 3], [1, 6, 4], [7, 0, 5]]{}",
            if start.ends_with('(') { ")" } else { ";" }
        );
        assert_eq!(told(&text), told(TILES), "{text}");
    }
}

#[test]
fn each_message_names_the_real_cause() {
    for (text, cause) in [
        ("123456078\n123406758".to_owned(), "line 2: the second board was taken for the goal"),
        ("123456078\n123406758\n123456708".into(), "line 2: a second board"),
        (format!("Puzzle 1\n{TILES}\nPuzzle 2\n{TILES}"), "line 5: a second board"),
        (format!("target: E\n{KLOTSKI}"), "line 1: the setting \"target: E\" does not apply"),
        (format!("{TILES}\nexit: left"), "line 4: the setting \"exit: left\" does not apply"),
        (format!("{CARS}\ngoal: spiral"), "line 7: the setting \"goal: spiral\" does not apply"),
        (format!("colours: Z=red\n{CARS}"), "does not apply"),
        (
            format!("goal: spiral\n{TILES}\ngoal: gap first"),
            "line 5: this setting disagrees with the one on line 1",
        ),
        (format!("exit: left\nexit: right\n{CARS}"), "disagrees"),
        (format!("{TILES}\nshortest: 2\nlevel: Easy"), "line 4: shortest: 2 is not understood"),
        ("1 2 3\n4 5 6\n 7 8".into(), "the gap was taken to be at row 3, column 1"),
        ("1 2 3\n4 5 6\n7 8 0\n1 2".into(), "row 4 has 2 cells"),
        ("[{\"car\": X, \"row\": 3}]".into(), "line 1: this is not valid JSON"),
        (
            "n/a,1,7,3\n9,2,11,4\n13,6,15,8\n0,10,14,12".into(),
            "line 1: n/a,1,7,3 is not understood",
        ),
        ("A.\n".repeat(301), "more than 300 rows"),
        ("exit: left\n".repeat(101), "more than 100 settings"),
    ] {
        assert!(told(&text).1.contains(cause), "{text:?} gave {:?}", told(&text).1);
    }
    let option = Settings { target: Some("E".into()), ..Settings::default() };
    assert!(
        text::read_puzzle(KLOTSKI, &option).unwrap().1[0].to_string().contains("does not apply")
    );
}

#[test]
fn the_documented_forms_of_tiles_work() {
    let solved = "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15";
    assert_eq!(told(solved), told(&format!("{solved} 0")));
    for text in
        ["2,8,3\n1,6,4\n7,NaN,5".into(), format!("{TILES}\n#done"), format!("{TILES}\n# 5 moves")]
    {
        assert_eq!(told(&text), told(TILES), "{text}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_shared_misread_gives_the_right_count_or_a_message() {
    for row in shared_table("puzzles/misread/expected.tsv") {
        let text = std::fs::read_to_string(support::shared(&format!("puzzles/misread/{}", row[0])))
            .unwrap();
        let (layout, said) = told(&text);
        let moves = layout
            .and_then(|_| solve(&puzzle(&text), Count::Moves))
            .map_or("invalid".into(), |(moves, _)| moves.to_string());
        println!("{} {moves} {said}", row[0]);
        assert!(
            moves == row[1] || !row[2].is_empty() && !said.is_empty(),
            "{}: {moves} {said}",
            row[0]
        );
    }
}
