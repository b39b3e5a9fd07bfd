//! `unjam solve`.

use std::io::{self, BufWriter, ErrorKind, Write};
use std::time::Instant;

use unjam_core::{Plain, Solver};
use unjam_text::Problem;
use unjam_text::{self as text, Report, SolveRequest, Status};

use crate::input::Input;
use crate::options::Solve;
use crate::progress::Progress;
use crate::{each_line, output};

/// A line that outgrows either of these beside other lines is begun again alone. It then has the whole
/// budget, and every core.
const BYTES_BESIDE_OTHERS: usize = 32_000_000;
const POSITIONS_BESIDE_OTHERS: usize = 100_000_000;

thread_local! {
    static SOLVER: Solver = Solver::default();
}

enum Answer {
    Report(Box<Report>),
    /// A line that is only a comment has none.
    Nothing,
    /// The text is yet to be solved.
    Later(String),
}

pub fn run(options: &'static Solve, worst: &mut Status) -> io::Result<()> {
    let (mut out, mut progress) = (BufWriter::new(io::stdout().lock()), Progress::new());
    let mut print = |(line, mut answer): (Option<usize>, Answer)| {
        if let Answer::Later(text) = answer {
            answer = solve(text, options, line, |request| {
                progress.searching(line, request.states());
                true
            });
        }
        let Answer::Report(report) = answer else { return Ok(()) };
        *worst = (*worst).max(report.status());
        progress.between_puzzles(line);
        output::print(&mut out, &report, options, line)?;
        out.flush()
    };
    let later = move |text: io::Result<String>| match text {
        Ok(text) => Answer::Later(text),
        Err(error) => Answer::Report(Box::new(Report::Invalid(unreadable(options, &error)))),
    };
    let lines = match Input::open(options.file.as_deref()) {
        Ok(input) if options.each_line => input.puzzle_lines(),
        input => return print((None, later(input.and_then(Input::whole)))),
    };
    let threads = rayon::current_num_threads();
    if threads == 1 {
        return lines.map(|(line, text)| (Some(line), later(text))).try_for_each(print);
    }
    let most_bytes = BYTES_BESIDE_OTHERS.min(options.search().budget / 2 / threads);
    let is_small = move |request: &SolveRequest| {
        request.memory() <= most_bytes && request.states() <= POSITIONS_BESIDE_OTHERS
    };
    let beside_others = move |line, text| match later(text) {
        Answer::Later(text) => (Some(line), solve(text, options, Some(line), is_small)),
        answer => (Some(line), answer),
    };
    each_line::in_order(lines, beside_others).try_for_each(print)
}

/// `goes_on` is asked after each slice of the work.
fn solve(
    text: String,
    options: &Solve,
    line: Option<usize>,
    mut goes_on: impl FnMut(&SolveRequest) -> bool,
) -> Answer {
    let start = Instant::now();
    let (puzzle, warnings) = match text::read_puzzle(&text, &options.settings()) {
        Ok(read) => read,
        Err(Problem::Empty) if line.is_some() && text.contains(['#', '/', '<']) => {
            return Answer::Nothing;
        }
        Err(problem) => return Answer::Report(Box::new(problem.into())),
    };
    let request =
        SOLVER.with(|solver| SolveRequest::new(puzzle, warnings, options.search(), solver));
    let mut request = request.with_suspects(!options.quiet);
    loop {
        match request.advance() {
            Some(report) => return Answer::Report(Box::new(report)),
            None if options.time_limit.is_some_and(|limit| start.elapsed() >= limit) => {
                return Answer::Report(Box::new(request.stop()));
            }
            None if goes_on(&request) => {}
            None => return Answer::Later(text),
        }
    }
}

fn unreadable(options: &Solve, error: &io::Error) -> String {
    match &options.file {
        _ if error.kind() == ErrorKind::FileTooLarge => error.to_string(),
        Some(path) => format!("cannot read {}: {error}", Plain(&path.to_string_lossy())),
        None => format!("cannot read the input: {error}"),
    }
}
