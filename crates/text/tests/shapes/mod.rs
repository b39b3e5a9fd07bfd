//! Texts of any length that repeat one part, and a search for the costliest.
#![allow(dead_code, reason = "the test and the benchmark each use a part")]

use unjam_core::Rng;
use unjam_text::LIMIT;

const BOARD: &str = "\n..B...\n..B..C\nXXB..C\n......\n..DD..\n......\n";

/// What comes first, what is repeated, and what comes last.
pub const SHAPES: [[&str; 3]; 16] = [
    ["", "[", ""],
    ["", "[[=", ""],
    ["", " /**/", BOARD],
    ["Level 1\n", " <!--", "\n"],
    ["", "---/", BOARD],
    ["", "-oooob\n", ""],
    ["", "1,,", BOARD],
    ["colours: ", "A=red,", "A=red"],
    ["{\"car\":\"A\",\"row\":3,\"col\":1}", "{}", ""],
    ["", "# Get B out by the left exit\n", BOARD],
    ["", "A long title with no end ", BOARD],
    [BOARD, ",,,,,,\n", ""],
    ["car,orientation,col,row,length\n", "# a note\n", "X,H,1,3,2"],
    ["", "60 IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM 2332\n", ""],
    ["", "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 0 ", ""],
    ["", "\n", BOARD],
];

#[rustfmt::skip]
const PARTS: &[&str] = &[
    "\n", " ", "   ", "\t", ",", ";", "|", "/", "//", "/*", "*/", "#", "# ", "\"", "'", "[", "]", "{", "}", "(", ")", "=",
    ":", "=>", "<-", "<", ">", "+", "-", "---", ".", "*", "0", "1", "12", "A", "AA", "B", "X", "x", "o", "K", "卒", "关",
    "…", "exit", "goal", "red ", "note ", "\\n", "########", "H,1,3,2", "\"car\":", "^", BOARD,
];

pub fn text([first, repeated, last]: [&str; 3], bytes: usize) -> String {
    let times = bytes.saturating_sub(first.len() + last.len()) / repeated.len().max(1);
    [first, &repeated.repeat(times), last].concat()
}

/// Three parts as above, and how often the middle one is repeated before each line ends.
pub type Mutant = ([String; 3], usize);

pub fn mutant_text(([first, repeated, last], on_a_line): &Mutant) -> String {
    let line = repeated.repeat(*on_a_line) + if *on_a_line > 1 { "\n" } else { "" };
    text([first, &line, last], LIMIT)
}

/// Climbs from each shape in turn, keeping a change when it costs more.
pub fn costliest(rounds: usize, cost: impl Fn(&str) -> f64) -> (f64, Mutant) {
    let mut rng = Rng::new(rounds as u64);
    let mut best = SHAPES.map(|shape| (0.0, (shape.map(String::from), 1)));
    for round in 0..rounds {
        let (highest, kept) = &mut best[round % SHAPES.len()];
        let mut mutant: Mutant = kept.clone();
        let part = &mut mutant.0[[0, 1, 1, 1, 2][rng.below(5)]];
        let at = part.floor_char_boundary(rng.below(part.len() + 1));
        match rng.below(5) {
            0 => part.truncate(at),
            1 => mutant.1 = 1 << rng.below(10),
            _ => part.insert_str(at, PARTS[rng.below(PARTS.len())]),
        }
        let own = cost(&mutant_text(&mutant));
        if own > *highest {
            (*highest, *kept) = (own, mutant);
        }
    }
    best.into_iter().max_by(|first, second| first.0.total_cmp(&second.0)).unwrap()
}
