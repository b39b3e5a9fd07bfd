//! Prints a report in the chosen form.

use std::io::{self, Write};

use unjam_core::{Count, Direction, Kind, Outcome, Plain, Puzzle, Region, Repair, Step, Suspect};
use unjam_text::{self as text, Report, Status};

use crate::json;
use crate::options::Solve;

const SUSPECTS_IN_WORDS: usize = 3;

pub fn print(
    out: &mut impl Write,
    report: &Report,
    options: &Solve,
    line: Option<usize>,
) -> io::Result<()> {
    for warning in report.warnings() {
        let prefix = line.map(|line| format!("line {line}: ")).unwrap_or_default();
        let _ = writeln!(io::stderr(), "unjam: warning: {prefix}{warning}");
    }
    if options.json {
        return json::write_line(out, &report.fields());
    }
    let (puzzle, steps) = match report.solution() {
        Ok(solution) => solution,
        Err(message) => {
            let message = match report {
                Report::Searched { puzzle, .. } => {
                    format!("{message}; tried with {}", text::goal_in_words(puzzle.layout()))
                }
                Report::Invalid(_) => message,
            };
            print_failure(out, report.status(), &message, options, line)?;
            if line.is_none() && !options.quiet {
                print_board_as_read(out, report)?;
                print_suspects(out, report)?;
            }
            return Ok(());
        }
    };
    let (moves, cells) = (steps.len(), Step::cells(steps));
    if options.quiet {
        return writeln!(out, "{}", if options.count == Count::Moves { moves } else { cells });
    }
    let mut summary = match moves {
        0 => "Already solved: 0 moves".to_owned(),
        _ => format!("Solved in {} ({})", counted(moves, "move"), counted(cells, "cell")),
    };
    summary += &format!(", with {}", text::goal_in_words(puzzle.layout()));
    if report.is_unproven() {
        summary += ", not proven shortest";
    }
    let mut position = puzzle.start();
    let mut pictures = steps.iter().map(|step| {
        position.make(step);
        text::picture(puzzle, &position)
    });
    if line.is_some() {
        write!(out, "{summary}")?;
        for (index, step) in steps.iter().enumerate() {
            write!(out, "{} {}", if index == 0 { ':' } else { ';' }, in_words(puzzle, step))?;
            if options.boards {
                write!(out, " [{}]", pictures.next().unwrap_or_default().join("/"))?;
            }
        }
        return writeln!(out);
    }
    writeln!(out, "{summary}.")?;
    if options.boards {
        writeln!(out, "\n{}\n", text::picture(puzzle, &puzzle.start()).join("\n"))?;
    }
    for (number, step) in (1..).zip(steps) {
        writeln!(out, "{number}. {}", in_words(puzzle, step))?;
        if options.boards {
            writeln!(out, "{}\n", pictures.next().unwrap_or_default().join("\n"))?;
        }
    }
    Ok(())
}

/// Standard output keeps one result a line; on its own, an error goes to standard error.
fn print_failure(
    out: &mut impl Write,
    status: Status,
    message: &str,
    options: &Solve,
    line: Option<usize>,
) -> io::Result<()> {
    let word = status.name();
    // Each line is read as a text of its own, so its messages all speak of line 1.
    let message = match line {
        Some(line) => message.replacen("line 1", &format!("line {line}"), 1),
        None => message.to_owned(),
    };
    match (line, status) {
        (Some(_), _) | (None, Status::Unsolvable) if !options.quiet => {
            writeln!(out, "{word}: {message}")
        }
        (_, Status::Unsolvable) => writeln!(out, "{word}"),
        (Some(line), _) => {
            let prefix = format!("line {line}: ");
            let _ =
                writeln!(io::stderr(), "unjam: {prefix}{}", message.trim_start_matches(&prefix));
            writeln!(out, "{word}")
        }
        (None, _) => writeln!(io::stderr(), "unjam: {message}"),
    }
}

/// A board with no solution may have been misread.
fn print_board_as_read(out: &mut impl Write, report: &Report) -> io::Result<()> {
    let Report::Searched { puzzle, outcome: Outcome::Unsolvable, .. } = report else {
        return Ok(());
    };
    writeln!(out, "The board was read as:")?;
    let written = text::write(puzzle.layout()).text();
    written.lines().try_for_each(|line| writeln!(out, "  {line}"))
}

fn print_suspects(out: &mut impl Write, report: &Report) -> io::Result<()> {
    let Report::Searched { puzzle, suspects, .. } = report else { return Ok(()) };
    for &Suspect { piece, repair, moves } in suspects.iter().take(SUSPECTS_IN_WORDS) {
        let piece = &puzzle.layout().pieces[piece];
        let change = match repair {
            Repair::Redraw(region @ Region { rect, .. }) if region.is_rectangle() => {
                format!("ran from {} to {}", rect.origin(), rect.last())
            }
            Repair::Redraw(region) => format!(
                "covered {}",
                Vec::from_iter(region.cells().map(|cell| cell.to_string())).join("; ")
            ),
            Repair::Remove => "were not there".into(),
            Repair::Aim(exit) => format!("had to leave by the {}", exit.side.side_name()),
        };
        let (label, moves) = (Plain(&piece.label), counted(moves, "move"));
        writeln!(out, "If {label} at {} {change}, it would take {moves}.", piece.region().first())?;
    }
    Ok(())
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn in_words(puzzle: &Puzzle, step: &Step) -> String {
    let layout = puzzle.layout();
    let noun = match layout.kind(step.piece) {
        Some(Kind::Car) => "Car",
        Some(Kind::Truck) => "Truck",
        Some(Kind::Card) => "Card",
        Some(Kind::Soldier) => "Soldier",
        Some(Kind::General) => "General",
        Some(Kind::Tile) => "Tile",
        Some(Kind::Big | Kind::Block | Kind::Wall) | None => "Piece",
    };
    let mut legs: Vec<String> = step
        .legs()
        .map(|(direction, cells)| format!("{} {cells}", direction_word(direction)))
        .collect();
    let drives = matches!(layout.kind(step.piece), Some(Kind::Car | Kind::Truck));
    if drives && puzzle.goes_out(step) {
        legs.push("out through the exit".to_owned());
    }
    let label = Plain(&layout.pieces[step.piece].label);
    format!("{noun} {label} at {}: {}", puzzle.first_cell(step), legs.join(", then "))
}

fn direction_word(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "up",
        Direction::Right => "right",
        Direction::Down => "down",
        Direction::Left => "left",
    }
}
