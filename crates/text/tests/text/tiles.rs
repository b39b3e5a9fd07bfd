//! Number tiles as people write them.

use unjam_core::*;
use unjam_text::{self as text, Settings};

use crate::support::puzzle;

const EIGHT: [u8; 9] = [8, 1, 2, 0, 4, 3, 7, 6, 5];
const FIFTEEN: [u8; 16] = [5, 1, 7, 3, 9, 2, 11, 4, 13, 6, 0, 8, 15, 10, 14, 12];

fn assert_read(texts: &[&str], numbers: &[u8], goal: &[u8]) {
    let is_wrong = |text: &&&str| {
        !text::read_puzzle(text, &Settings::default()).is_ok_and(|(puzzle, warnings)| {
            let layout = puzzle.layout();
            warnings.is_empty() && layout.tile_order() == Some(goal) && layout.numbers() == numbers
        })
    };
    let wrong: Vec<_> = texts.iter().filter(is_wrong).map(|text| (text, told(text))).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// The refusal, or else the board with its warnings.
fn told(text: &str) -> String {
    match text::read_puzzle(text, &Settings::default()) {
        Ok((puzzle, warnings)) => format!("{:?} {warnings:?}", text::write(puzzle.layout()).lines),
        Err(problem) => problem.to_string(),
    }
}

fn gap_last(side: i32) -> Vec<u8> {
    TileOrder::GapLast.order(Size::new(side, side))
}

#[test]
fn the_eight_puzzle_in_every_form() {
    let texts = [
        "8 1 2\n0 4 3\n7 6 5",
        "8 1 2\r\n_ 4 3\r\n7 6 5\r\n",
        "8 1 2\n. 4 3\n7 6 5",
        "8 1 2\nx 4 3\n7 6 5",
        "8 1 2\nX 4 3\n7 6 5",
        "8 1 2\n* 4 3\n7 6 5",
        "8 1 2\n- 4 3\n7 6 5",
        "8 1 2\n-1 4 3\n7 6 5",
        "8 1 2\n  4 3\n7 6 5",
        "8 1 2\n9 4 3\n7 6 5",
        "8 1 2\n□ 4 3\n7 6 5",
        "8 1 2\n空 4 3\n7 6 5",
        "８ １ ２\n０ ４ ３\n７ ６ ５",
        "8，1，2\n0，4，3\n7，6，5",
        "8、1、2\n0、4、3\n7、6、5",
        "8-1-2\n_-4-3\n7-6-5",
        "8,1,2\n,4,3\n7,6,5",
        "8;1;2\n0;4;3\n7;6;5",
        "8;1;2\n;4;3\n7;6;5",
        "812 43765",
        "8 1 2   4 3 7 6 5",
        "8,1,2,,4,3,7,6,5",
        "8\t1\t2\n\t4\t3\n7\t6\t5",
        "812\n043\n765",
        "812\n 43\n765",
        "812\n.43\n765",
        "812/043/765",
        "812 043 765",
        "8 1 2/0 4 3/7 6 5",
        "8 1 2 / _ 4 3 / 7 6 5",
        "8,1,2;0,4,3;7,6,5",
        "812043765",
        "812x43765",
        "812943765",
        "\"812043765\"",
        "8 1 2 0 4 3 7 6 5",
        "8 1 2 x 4 3 7 6 5",
        "(8, 1, 2, 0, 4, 3, 7, 6, 5)",
        "[[8,1,2],[0,4,3],[7,6,5]]",
        "[[8, 1, 2], [None, 4, 3], [7, 6, 5]]",
        "[[8 1 2]\n [0 4 3]\n [7 6 5]]",
        "board = [\n  [8, 1, 2],\n  [0, 4, 3],\n  [7, 6, 5],\n]",
        "3\n8 1 2\n0 4 3\n7 6 5",
        "3\n 8  1  2\n 0  4  3\n 7  6  5\n\n",
        "3 3\n8 1 2\n0 4 3\n7 6 5",
        "3x3\n8 1 2\n0 4 3\n7 6 5",
        "3×3\n8 1 2\n0 4 3\n7 6 5",
        "3\n8 1 2 0 4 3 7 6 5",
        "3\n812043765",
        "# This puzzle is solvable\n3\n8 1 2 # first\n0 4 3\n7 6 5",
        "8 puzzle\n8 1 2\n0 4 3\n7 6 5",
        "第12关\n8 1 2\n0 4 3\n7 6 5",
        "Level 3\n8 1 2\n0 4 3\n7 6 5",
        "```\n8 1 2\n0 4 3\n7 6 5\n```",
        "> 8 1 2\n> 0 4 3\n> 7 6 5",
        "- 8 1 2\n- 0 4 3\n- 7 6 5",
        "+---+---+---+\n| 8 | 1 | 2 |\n+---+---+---+\n|   | 4 | 3 |\n+---+---+---+\n| 7 | 6 | 5 |\n+---+---+---+",
        "┌─┬─┬─┐\n│8│1│2│\n├─┼─┼─┤\n│ │4│3│\n├─┼─┼─┤\n│7│6│5│\n└─┴─┴─┘",
        "| 8 | 1 | 2 |\n|---|---|---|\n|   | 4 | 3 |\n| 7 | 6 | 5 |",
        "toy: tiles\n812043765",
    ];
    assert_read(&texts, &EIGHT, &gap_last(3));
}

#[test]
fn the_fifteen_puzzle_in_every_form() {
    let texts = [
        "5 1 7 3\n9 2 11 4\n13 6 0 8\n15 10 14 12",
        "5 1 7 3\n9 2 11 4\n13 6 16 8\n15 10 14 12",
        "05 01 07 03\n09 02 11 04\n13 06 00 08\n15 10 14 12",
        "05 01 07 03\n09 02 11 04\n13 06 __ 08\n15 10 14 12",
        "05 01 07 03\n09 02 11 04\n13 06 -- 08\n15 10 14 12",
        "05 01 07 03\n09 02 11 04\n13 06 xx 08\n15 10 14 12",
        " 5  1  7  3\n 9  2 11  4\n13  6     8\n15 10 14 12",
        "5  1  7  3\n9  2  11 4\n13 6     8\n15 10 14 12",
        "5,1,7,3\n9,2,11,4\n13,6,,8\n15,10,14,12",
        "5.0,1.0,7.0,3.0\n9.0,2.0,11.0,4.0\n13.0,6.0,,8.0\n15.0,10.0,14.0,12.0",
        "[ 5][ 1][ 7][ 3]\n[ 9][ 2][11][ 4]\n[13][ 6][  ][ 8]\n[15][10][14][12]",
        "5-1-7-3\n9-2-11-4\n13-6-_-8\n15-10-14-12",
        "5 1 7 3/9 2 11 4/13 6 0 8/15 10 14 12",
        "5 1 7 3 9 2 11 4 13 6 0 8 15 10 14 12",
        "4\n5 1 7 3\n9 2 11 4\n13 6 0 8\n15 10 14 12",
        "4 4\n5 1 7 3\n9 2 11 4\n13 6 0 8\n15 10 14 12",
        "数字华容道 4x4\n5 1 7 3\n9 2 11 4\n13 6 0 8\n15 10 14 12",
    ];
    assert_read(&texts, &FIFTEEN, &gap_last(4));
}

#[test]
fn a_last_gap_may_be_left_out() {
    let texts =
        ["2 3 1\n4 5 6\n7 8", "231/456/78", "23145678", "2 3 1 4 5 6 7 8", "2,3,1\n4,5,6\n7,8,"];
    assert_read(&texts, &[2, 3, 1, 4, 5, 6, 7, 8, 0], &gap_last(3));
}

#[test]
fn a_board_need_not_be_square() {
    let texts = [
        "0 1 2/4 5 3",
        "012\n453",
        "2 3\n0 1 2\n4 5 3",
        "3 2\n0 1 2\n4 5 3",
        "2x3\n0 1 2 4 5 3",
        "size: 2x3\n012453",
    ];
    assert_read(&texts, &[0, 1, 2, 4, 5, 3], &[1, 2, 3, 4, 5, 0]);
    assert_read(&["2 3\n1 0"], &[2, 3, 1, 0], &gap_last(2));
    assert_read(&["2 3\n1 0\n4 5"], &[2, 3, 1, 0, 4, 5], &[1, 2, 3, 4, 5, 0]);
}

#[test]
fn another_goal_is_a_line_or_a_second_board() {
    let texts = [
        "812043765\ngoal: 123804765",
        "goal: 1 2 3/8 0 4/7 6 5\n8 1 2\n0 4 3\n7 6 5",
        "goal:\n1 2 3\n8 0 4\n7 6 5\n\n8 1 2\n0 4 3\n7 6 5",
        "8 1 2\n0 4 3\n7 6 5\ngoal:\n1 2 3\n8 0 4\n7 6 5",
        "8 1 2\n0 4 3\n7 6 5\n\n1 2 3\n8 0 4\n7 6 5",
        "8 1 2\n  4 3\n7 6 5\n\n1 2 3\n8   4\n7 6 5",
        "Start\n8 1 2\n0 4 3\n7 6 5\nGoal\n1 2 3\n8 0 4\n7 6 5",
        "Goal state:\n1 2 3\n8 0 4\n7 6 5\nInitial state:\n8 1 2\n0 4 3\n7 6 5",
        "初始状态：812043765\n目标状态：123804765",
        "8 1 2    1 2 3\n0 4 3 -> 8 0 4\n7 6 5    7 6 5",
        "Start    Goal\n8 1 2    1 2 3\n0 4 3    8 0 4\n7 6 5    7 6 5",
        "812043765\n123804765",
        "812043765 123804765",
        "Goal     Start\n1 2 3    8 1 2\n8 0 4    0 4 3\n7 6 5    7 6 5",
        "812043765 -> 123804765",
        "3\n8 1 2\n0 4 3\n7 6 5\n1 2 3\n8 0 4\n7 6 5",
        "goal: spiral\n812043765",
        "812043765\n目标：螺旋",
    ];
    assert_read(&texts, &EIGHT, &[1, 2, 3, 8, 0, 4, 7, 6, 5]);
    let gap_first = ["goal: gap first\n812043765", "812043765\ngoal: 0 1 2 3 4 5 6 7 8"];
    assert_read(&gap_first, &EIGHT, &[0, 1, 2, 3, 4, 5, 6, 7, 8]);
}

#[test]
fn what_is_wrong_or_assumed_is_named() {
    let cases: [(&str, &[&str]); 13] = [
        ("1 2 3\n4 5 5\n7 8 0", &["5", "6"]),
        ("1 2 3 4/5 6 7 8/9 10 11 12/13 14 14 0", &["14", "15"]),
        ("1 2 3\n4 5 6\n7 12 0", &["12", "8"]),
        ("1 2 3\n4 0 6\n7 8 0", &["5"]),
        ("1 2 3 4\n5 6 7 8 9\n10 11 12 13\n14 15 0 16", &["row 2"]),
        ("1 2 3 4 5 6 7 8 9 10 11 0", &["12", "size"]),
        ("1 2 3 4 5 6 7/8 9 10 11 12 13 0", &["6"]),
        ("812043765\ngoal: 123456", &["goal"]),
        ("812043765\ngoal: zigzag", &["goal"]),
        (",1,2,3,4,5,6,7,8", &["AssumedGap"]),
        (" 12345678", &["AssumedGap"]),
        ("8 1 2\n4 3\n7 6 5", &["AssumedGap"]),
        ("8 1 2\n0 4 3\n7 6 5\nthen swap 1 and 2", &["line 4"]),
    ];
    let wrong: Vec<_> = cases
        .iter()
        .map(|(text, words)| (text, words, told(text)))
        .filter(|(_, words, told)| {
            let is_silent = told.ends_with("[]");
            is_silent || !words.iter().all(|word| told.contains(word))
        })
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn other_toys_in_numbers_keep_their_meaning() {
    for (text, toy) in [
        ("0 2 1 0 0 4/4 4 0 0 0 1/1 1 0 3 1 1/3 1 1 4 0 0/0 0 4 1 2 1/0 0 1 3 1 1", Toy::Cars),
        ("0 0 2 0/1 1 2 0/0 0 0 0/0 3 3 0", Toy::Cars),
        ("2 1 1 3/2 1 1 3/4 5 5 6/4 7 8 6/9 0 0 10", Toy::Klotski),
        ("2 1 1 3/4 1 1 5/6 7 8 9/10 11 12 13/14 0 0 15", Toy::Klotski),
    ] {
        assert_eq!(puzzle(text).layout().toy(), toy, "{text}");
    }
}

#[test]
fn a_spare_cell_outside_a_corner_is_a_parking_place() {
    let (below, beside) = (Cell::new(3, 2), Cell::new(0, 0));
    for (text, cell) in [
        ("1 2 3\n4 8 5\n7 6 9\n    0", below),
        ("1 2 3\n4 8 5\n7 6 9\n0", Cell::new(3, 0)),
        ("1 2 3/4 8 5/7 6 9/x x 0", below),
        ("1 2 3\n4 8 5\n7 6 9\n# # .", below),
        ("1 2 3\n4 8 5\n7 6 0\n. . 9", below),
        ("1 2 3\n4 8 5\n7 6 _\n    9", below),
        ("0 1 2 3\n  4 8 5\n  7 6 9", beside),
        ("0 1 2 3\nx 4 8 5\nx 7 6 9", beside),
    ] {
        let read = text::read_puzzle(text, &Settings::default());
        let layout = read.unwrap_or_else(|why| panic!("{text}: {why}")).0.layout().clone();
        assert_eq!(layout.parking().map(|parking| parking.cell), Some(cell), "{text}");
        assert_eq!(layout.highest_number(), 9, "{text}");
        let written = text::write(&layout).lines.join("\n");
        assert_eq!(puzzle(&written).layout().numbers(), layout.numbers(), "{written}");
    }
}
