//! Times text to JSON for each of `boards.tsv`, and prints one tab-separated row for each.
//! `scripts/bench` times the same boards in a browser, and so needs the figures as plain rows.

use std::time::{Duration, Instant};

use unjam_core::text::{self, Settings};
use unjam_core::{Count, Report, Search};

const TIME_FOR_EACH: Duration = Duration::from_secs(1);
const FEWEST_RUNS: usize = 3;

/// The positions seen and the bytes held for them.
fn solve(text: &str) -> (usize, usize) {
    let puzzle = text::read_puzzle(text, &Settings::default()).expect("a valid board");
    let mut search = Search::new(&puzzle, &puzzle.start(), Count::Moves, 1 << 30);
    let outcome = std::iter::repeat_with(|| search.advance()).flatten().next().expect("an end");
    std::hint::black_box(Report::Searched { puzzle, outcome, states: search.states() }.to_json());
    (search.states(), search.memory())
}

fn main() {
    println!("board\tpositions\tms\tbytes");
    for (name, text) in include_str!("boards.tsv").lines().filter_map(|row| row.split_once('\t')) {
        let (positions, bytes) = solve(text);
        let (start, mut times) = (Instant::now(), Vec::new());
        while times.len() < FEWEST_RUNS || start.elapsed() < TIME_FOR_EACH {
            let run = Instant::now();
            solve(text);
            times.push(run.elapsed());
        }
        times.sort();
        println!("{name}\t{positions}\t{:.3}\t{bytes}", times[times.len() / 2].as_secs_f64() * 1e3);
    }
}
