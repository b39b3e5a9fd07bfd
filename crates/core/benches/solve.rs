//! Times text to JSON for the named boards of `boards.tsv`, or all, and prints a tab-separated row
//! for each. `scripts/bench` takes turns between this and a browser, so it needs plain rows.

use std::time::{Duration, Instant};

use unjam_core::{Count, Solver};
use unjam_text::Report;
use unjam_text::{self as text, Settings};

const TIME_FOR_EACH: Duration = Duration::from_millis(300);

/// The positions seen and the most bytes held for them.
fn solve(text: &str) -> (usize, usize) {
    let (puzzle, warnings) = text::read_puzzle(text, &Settings::default()).expect("a valid board");
    let mut search = Solver::default().search(&puzzle, &puzzle.start(), Count::Moves, 1 << 30);
    let mut peak = 0;
    let outcome = loop {
        let outcome = search.advance();
        peak = peak.max(search.memory());
        if let Some(outcome) = outcome {
            break outcome;
        }
    };
    let report = Report::Searched {
        puzzle,
        outcome,
        states: search.states(),
        suspects: Vec::new(),
        warnings,
        is_out_of_time: false,
    };
    std::hint::black_box(serde_json::to_string(&report.fields()).expect("plain data"));
    (search.states(), peak)
}

fn main() {
    println!("board\tpositions\tms\tbytes");
    let names: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    let boards = include_str!("boards.tsv").lines().filter_map(|row| row.split_once('\t'));
    for (name, text) in
        boards.filter(|(name, _)| names.is_empty() || names.iter().any(|wanted| wanted == name))
    {
        let (start, mut runs, mut positions, mut bytes) = (Instant::now(), 0, 0, 0);
        while start.elapsed() < TIME_FOR_EACH {
            (positions, bytes) = solve(text);
            runs += 1;
        }
        // The mean, since the browser's clock is too coarse to give anything else to compare with.
        let mean = start.elapsed() / runs;
        println!("{name}\t{positions}\t{:.3}\t{bytes}", mean.as_secs_f64() * 1e3);
    }
}
