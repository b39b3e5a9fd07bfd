//! `unjam solve`.

use std::io::{self, BufWriter, ErrorKind, Write};
use std::time::Instant;

use unjam_core::{Plain, Solver};
use unjam_text::Problem;
use unjam_text::{self as text, Report, SolveRequest, Status};

use crate::input::Input;
use crate::options::Solve;
use crate::output;
use crate::progress::Progress;

pub fn run(options: &Solve, worst: &mut Status) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let (solver, mut progress) = (Solver::default(), Progress::new());
    let mut answer = |text: io::Result<String>, line: Option<usize>| {
        let report = match text {
            Ok(text) => solve(&text, options, &solver, &mut progress, line),
            Err(error) => Some(Report::Invalid(unreadable(options, &error))),
        };
        let Some(report) = report else { return Ok(()) };
        *worst = (*worst).max(report.status());
        progress.between_puzzles(line);
        output::print(&mut out, &report, options, line)?;
        out.flush()
    };
    match Input::open(options.file.as_deref()) {
        Err(error) => answer(Err(error), None),
        Ok(input) if options.each_line => {
            input.puzzle_lines().try_for_each(|(line, text)| answer(text, Some(line)))
        }
        Ok(input) => answer(input.whole(), None),
    }
}

/// `None` for a line that is only a comment.
fn solve(
    text: &str,
    options: &Solve,
    solver: &Solver,
    progress: &mut Progress,
    line: Option<usize>,
) -> Option<Report> {
    let start = Instant::now();
    let (puzzle, warnings) = match text::read_puzzle(text, &options.settings()) {
        Ok(read) => read,
        Err(Problem::Empty) if line.is_some() && text.contains(['#', '/', '<']) => return None,
        Err(problem) => return Some(problem.into()),
    };
    let mut request =
        SolveRequest::new(puzzle, warnings, options.search(), solver).with_suspects(!options.quiet);
    loop {
        match request.advance() {
            Some(report) => return Some(report),
            None if options.time_limit.is_some_and(|limit| start.elapsed() >= limit) => {
                return Some(request.stop());
            }
            None => progress.searching(line, request.states()),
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
