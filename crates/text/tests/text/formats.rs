//! Boards as people type, paste and save them.

use unjam_core::*;
use unjam_text::{self as text, LIMIT, Settings};

use crate::support::{self, puzzle, shared, shared_table, solve};

const CARS: [&str; 6] = ["GBB.L.", "GHI.LM", "GHIAAM", "CCCK.M", "..JKDD", "EEJFF."];
const ROOMY: [&str; 6] = ["......", "..B...", "XXB..C", ".....C", "..DD..", "......"];
const NUMBERS: [&str; 6] = ["021004", "440001", "110311", "311400", "004121", "001311"];
const KLOTSKI: [&str; 5] = ["BAAC", "BAAC", "DEEF", "DGHF", "I..J"];
const CARDS: [&str; 2] = ["*.A", "**B"];
const MORE_CARDS: [&str; 3] = ["A**", "*.*", ".*B"];

fn layout(text: &str) -> Layout {
    puzzle(text).layout().clone()
}

/// A layout without its labels.
fn outline(text: &str) -> impl PartialEq + std::fmt::Debug + use<> {
    let layout = layout(text);
    let rects: Vec<_> = layout.pieces.iter().map(|piece| (piece.rect, piece.is_wall())).collect();
    (layout.toy(), layout.size, layout.exit(), layout.targets(), rects)
}

fn message(text: &str) -> String {
    match text::read_puzzle(text, &Settings::default()) {
        Ok((puzzle, _)) => panic!("{text:?} was read as {:?}", text::write(puzzle.layout()).text()),
        Err(problem) => problem.to_string(),
    }
}

/// Writes each row as `start`, the cells with `between` them, and `end`.
fn spelt(rows: &[&str], [start, between, end]: [&str; 3]) -> Vec<String> {
    let cells = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(between);
    rows.iter().map(|row| format!("{start}{}{end}", cells(row))).collect()
}

fn each_board_reads_alike(variants: impl Fn(&[&str]) -> Vec<String>) {
    let mut failures = Vec::new();
    for rows in [&CARS[..], &ROOMY, &NUMBERS, &KLOTSKI, &CARDS, &MORE_CARDS] {
        for variant in variants(rows) {
            match text::read_puzzle(&variant, &Settings::default()) {
                Ok((_, warnings)) if !warnings.is_empty() => {
                    failures.push(format!("{} in {variant:?}", warnings[0]))
                }
                Ok(_) if outline(&variant) == outline(&rows.join("\n")) => {}
                Ok(_) => failures.push(format!("misread {variant:?}")),
                Err(problem) => failures.push(format!("{problem} in {variant:?}")),
            }
        }
    }
    assert!(failures.is_empty(), "{} failures:\n{}", failures.len(), failures.join("\n"));
}

#[test]
fn separators_brackets_and_quotes_change_nothing() {
    let styles = [
        ["", " ", ""],
        ["    ", "", "  "],
        ["\t", "", ""],
        ["", ",", ""],
        ["", ", ", ","],
        ["", ";", ""],
        ["", "\t", ""],
        ["", "、", ""],
        ["|", "|", "|"],
        ["| ", " ", " |"],
        ["│", "", "│"],
        ["[", "][", "]"],
        ["[", " ", "]"],
        ["  [", ", ", "],"],
        ["\t{", ",", "},"],
        ["(", ", ", ")"],
        ["\"", "", "\","],
        ["\"", "\",\"", "\""],
        ["['", "', '", "'],"],
        ["“", "", "”"],
        ["> ", "", ""],
    ];
    each_board_reads_alike(|rows| styles.map(|style| spelt(rows, style).join("\n")).into());
}

#[test]
fn a_board_may_be_on_one_line() {
    each_board_reads_alike(|rows| {
        let plain = ["/", " / ", " ", ",", "|", ";", "\\n"].map(|end| rows.join(end));
        let wrapped = [
            ["[", ",", "]"],
            ["{", ", ", "}"],
            ["\"", "", "\""],
            ["'", "", "'"],
            ["['", "','", "']"],
        ];
        let nested = wrapped.map(|style| format!("board = [{}];", spelt(rows, style).join(", ")));
        let flat = [rows.concat(), format!("[{}]", spelt(rows, ["", ",", ""]).join(","))];
        [&plain[..], &nested, &flat].concat()
    });
}

#[test]
fn line_endings_and_blank_rows_change_nothing() {
    let ends = ["\r\n", "\r", "\n\n", "\r\r\n", "\u{2028}", " \n"];
    each_board_reads_alike(|rows| {
        ends.map(|end| format!("\u{feff}{end}{}{end}", rows.join(end))).into()
    });
}

#[test]
fn titles_comments_and_fences_are_skipped() {
    let surroundings = [
        ("Puzzle\n", ""),
        ("Level 12\n", ""),
        ("RUSH HOUR\n", ""),
        ("Card 40 (expert), from the blue box\n\n", ""),
        ("第 3 关\n", ""),
        ("汽车华容道：我家孩子卡在这一关了，请大家帮忙看看怎么走\n", ""),
        ("2026-12-25\n", ""),
        ("https://example.org/rush/hour/cards/40\n", ""),
        ("# My board\n", "\n# thanks"),
        ("// stuck here\n", " // last row"),
        ("/* two\nlines */\n", ""),
        ("Can you solve it?\n```text\n", "\n```\n"),
        ("**Hard one**\n~~~\n", "\n~~~"),
        ("board = \"\"\"\n", "\n\"\"\""),
        ("<b>title</b>\u{1b}[31m\n", ""),
        ("Difficulty: expert\n==========\n", "\n=========="),
    ];
    each_board_reads_alike(|rows| {
        let bodies = [rows.join("\n"), rows.join("/"), spelt(rows, ["", " ", ""]).join("\n")];
        let wrap =
            |body: &String| surroundings.map(|(before, after)| format!("{before}{body}{after}"));
        bodies.iter().flat_map(wrap).collect()
    });
}

#[test]
fn frames_and_coordinates_are_skipped() {
    each_board_reads_alike(|rows| {
        let width = rows[0].len();
        let framed = |[top, rule, bottom]: [&str; 3], style| {
            format!("{top}\n{}\n{bottom}", spelt(rows, style).join(&format!("\n{rule}")))
        };
        let boxes = format!("+{}\n", "---+".repeat(width));
        let dashes = "-".repeat(width + 2);
        let mut variants = vec![
            framed([boxes.trim(), &boxes, boxes.trim()], ["| ", " | ", " |"]),
            framed([&dashes, "", &dashes], ["|", "", "|"]),
            framed(
                [&format!("┌{}┐", "─".repeat(width)), "", &format!("└{}┘", "─".repeat(width))],
                ["│", "", "│"],
            ),
            framed(
                [&format!("{}|\n{}|", "|   ".repeat(width), "|---".repeat(width)), "", ""],
                ["| ", " | ", " |"],
            ),
        ];
        if width >= 4 {
            let hashes = "#".repeat(width + 2);
            variants.push(framed([&hashes, "", &hashes], ["#", "", "#"]));
            for mark in [" ", ". ", ": ", " | "] {
                let lines = spelt(rows, ["", " ", ""]).into_iter().zip(1..);
                let numbered: Vec<_> =
                    lines.map(|(row, number)| format!("{number}{mark}{row}")).collect();
                variants.push(format!(
                    "  {}\n{}",
                    &"1 2 3 4 5 6"[..width * 2 - 1],
                    numbered.join("\n")
                ));
            }
        }
        variants
    });
}

#[test]
fn bullets_code_and_headings_are_not_cells() {
    let cars = |style| spelt(&CARS, style).join("\n");
    let numbered: Vec<_> = spelt(&CARS, [",", ",", ""])
        .into_iter()
        .zip(1..)
        .map(|(row, it)| format!("{it}{row}"))
        .collect();
    for text in [
        cars(["- ", "", ""]),
        cars(["• ", "", ""]).replace('.', "o"),
        cars(["* ", " ", ""]),
        cars(["", ":", ""]),
        format!("********\n{}\n********", cars(["*", "", "*"])),
        format!("np.array([{}])", cars(["['", "', '", "'],"])),
        format!("char[][] board = new char[][]{{{}}};", spelt(&CARS, ["{", ",", "}"]).join(",")),
        format!("https://example.org/rush/#{}/51", CARS.concat()),
        format!("[\n{}\n]", cars([" [\n  \"", "\",\n  \"", "\"\n ],"])),
        format!(",A,B,C,D,E,F\n{}", numbered.join("\n").replace('.', "")),
        format!("{}\n<!-- from a blog -->", cars(["", "", ""])),
    ] {
        assert_eq!(layout(&text), layout(&CARS.join("\n")), "{text}");
    }
}

#[test]
fn a_cell_may_be_spelt_with_several_characters() {
    for style in [["", ".0,", ".0"], ["", ".00\t", ".00"], ["", ". ", "."], [" [", ". ", ".]"]] {
        assert_eq!(layout(&spelt(&NUMBERS, style).join("\n")), layout(&NUMBERS.join("\n")));
    }
    for nothing in ["null", "None", "NaN"] {
        let rows = spelt(&ROOMY, ["[", ", ", "]"]);
        for text in [rows.join(",\n"), format!("[{}]", rows.join(", "))] {
            assert_eq!(layout(&text.replace('.', nothing)), layout(&ROOMY.join("\n")), "{text}");
        }
    }
    let numbered = "2 1 1 3\n2 1 1 3\n4 5 5 6\n4 7 8 6\n9 0 0 10";
    let renumbered = "12,11,11,3\n12,11,11,3\n4,15,15,6\n4,17,18,6\n19,0,0,20";
    for text in [numbered, renumbered, &numbered.replace('\n', " ")] {
        assert_eq!(outline(text), outline(&KLOTSKI.join("\n")), "{text}");
    }
    let names = "张飞 曹操 曹操 马超\n张飞 曹操 曹操 马超\n赵云 关羽 关羽 黄忠\n赵云 小兵 小兵 黄忠\n兵 口 口 兵";
    assert_eq!(layout(names), layout("张曹曹马/张曹曹马/赵关关黄/赵兵兵黄/兵..兵"));
}

#[test]
fn any_mark_for_an_empty_cell_and_any_letter_case_will_do() {
    each_board_reads_alike(|rows| {
        let text = rows.join("\n");
        let wide = |mark: char| {
            if mark == '\n' { mark } else { char::from_u32(mark as u32 + 0xfee0).unwrap() }
        };
        let marks = ["-", "_", "0", "o", "@", "·", "。", "□"].map(|mark| text.replace('.', mark));
        [
            &marks[..],
            &[text.to_lowercase(), text.chars().map(wide).collect(), text.replace("...", "…")],
        ]
        .concat()
    });
    for mark in ["*", "#", "+"] {
        assert_eq!(layout(&CARS.join("\n").replace('.', mark)), layout(&CARS.join("\n")), "{mark}");
    }
    assert_eq!(
        layout(&spelt(&ROOMY, ["|", "", "|"]).join("\n").replace('.', " ")),
        layout(&ROOMY.join("\n"))
    );
}

#[test]
fn spreadsheets_may_leave_cells_blank() {
    each_board_reads_alike(|rows| {
        let blank =
            |delimiter: &str| spelt(rows, ["", delimiter, ""]).join("\r\n").replace(['.', '0'], "");
        let padding = ",".repeat(rows[0].len() - 1);
        let with_margins = spelt(rows, [",", ",", ",,"]).join("\n");
        vec![
            blank(","),
            blank(";"),
            blank("\t"),
            format!("My puzzle{padding}\n{}", blank(",")),
            format!("My puzzle,,,{padding}\n,,,{padding}\n{with_margins}\n,,,{padding}"),
        ]
    });
    let alone = ["......", "......", "AA....", "......", "......", "......"];
    assert_eq!(
        layout(&spelt(&alone, ["", "\t", ""]).join("\n").replace('.', "")),
        layout(&alone.join("/"))
    );
    assert_eq!(
        layout(&format!("My puzzle\n{}", alone.join("\n").replace('.', "_"))),
        layout(&alone.join("/"))
    );
    let trimmed = spelt(&ROOMY[..5], ["", ",", ""]).join("\n").replace('.', "");
    assert!(message(&trimmed).contains("mark empty cells with a dot"));
}

#[test]
fn a_space_is_the_gap_only_on_the_contests_board() {
    for (text, expected) in [
        ("* A\n**B", "*.A/**B"),
        (" AB\n***", ".AB/***"),
        ("AB*\n**", "AB*/**."),
        ("AB \n***\n", "AB./***"),
        ("A B\n* * *", "A.B/***"),
        ("*   A\n* * B", "*.A/**B"),
        ("  A B\n* * *", ".AB/***"),
        ("A B  \n* * *", "AB./***"),
        ("  * A\n  **B", "*.A/**B"),
        ("Sample input\n***\nA B\n", "***/A.B"),
        ("Level: 3\nRow 1: * A\nRow 2: **B", "*.A/**B"),
        ("--- Level 3 ---\n* A,  # note\n**B,", "*.A/**B"),
        ("[\"* A\", \"**B\"]", "*.A/**B"),
        ("* A/**B", "*.A/**B"),
        ("AB /***", "AB./***"),
        ("* A  # note\n#comment\n**B", "*.A/**B"),
        ("* A**B", "*.A/**B"),
        ("|A|*|*|\n|B| |*|", "A**/B.*"),
    ] {
        assert_eq!(layout(text), layout(expected), "{text:?}");
    }
    assert!(message("A*\n***\n**B").contains("row 1 has 2 cells"));
    assert!(message("A B\n* *").contains("no gap"));
    assert_eq!(solve(&puzzle("AB\n*."), Count::Moves), None);
}

#[test]
fn lists_are_read_by_their_column_names() {
    let expected = layout("..B.../..B.../XX..../....../....../......");
    for text in [
        "car,orientation,col,row,length\nB,V,3,1,2\nX,H,1,3,2",
        "sep=;\nLength;Row;Column;Direction;Car;Notes\n2,0;1;3;vertical;B;\"a; b\"\n;;;;;\n2;3;1;h;X;",
        "\"car\", \"orientation\", \"col\", \"row\", \"length\"\n\"B\", \"V\", 3, 1, 2\n\"X\", \"H\", 1, 3, 2.0",
        "| car | orientation | col | row | length |\n|---|---|---|---|---|\n| B | V | 3 | 1 | 2 |\n| X | H | 1 | 3 | 2 |",
        "car  orientation  col  row  length\nB    V    3    1    2\nX    H    1    3    2",
        "车，方向，列，行，长度\nB，竖，3，1，2\nX，横，1，3，2",
        "B,V,3,1,2\nX,H,1,3,2",
    ] {
        assert_eq!(layout(text), expected, "{text}");
    }
}

#[test]
fn the_exit_follows_the_target_unless_the_text_shows_another() {
    let side = |text: &str| layout(text).exit().map(|exit| (exit.side, exit.lane));
    let cars = CARS.join("\n");
    assert_eq!(side(&cars), Some((Direction::Right, 2)));
    assert_eq!(side(&NUMBERS.join("\n")), Some((Direction::Down, 3)));
    assert_eq!(side(&format!("The exit is on the right\n{cars}")), Some((Direction::Right, 2)));
    for text in [
        format!("exit: left\n{cars}"),
        format!("{cars}\n# 出口：左"),
        spelt(&CARS, ["|", "", "|"]).join("\n").replace("|GHIA", " GHIA"),
        cars.replace("GHIAAM", "← GHIAAM"),
    ] {
        assert_eq!(side(&text), Some((Direction::Left, 2)), "{text}");
    }
    assert_eq!(side(&cars.replace("GHIAAM", "GHIAAM =>")), Some((Direction::Right, 2)));

    // The array's lane turns with the board.
    let mut turned = layout(&NUMBERS.join("\n"));
    for _ in 0..3 {
        turned.turn();
        let code = |cell: Cell| match turned.piece_at(cell).map(|piece| turned.pieces[piece].rect) {
            Some(rect) if rect.origin() == cell => {
                rect.length() + if rect.is_horizontal() { 0 } else { 2 }
            }
            rect => i32::from(rect.is_some()),
        };
        let text: String =
            turned.size.bounds().cells().map(|cell| code(cell).to_string()).collect();
        let settings =
            Settings { side: turned.exit().map(|exit| exit.side), ..Settings::default() };
        assert_eq!(
            solve(&text::read_puzzle(&text, &settings).unwrap().0, Count::Moves),
            Some((37, 89))
        );
    }
}

#[test]
fn what_could_change_the_answer_is_reported_with_its_place() {
    let (cars, line) = (CARS.join("\n"), CARS.concat());
    let list = "car,orientation,col,row,length\nX,H,1,3,2";
    for (text, expected) in [
        (format!("{cars}\n\n{cars}"), "line 8: a second board"),
        (format!("{line}\n{line}"), "line 2: a second board"),
        (format!("{line} {line}"), "line 1: a second board"),
        (format!("{0}\n\n{0}", "0004\n0001\n0000\n0000"), "line 6: a second board"),
        ("* A\n**B\n\nA B\n***".into(), "line 4: a second board"),
        (format!("{cars}\n\n{list}"), "line 8: a second board"),
        (format!("Here is my puzzle {cars}"), "line 1: Here is my puzzle"),
        (format!("{list}\n\n{list}"), "line 4: a second board"),
        (format!("{cars}\nJ0 B4"), "line 7: J0 B4 is not understood"),
        (format!("{cars}\nThanks"), "line 7: Thanks is not understood"),
        (format!("{line}\nfuel: J0 B4"), "line 2: fuel: J0 B4 is not understood"),
        (format!("https://example.org/#p={line}&exit=left"), "line 1: https://example.org/#p="),
        (format!("J0 B4 {line}"), "J0 B4 is not understood"),
        (format!("The exit is on the left\n{cars}"), "line 1 speaks of another exit"),
        (format!("target: Z\n{cars}"), "no piece has that label"),
        (format!("exit: lfet\n{cars}"), "line 1: the exit is \"lfet\""),
        ("What a lovely day it is\nfor a drive".into(), "not a known form"),
        ("GIF89a\u{1}\0\u{1}\0".into(), "not a text"),
        (format!("exit: top\n{cars}"), "not in line with the exit"),
        (cars.replacen("GBB.L.", "GB.L.", 1), "row 1 has 5 cells, the others 6"),
        (ROOMY.join("\n").replacen("......", ".....", 1), "row 1 has 5 cells, the others 6"),
        (format!("{cars}."), "row 6 has 7 cells, the others 6"),
        (cars.replacen('.', "?", 1), "\"?\" at row 1, column 4 is not understood"),
        (cars.replacen('.', "Z", 1), "Z at row 1, column 4 covers 1 by 1 cells"),
        (NUMBERS.join("\n").replacen("021", "020", 1), "needs a 1 at row 1, column 3"),
        (NUMBERS.join("\n").replacen('0', "7", 1), "\"7\" at row 1, column 1"),
        (format!("{list}\nB,V,0,1,2"), "line 3: col is \"0\""),
        (format!("{list}\nB,up,1,1,2"), "line 3: orientation is \"up\""),
        (format!("{list}\nX,V,6,1,2"), "X is in two places"),
        ("car,orientation,col,row,length,fuel\nX,H,1,3,2,4".into(), "fuel is not understood"),
        ("car,col,row,length\nX,1,3,2".into(), "no \"orientation\" column"),
        (format!("{list}\nB,V,10,1,2"), "4 to 9 cells a side"),
        (format!("AA{}", ".".repeat(98)), "10 rows and 10 columns"),
        (format!("{cars}{}", " ".repeat(LIMIT)), "64 kB"),
        (format!("{cars}\n\u{1b}[2J\u{9b}"), "\\u001b[2J\\u009b"),
    ] {
        assert!(message(&text).contains(expected), "{text:?} gave {:?}", message(&text));
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_shared_sample_gives_what_is_expected() {
    for row in shared_table("puzzles/typed/expected.tsv") {
        let text = std::fs::read_to_string(shared(&format!("puzzles/typed/{}", row[0]))).unwrap();
        match row[1].parse::<usize>() {
            Ok(moves) => {
                assert_eq!(solve(&puzzle(&text), Count::Moves).unwrap().0, moves, "{}", row[0])
            }
            Err(_) => {
                let cause = row[2].split(" (").next().unwrap();
                assert!(message(&text).contains(cause), "{}: {}", row[0], message(&text));
            }
        }
    }
}

/// With what a warning or a refusal must say, where one is needed or allowed.
const REPORTED: [(&str, &str); 9] = [
    ("target-list-red.csv", "may be A"),
    ("target-r-upright-a.txt", "may be A"),
    ("target-8x8-x-ordinary.txt", "may be X"),
    ("list-no-header-corners.csv", "not a known form"),
    ("list-packed.txt", "not a known form"),
    ("two-character-labels.txt", "labels are one character"),
    ("exit-typo.txt", "line 1"),
    ("klotski-gap-yi.txt", "no empty cell"),
    ("zero-is-the-target.txt", "\"0\" was read as a piece"),
];

#[test]
#[ignore = "needs ../shared"]
fn every_reported_kind_gives_the_right_count_or_names_its_cause() {
    let mut failures = Vec::new();
    for row in shared_table("puzzles/reported/expected.tsv") {
        let text =
            std::fs::read_to_string(shared(&format!("puzzles/reported/{}", row[0]))).unwrap();
        let (result, said) = match text::read_puzzle(&text, &Settings::default()) {
            Err(problem) => ("invalid".into(), problem.to_string()),
            Ok((puzzle, warnings)) => (
                solve(&puzzle, Count::Moves)
                    .map_or("unsolvable".into(), |(moves, _)| moves.to_string()),
                warnings.iter().map(ToString::to_string).collect(),
            ),
        };
        let cause =
            REPORTED.iter().find(|(name, _)| *name == row[0]).map_or("", |(_, cause)| cause);
        if result != row[1] || !said.contains(cause) || said.is_empty() != cause.is_empty() {
            failures.push(format!("{}: {result} {said}", row[0]));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
#[ignore = "needs ../shared"]
fn no_clean_board_gets_a_warning() {
    let tables =
        ["cars", "klotski", "card-swap"].map(|name| shared_table(&format!("puzzles/{name}.tsv")));
    let grids = tables
        .iter()
        .flatten()
        .filter_map(|row| row.iter().find(|field| field.contains('/')).cloned());
    let database = std::fs::read_to_string(shared("puzzles/fogleman.txt")).unwrap();
    for text in grids.chain(database.lines().map(String::from)) {
        assert_eq!(text::read_puzzle(&text, &Settings::default()).unwrap().1, [], "{text}");
    }
}

#[test]
fn no_board_of_our_own_gets_a_warning() {
    for row in ["cars", "swap", "klotski", "tiles"].into_iter().flat_map(support::own_table) {
        assert_eq!(text::read_puzzle(&row[1], &Settings::default()).unwrap().1, [], "{}", row[0]);
    }
}

/// Each example is a `text` block followed by a line such as "Solved in 8 moves."
#[test]
fn the_examples_in_the_docs_give_what_the_docs_say() {
    let page =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/formats.md"))
            .unwrap();
    let examples: Vec<_> = page.split("```text\n").skip(1).collect();
    assert!(examples.len() >= 7);
    for example in examples {
        let (text, after) = example.split_once("```").unwrap();
        let moves = solve(&puzzle(text), Count::Moves).unwrap().0;
        assert!(
            after.trim_start().starts_with(&format!("Solved in {moves} move")),
            "{moves} for {text}"
        );
    }
}
