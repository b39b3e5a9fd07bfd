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
fn every_character_but_a_dot_and_a_hash_is_a_label() {
    let layout = read("toy: blocks\nxx0,\n*#0,\n*-o.\ngoal: ..../..../..xx").unwrap();
    let labels =
        String::from_iter(layout.indices_of(Kind::Block).map(|index| &*layout.pieces[index].label));
    assert_eq!((&*labels, layout.indices_of(Kind::Wall).count()), ("x0,*-o", 1));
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
        ("XX./X..\ngoal: .XX/..X", "X at row 1, column 1 has another shape in the goal"),
        ("XX./X..\ngoal: .../..Y", "the target is to be Y, but no piece has that label"),
        (
            "XX./X..\ngoal: .XX/.X./...",
            "the goal has 3 rows and 3 columns, but the board has 2 and 3",
        ),
        ("XX.\nX.\n...\ngoal: .XX/.X./...", "row 2 has 2 cells, the others 3 (line 3)"),
        ("X.\ngoal: .X\nlanes: maybe", "line 4: lanes must be yes or no"),
        ("X.\ngoal: .X\nexit: left", "line 4: the setting \"exit: left\" does not apply"),
    ] {
        let found = read(&format!("toy: blocks\n{text}")).unwrap_err();
        assert!(found.starts_with(message), "{found}");
    }
}
