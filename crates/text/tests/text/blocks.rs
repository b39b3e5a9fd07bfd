//! The text of blocks, as people write it.

use unjam_core::*;
use unjam_text::{self as text, Settings};

const MA: &str =
    "toy: blocks\nAAAXX\nBBCCX\nYDDEE\nYYFFF\n..G..\ngoal: ...XX/...YX/...YY/...../.....\n";

fn read(text: &str) -> Result<Layout, String> {
    let read = text::read_puzzle(text, &Settings::default());
    read.map(|(puzzle, _)| puzzle.layout().clone()).map_err(|problem| problem.to_string())
}

#[test]
fn every_spelling_gives_the_same_puzzle() {
    let clean = read(MA).unwrap();
    assert_eq!(text::write(&clean).text(), MA);
    assert_eq!(
        Vec::from_iter(clean.goals().map(|(_, goal)| goal.origin())),
        [Cell::new(0, 3), Cell::new(1, 3)]
    );

    let below = MA.replace("goal: ", "goal:\n").replace('/', "\n");
    let each_row = |change: &dyn Fn(&str) -> String| -> String {
        below
            .lines()
            .map(|line| if line.contains(':') { line.into() } else { change(line) } + "\n")
            .collect()
    };
    let joined =
        |by: &'static str| move |row: &str| Vec::from_iter(row.chars().map(String::from)).join(by);
    for spelt in [
        below.clone(),
        below.replace('\n', "\r\n"),
        below.replace('\n', "\n\n"),
        each_row(&joined(" ")),
        each_row(&joined(",")).replace(":\n", ",,,,\n").replace(": ", ","),
        each_row(&joined("\t")).replace('.', ""),
        each_row(&|row| format!("| {} |", joined(" | ")(row))),
        each_row(&|row| format!("  [\"{row}\"],")),
        format!("Ma's Puzzle, 1927\n```\n{MA}```\nThanks"),
        format!("Puzzle\n# from the attic\n{}", MA.replace("toy: blocks", "# Toy = Blocks")),
        MA.replace("...", "…").replace(':', "："),
        MA.replace('\n', "/"),
        MA.replace("toy: blocks\n", ""),
        format!("{MA}lanes: no\nsize: 5x5"),
        "toy: blocks\ngoal: ...XX/...YX/...YY/...../.....\nAAAXX/BBCCX/YDDEE/YYFFF/..G..".into(),
        r#"{"toy": "blocks", "start": ["AAAXX", "BBCCX", "YDDEE", "YYFFF", "..G.."],
            "goal": "...XX/...YX/...YY/...../.....", "lanes": false}"#
            .into(),
    ] {
        assert_eq!(read(&spelt).as_ref(), Ok(&clean), "{spelt}");
    }
}

#[test]
fn a_spreadsheet_may_mix_dots_and_blank_cells() {
    let spelt = |board: &str, goal: &str, blanks: u32| {
        let mut empties = 0..;
        let mut cell = |mark| match mark {
            '.' if blanks >> empties.next().unwrap() & 1 == 1 => String::new(),
            _ => String::from(mark),
        };
        let mut row = |row: &str| Vec::from_iter(row.chars().map(&mut cell)).join(",");
        let [board, goal] = [board, goal].map(|it| Vec::from_iter(it.split('/').map(&mut row)));
        format!("toy: blocks\n{}\ngoal:\n{}\n", board.join("\n"), goal.join("\n"))
    };
    let (board, goal) = ("AA.D/..BB/E.C.", "..../.C../..AA");
    let clean = text::read_puzzle(&spelt(board, goal, 0), &Settings::default()).unwrap().0;
    // Where every other empty cell has its dot, a blank row is a margin.
    let first_row_of_goal = 0b1111 << 5;
    let refusal = read(&spelt(board, goal, first_row_of_goal)).unwrap_err();
    assert!(refusal.starts_with("the goal has 2 rows"), "{refusal}");
    for blanks in (0..1 << 14).filter(|&blanks| blanks != first_row_of_goal) {
        let text = spelt(board, goal, blanks);
        let (puzzle, warnings) = text::read_puzzle(&text, &Settings::default())
            .unwrap_or_else(|why| panic!("{why} in {text}"));
        assert_eq!((puzzle.layout(), warnings.len()), (clean.layout(), 0), "{text}");
    }
}

/// Each block's label, and `#` for each wall.
fn pieces(text: &str) -> String {
    let layout =
        read(&format!("toy: blocks\n{text}")).unwrap_or_else(|why| panic!("{why} in {text}"));
    layout.pieces.iter().map(|piece| if piece.is_wall() { "#" } else { &piece.label }).collect()
}

#[test]
fn a_mark_means_what_it_does_elsewhere_unless_it_is_plainly_a_label() {
    for empty in ["0", "-", "_", "空", "o", "@", "□"] {
        assert_eq!(pieces(&"XA/BC/D.\ngoal: ../../.X".replace('.', empty)), "XABCD");
        assert_eq!(pieces(&format!("XA/BC/D{empty}\ngoal: ../../.X")), "XABCD");
    }
    for (text, expected) in [
        ("XX*/***/*..\ngoal: .../.../.XX", "X*****"),
        ("XX卒/卒卒兵/...\ngoal: ***/***/*XX", "X卒卒卒兵"),
        ("Ax./BC./...\ngoal: ??A/???/???", "A#BC"),
        ("Axx/BC./...\ngoal: .../.../xx.", "AxBC"),
        ("Awx/By./...\ngoal: .../.../A..", "AwxBy"),
        ("001/2../...\ngoal: .../.../..1", "012"),
        ("A+$/-../...\ngoal: .../.../..-", "A+$-"),
        ("####/#XA#/#B.#/##_#\ngoal: ..../..../..../..X.", "#####XA##B####"),
        ("XXA\nXBA\nC  \ngoal: .../.XX/.X.", "XABC"),
        ("10 10 11\n10 . .\ngoal:\n. 10 10\n. 10 .", "⑩⑪"),
    ] {
        assert_eq!(pieces(text), expected, "{text}");
    }
}

#[test]
fn the_goal_may_stand_below_or_beside_the_board_with_any_usual_heading() {
    let clean = read("toy: blocks\nXXA/XBA/C../C..\ngoal: .../.../.XX/.X.").unwrap();
    let (start, goal) = ("XXA\nXBA\nC..\nC..", "...\n...\n.XX\n.X.");
    let in_cells = |grid: &str| {
        Vec::from_iter(grid.lines().map(|row| Vec::from_iter(row.matches(|_| true)).join(",")))
            .join("\n")
    };
    let beside = |by: &str, each: &str| -> String {
        let spelt = |row: &str| Vec::from_iter(row.chars().map(String::from)).join(each);
        start
            .lines()
            .zip(goal.lines())
            .map(|(a, b)| format!("{}{by}{}\n", spelt(a), spelt(b)))
            .collect()
    };
    for text in [
        format!("{start}\n\n{goal}"),
        format!("Start\n{start}\nTarget\n{goal}"),
        format!("初始状态：\n{start}\n目标状态：\n{goal}"),
        format!("goal:\n{goal}\n\nstart:\n{start}"),
        format!("Low\n{start}\nend:\n{goal}"),
        format!("4 3\n{start}\nfinal:\n{goal}"),
        format!("{start}\n->\n{goal}"),
        format!("{start}\ntarget: .../.../.XX/.X."),
        format!("{} -> {}", start.replace('\n', "/"), goal.replace('\n', "/")),
        beside(" ", ""),
        beside(" | ", ""),
        beside(" -> ", " "),
        beside(",,", ","),
        beside(",,", ",").replacen('.', "", 2),
        format!("{}\n,,\n{}", in_cells(start), in_cells(goal)),
        format!("4,3,\n{}\ngoal,,\n{}", in_cells(start), in_cells(goal)),
        format!("start  goal\n{}", beside("    ", " ")),
    ] {
        for toy in ["", "toy: blocks\n"] {
            assert_eq!(read(&format!("{toy}{text}")).as_ref(), Ok(&clean), "{toy}{text}");
        }
    }
}

#[test]
fn like_pieces_are_read_and_written() {
    for (text, groups) in [
        ("toy: blocks\nlike: AB CD\nABE\nCD.\ngoal: .../CA.\n", vec![vec![0, 1], vec![3, 4]]),
        ("toy: blocks\nsingles: yes\nRGR\nB.B\ngoal: RR./..B\n", vec![vec![0, 2], vec![3, 4]]),
    ] {
        let layout = read(text).unwrap();
        assert_eq!((layout.groups(), &*text::write(&layout).text()), (groups, text));
        assert_eq!(read(&text.replace('\n', "/")), Ok(layout));
    }
    assert_eq!(read("like: AB\nlike: BC\nABC.\ngoal: .A..").unwrap().groups(), [[0, 1, 2]]);
}

#[test]
fn cars_with_a_goal_keep_their_lanes() {
    let cars = "....\n..B.\nXXB.\n....\ngoal: ..../..../..XX/....";
    let has_lanes = |before: &str| read(&format!("{before}\n{cars}")).unwrap().has_lanes();
    assert_eq!(["", "lanes: no", "toy: blocks"].map(has_lanes), [true, false, false]);
}

#[test]
#[ignore = "needs ../shared"]
fn each_text_that_was_once_misread_has_its_answer_or_its_cause() {
    let causes = [
        ("blocks-door", "may be a door"),
        ("blocks-error-hidden", "another shape in the goal"),
        ("blocks-setting-dropped", "lane: yes is not understood"),
        ("colour-tiles", "singles: yes"),
        ("klotski-goal-in-words", "goal: bottom left"),
        ("letter-tiles", "there is no goal"),
        ("parking-mid-edge", "not at a corner"),
        ("tiles-from-zero", "count from 0"),
    ];
    for row in crate::support::shared_table("puzzles/misread-blocks/expected.tsv") {
        let path = crate::support::shared(&format!("puzzles/misread-blocks/{}", row[0]));
        let found =
            text::read_puzzle(&std::fs::read_to_string(path).unwrap(), &Settings::default());
        match (causes.iter().find(|(name, _)| row[0].starts_with(name)), found) {
            (Some((_, cause)), found) => {
                let said =
                    found.map_or_else(|it| it.to_string(), |(_, warnings)| warnings[0].to_string());
                assert!(said.contains(cause), "{}: {said}", row[0]);
            }
            (None, found) => {
                let (puzzle, _) = found.unwrap_or_else(|why| panic!("{}: {why}", row[0]));
                let moves = crate::support::solve(&puzzle, Count::Moves).unwrap().0;
                assert_eq!(moves.to_string(), row[1], "{}", row[0]);
            }
        }
    }
}

#[test]
fn each_fault_has_its_own_message() {
    let many = String::from_iter(('一'..).take(50)).chars().collect::<Vec<_>>();
    let many = Vec::from_iter(many.chunks(10).map(String::from_iter)).join("/");
    for (text, message) in [
        (
            "XA.X\ngoal: X..X",
            "X is in two parts that do not touch: at row 1, column 1 and at row 1, column 4",
        ),
        (
            "X..........\ngoal: ..........X",
            "the board has 1 rows and 11 columns, but blocks have at most 10 cells a side",
        ),
        (&many, "the board has 50 pieces, but the limit is 40"),
        ("XX./X..", "there is no goal"),
        ("X,A,\nB,,\ngoal,,\n,,\n,X,", "line 2: blank cells hide where the board ends"),
        (",X,A\n,B,\ngoal,,\n,,\n,,X", "line 2: blank cells hide where the board ends"),
        ("XX./X..\ngoal: .XX/..X", "X at row 1, column 1 has another shape in the goal"),
        ("XX./X..\ngoal: .../..Y", "the goal or a setting names Y, but no piece has that label"),
        (
            "XX./X..\ngoal: .XX/.X./...",
            "the goal has 3 rows and 3 columns, but the board has 2 and 3",
        ),
        ("XX.\nX.\n...\ngoal: .XX/.X./...", "row 2 has 2 cells, the others 3 (line 3)"),
        ("X.\ngoal: .X\nlanes: maybe", "line 4: lanes must be yes or no"),
        ("X.\ngoal: .X\nsingle: yes", "line 4: single: yes is not understood"),
        ("XAA./goal: .X../like: XA", "X and A cannot be alike"),
        ("RG./goal: RR./singles: yes", "the goal has more of R than the board has"),
        ("X.\ngoal: .X\nexit: left", "line 4: the setting \"exit: left\" does not apply"),
    ] {
        let found = read(&format!("toy: blocks\n{text}")).unwrap_err();
        assert!(found.starts_with(message), "{found}");
    }
}
