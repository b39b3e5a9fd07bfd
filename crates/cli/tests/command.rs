//! The command as a script sees it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

const SHORT: &str = "..B.../..B.../AAB.../....../....../......";
const STUCK_PARENT: &str = ".BB..C/DE...C/DE.FFF/GGGA../..HAII/..HJJJ";
const WALLED_IN: &str = "....../....../AA..x./....../....../......";
/// Rows 5 and 6 must both make way for the truck, and only one can.
const HUGE: &str =
    "BB..CC..O/DD..EE..O/xAA.....O/F..GG.HH./FIIJJKKLL/.MMNNPPQQ/..RR..SS./xTT..UU../VV.WW.YY.";

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_unjam"));
    command.arg("solve").args(arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit status, standard output and standard error.
fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> (i32, String, String) {
    let mut child = start(arguments);
    // The command may rightly stop reading.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn json_of(arguments: &[&str], input: &str) -> (i32, Value) {
    let (status, out, _) = run(&[arguments, &["--json"]].concat(), input);
    assert_eq!(out.lines().count(), 1);
    (status, serde_json::from_str(&out).unwrap())
}

#[test]
fn json_has_the_published_fields() {
    let (status, mut result) = json_of(&[], SHORT);
    assert!(result["states"].take().as_u64().unwrap() > 2);
    let steps = json!([
        {"piece": "B", "from": [0, 2], "path": "DDD"},
        {"piece": "A", "from": [2, 0], "path": "RRRR"},
    ]);
    assert_eq!(
        result,
        json!({"status": "solved", "moves": 2, "cells": 7, "states": null, "steps": steps})
    );
    assert_eq!(status, 0);

    let (_, result) = json_of(&[], "..../XX../..../....".replace("XX..", "XXBB").as_str());
    assert_eq!(
        result["steps"][0],
        json!({"piece": "B", "from": [1, 2], "path": "", "leaves": true})
    );
}

#[test]
fn tiles_move_one_at_a_time_and_only_an_unproven_way_is_marked() {
    let (_, mut result) = json_of(&["--toy", "tiles"], "1 2 3 4/5 6 7 0/9 10 11 8/13 14 15 12");
    result["states"].take();
    let steps = json!([{"piece": "8", "from": [2, 3], "path": "U"}, {"piece": "12", "from": [3, 3], "path": "U"}]);
    assert_eq!(
        result,
        json!({"status": "solved", "moves": 2, "cells": 2, "states": null, "steps": steps})
    );

    let large = "17 1 20 9 16/2 22 19 14 5/15 21 0 3 24/23 18 13 12 7/10 8 6 4 11";
    let (status, result) = json_of(&["--max-memory", "2"], large);
    assert_eq!((status, &result["optimal"]), (0, &json!(false)));

    let (status, result) = json_of(&[], "1 2 3/4 5 6/8 7 0");
    assert!(status == 1 && result["message"].as_str().unwrap().contains("7 and 8"), "{result}");
}

#[test]
fn each_outcome_has_its_own_status() {
    for (text, word, code) in
        [(WALLED_IN, "unsolvable", 1), ("AA", "invalid", 2), (HUGE, "limit", 3)]
    {
        let (status, result) = json_of(&["--max-memory", "1"], text);
        assert_eq!((status, result["status"].as_str()), (code, Some(word)));
        assert!(result["message"].is_string() && result["steps"].is_null());
    }
    let (status, _, error) = run(&["no-such-file"], "");
    assert!(status == 2 && error.contains("cannot read no-such-file"));
}

#[test]
fn no_solution_comes_with_suspects() {
    let too_long = "BB...O/P..Q.O/PAAQ.O/P..Q../C..DDD/C.RRR.";
    let likeliest = json!({"piece": "D", "rect": [4, 4, 1, 2], "moves": 8});
    assert_eq!(json_of(&[], too_long).1["suspects"][0], likeliest);
    assert!(run(&[], too_long).1.contains("If D at row 5, column 4 ran from row 5, column 5"));
}

#[test]
fn a_walled_off_target_needs_no_search_on_a_large_board() {
    let (status, result) = json_of(&["--max-memory", "1"], &HUGE.replace("xAA.....O", "xAA...x.O"));
    assert_eq!((status, &result["states"]), (1, &json!(0)));
}

#[test]
fn a_doubtful_target_is_a_warning_until_one_is_chosen() {
    let text = ".A..BB/.A.C../RR.C../...C.D/..EE.D/......";
    let (status, out, error) = run(&["--quiet"], text);
    assert!(status == 0 && out == "3\n" && error.contains("warning: the target"), "{error}");
    assert!(json_of(&[], text).1["warnings"][0].as_str().unwrap().contains("may be A"));
    let (_, chosen) = json_of(&["--target", "A"], text);
    assert!(chosen["warnings"].is_null() && chosen["steps"].to_string().contains("DDDD"));
}

#[test]
fn each_line_passes_over_comments() {
    let input = format!("# Level one\n{SHORT} # easy\n// and two\n#levels\n{STUCK_PARENT}\n");
    assert_eq!(run(&["--each-line", "--quiet"], input), (0, "2\n37\n".into(), String::new()));
}

#[test]
fn quiet_prints_the_minimised_count() {
    for (arguments, text, expected) in [
        (&[][..], STUCK_PARENT, "37\n"),
        (&["--count", "cells"], STUCK_PARENT, "83\n"),
        (&["--exit", "left"], SHORT, "0\n"),
        (&[], "* A\n**B\n", "17\n"),
        (&["--toy", "swap"], "A B\n***\n", "12\n"),
        (&["--toy", "klotski"], "BAAC/BAAC/DEEF/DGHF/I..J", "81\n"),
    ] {
        assert_eq!(
            run(&[arguments, &["--quiet"]].concat(), text),
            (0, expected.into(), String::new())
        );
    }
}

#[test]
fn plain_output_gives_steps_and_boards_first_to_last() {
    let (_, out, _) = run(&[], SHORT);
    let expected = "Solved in 2 moves (7 cells), with the target A and the exit at the right.\n\
                    1. Truck B at row 1, column 3: down 3\n\
                    2. Car A at row 3, column 1: right 4, then out through the exit\n";
    assert_eq!(out, expected);
    let (_, out, _) = run(&["--boards"], SHORT);
    assert!(run(&[], "2 8 3/1 6 4/7 0 5").1.contains("tried with the goal \"gap last\""));
    let lanes: Vec<_> = out.lines().filter(|line| line.contains("AA")).collect();
    assert_eq!(lanes, ["AAB...", "AA....", "....AA"]);
}

#[test]
fn each_line_carries_on_and_ends_with_the_highest_status() {
    let overlong = "A".repeat(100_000);
    let input = format!("{SHORT}\r\nnonsense\r\n\r\n{overlong}\r{WALLED_IN}\n* A/**B");
    let (status, out, error) = run(&["--each-line", "--quiet"], &input);
    assert_eq!((status, &*out), (2, "2\ninvalid\ninvalid\nunsolvable\n17\n"));
    assert!(
        error.contains("line 2: this is not a known form")
            && error.contains("line 4: the text is longer"),
        "{error}"
    );
    for form in [&["--json"][..], &["--boards"], &[]] {
        assert_eq!(run(&[form, &["--each-line"]].concat(), &input).1.lines().count(), 5);
    }
}

#[test]
fn each_line_answers_at_once_and_ends_quietly_when_its_pipe_closes() {
    let mut child = start(&["--each-line", "--quiet"]);
    let mut input = child.stdin.take().unwrap();
    writeln!(input, "{SHORT}").unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(first, "2");
    while writeln!(input, "{SHORT}").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn an_endless_input_is_refused() {
    for arguments in [&[][..], &["--each-line"]] {
        let mut child = start(arguments);
        let mut input = child.stdin.take().unwrap();
        while input.write_all(&[b'A'; 1 << 16]).is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap().contains("64 kB")
        );
    }
}

#[test]
fn the_encodings_of_windows_are_read() {
    let text = "张曹曹马\r\n张曹曹马\r\n赵关关黄\r\n赵卒卒黄\r\n卒．．卒\r\n";
    let units = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
    for bytes in [
        format!("\u{feff}{text}").into_bytes(),
        units().flat_map(u16::to_le_bytes).collect(),
        units().flat_map(u16::to_be_bytes).collect(),
        encoding_rs::GBK.encode(text).0.into_owned(),
    ] {
        let (_, out, _) = run(&[], bytes);
        assert!(out.starts_with("Solved in 81 moves") && out.contains("General 关"), "{out}");
    }
}

#[test]
fn a_few_characters_of_gbk_are_enough() {
    for (text, moves) in [
        ("* 关\n**张", "17\n"),
        ("出口：左\n..../.XX./..../....", "1\n"),
        ("初始：123456708", "1\n"),
    ] {
        assert_eq!(run(&["--quiet"], encoding_rs::GBK.encode(text).0).1, moves, "{text}");
    }
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let label = "<b>\u{1b}[31m\u{9b}";
    let list = format!("car,orientation,col,row,length\nX,H,1,3,2\n{label},V,3,2,2");
    for form in [&["--json"][..], &["--boards"], &[]] {
        let (status, out, _) = run(form, &list);
        assert!(status == 0 && out.contains("<b>\\u001b[31m\\u009b"), "{out}");
        assert!(!out.contains(|mark: char| mark.is_control() && mark != '\n'));
    }
    assert_eq!(json_of(&[], &list).1["steps"][0]["piece"], label);
}

fn new(arguments: &str) -> (i32, Vec<String>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_unjam"));
    let output = command.arg("new").args(arguments.split(' ')).output().unwrap();
    let lines = output.stdout.lines().map(Result::unwrap).collect();
    (output.status.code().unwrap(), lines, String::from_utf8(output.stderr).unwrap())
}

#[test]
fn new_puzzles_are_read_back_with_no_warning_at_their_level() {
    for (toy, moves) in [("cars", 11..=18), ("klotski", 30..=49), ("swap", 15..=21)] {
        let (status, boards, _) = new(&format!("--toy {toy} --level 3 --number 5 --seed 1"));
        let (_, counts, warnings) = run(&["--each-line", "--quiet"], boards.join("\n"));
        assert_eq!((status, counts.lines().count(), &warnings[..]), (0, 5, ""));
        assert!(counts.lines().all(|count| moves.contains(&count.parse().unwrap())), "{counts}");
    }
}

#[test]
fn a_seed_gives_the_same_boards_everywhere() {
    assert_eq!(
        new("--level 2 --cars 4 --trucks 1 --seed 2026").1,
        ["...OA./...OA./XX.OB./.C..B./.C..DD/......"]
    );
}

#[test]
fn too_few_pieces_are_told_what_they_allow() {
    let (status, boards, message) = new("--level 5 --cars 2 --trucks 0");
    assert_eq!((status, boards.len()), (2, 0));
    assert!(message.contains("the hardest that they allow is level 1"), "{message}");
    let (status, boards, message) = new("--level 1 --cars 1 --trucks 0 --number 1000 --seed 1");
    assert!(status == 2 && message.contains(&format!("only {} different", boards.len())));
}

#[test]
fn a_time_limit_gives_the_best_solution_so_far_or_else_limit() {
    let transposed = "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0";
    let (status, result) = json_of(&["--time-limit", "0.001"], transposed);
    assert_eq!(
        (status, &result["status"], &result["optimal"]),
        (0, &json!("solved"), &json!(false))
    );
    let (status, result) = json_of(&["--time-limit", "0.001"], HUGE);
    assert_eq!((status, &result["status"]), (3, &json!("limit")));
    assert!(result["message"].as_str().unwrap().contains("time limit"));
    assert_eq!(json_of(&["--time-limit", "600"], STUCK_PARENT), json_of(&[], STUCK_PARENT));
    for bad in ["0", "soon", "inf"] {
        assert_eq!(run(&["--time-limit", bad], SHORT).0, 2);
    }
}

#[test]
fn a_block_is_placed_by_the_rectangle_around_it() {
    let (_, result) = json_of(&["--toy", "blocks"], ".X./XX.\ngoal: ..X/.XX");
    assert_eq!(result["steps"], json!([{"piece": "X", "from": [0, 0], "path": "R"}]));
    let (status, result) = json_of(&["--toy", "blocks"], "X#.\ngoal: ..X");
    assert_eq!(status, 1);
    assert!(
        result["message"].as_str().unwrap().contains("X at row 1, column 1 cannot reach its goal")
    );
}

#[test]
fn the_output_is_the_same_on_one_thread_and_on_several() {
    let polonaise = "toy: blocks/AABXX/AABCX/DEFGG/..FHH/..IHH/goal: ...../...../...../XX.../.X...";
    let lines = [
        polonaise,
        SHORT,
        "8 6 7/2 5 4/3 0 1",
        "nonsense",
        STUCK_PARENT,
        "6 4 7/8 5 0/3 2 1",
        WALLED_IN,
    ];
    let path = format!("{}/lines.txt", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, lines.join("\n")).unwrap();
    // So little memory makes the first line outgrow its share, and so get every thread to itself.
    let [one, several] = ["1", "4"].map(|threads| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_unjam"));
        command.args(["solve", "--each-line", "--json", "--max-memory", "24", &path]);
        String::from_utf8(command.env("RAYON_NUM_THREADS", threads).output().unwrap().stdout)
            .unwrap()
    });
    assert_eq!(one.lines().count(), lines.len());
    assert_eq!(one, several);
}

#[test]
fn a_proof_that_runs_out_of_memory_gives_an_unproven_way_by_default() {
    let climb =
        "toy: blocks/##.##/A...B/ACCDB/ECDDF/GGXHH/IXXXJ/goal: ..X../.XXX./...../...../...../.....";
    let (status, result) = json_of(&["--max-memory", "8"], climb);
    assert_eq!((status, &result["optimal"]), (0, &json!(false)));
}

#[test]
fn an_unsolvable_board_is_shown_as_it_was_read() {
    let (status, out, _) = run(&[], "toy: blocks\nA 0 B\ngoal: B 0 A");
    assert!(status == 1 && out.contains("read as:\n  toy: blocks\n  A.B\n  goal: B.A\n"), "{out}");
}
