//! Every format that may fit has a try at the text, and the rules of the toys judge between them.

use unjam_core::{Fault, Layout, Puzzle, Toy};

use crate::decode::{LIMIT, is_binary};
use crate::formats::goal::{self, Clues};
use crate::formats::{Attempt, blocks, letters, list, numbers, shapes, swap, tiles};
use crate::json;
use crate::lines::{Line, lines};
use crate::problem::{Misread, Problem, Warning};
use crate::prose::{self, Prose};
use crate::scan::{self, Grid};
use crate::settings::{self, Settings};

/// With this many things wrong, and more than half of its pieces, a text is in some other form.
const HOPELESS: usize = 5;

/// The largest board with a frame, notes and a page of titles stays well within these.
const MOST_ROWS: usize = 300;
const MOST_CHARACTERS: usize = 6000;
/// More blank cells or rows than this in a run tell nothing more about where a board ends.
const MOST_BLANKS: usize = 20;

/// A layout, which may still have faults, and what was assumed to get it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Understood {
    pub layout: Layout,
    pub warnings: Vec<Warning>,
}

/// An attempt, with how much is wrong with it.
struct Judged {
    attempt: Attempt,
    troubles: usize,
}

/// `given` overrides the text's own settings.
pub fn read(text: &str, given: &Settings) -> Result<Understood, Misread> {
    if is_binary(text) {
        return Err(Problem::NotText.into());
    }
    if text.len() > LIMIT {
        return Err(Problem::TooLong.into());
    }
    let lines = lines(text);
    match json::as_lines(&lines) {
        None => read_lines(lines, given),
        Some(Ok(rewritten)) => read_lines(rewritten, given),
        // Braces and a colon may be only a title's.
        Some(Err(problem)) => read_lines(lines, given).map_err(|_| problem.into()),
    }
}

/// Reads a layout and checks it. The error is the first thing wrong.
pub fn read_puzzle(text: &str, given: &Settings) -> Result<(Puzzle, Vec<Warning>), Problem> {
    let Understood { layout, warnings } = read(text, given).map_err(|misread| misread.problem)?;
    let puzzle = Puzzle::new(layout).map_err(|mut faults| Problem::Fault(faults.swap_remove(0)))?;
    Ok((puzzle, warnings))
}

fn read_lines(lines: Vec<Line>, given: &Settings) -> Result<Understood, Misread> {
    let mut lines = Vec::from_iter(lines.into_iter().flat_map(settings::unfold));
    let own = settings::take(&mut lines)?;
    check_limits(&mut lines)?;
    let stated = own.iter().fold(given.clone(), |all, stated| all.over(&stated.settings));
    let Judged { attempt: Attempt { layout, mut problems, mut warnings, .. }, troubles } =
        best(&lines, &stated)?;
    let is_drawable = layout.toy().rules().allows_size(layout.size);
    let has_cause = layout.toy() == Toy::Blocks
        || matches!(problems.first(), Some(Problem::NotUnderstood { .. }));
    if is_drawable && !has_cause && troubles >= HOPELESS && 2 * troubles > layout.pieces.len() {
        return Err(Problem::UnknownForm.into());
    }
    for stated in own.iter().filter(|_| troubles == 0) {
        // An option may have overruled it.
        let is_in_force = given.over(&stated.settings) == stated.settings.over(given);
        let unused = stated.settings.unused_by(&layout).filter(|_| is_in_force);
        problems
            .extend(unused.map(|setting| Problem::UnusedSetting { line: stated.line, setting }));
    }
    warnings.extend(given.unused_by(&layout).map(|setting| Warning::UnusedOption { setting }));
    match problems.into_iter().next() {
        None => Ok(Understood { layout, warnings }),
        Some(problem) => Err(Misread { problem, drawable: is_drawable.then(|| Box::new(layout)) }),
    }
}

/// All that follows is bounded by this check. Comments, and a spreadsheet's unused rows and columns,
/// do not count.
fn check_limits(lines: &mut Vec<Line>) -> Result<(), Problem> {
    let (mut rows, mut characters, mut blank_run) = (0, 0, 0);
    lines.retain_mut(|line| {
        let written = line.text.trim_end_matches([' ', '\t', ',', ';']).len();
        line.text.truncate(written + 4 * MOST_BLANKS);
        blank_run = if written == 0 { blank_run + 1 } else { 0 };
        if blank_run > MOST_BLANKS {
            line.text.clear();
        }
        rows += usize::from(!line.text.is_empty());
        characters += line.text.chars().count();
        blank_run <= MOST_BLANKS || !line.comment.is_empty()
    });
    if rows > MOST_ROWS || characters > MOST_CHARACTERS {
        return Err(Problem::TooMuchText { rows: MOST_ROWS, characters: MOST_CHARACTERS });
    }
    Ok(())
}

/// Blocks come last, so that a text which makes sense as another toy is always that toy.
fn best(lines: &[Line], stated: &Settings) -> Result<Judged, Problem> {
    let has_alike = stated.singles == Some(true) || !stated.like.is_empty();
    if stated.toy.map_or(has_alike, |toy| toy == Toy::Blocks) {
        return read_blocks(lines, stated).0;
    }
    let other = best_of_others(lines, stated);
    if stated.toy.is_some() || other.as_ref().is_ok_and(|judged| judged.troubles == 0) {
        return other;
    }
    let (blocks, sign) = read_blocks(lines, stated);
    let is_whole = blocks.as_ref().is_ok_and(|judged| judged.troubles == 0);
    match sign {
        Some(blocks::Sign::Sure) => blocks,
        Some(blocks::Sign::Likely) if is_whole => blocks,
        _ => other,
    }
}

/// Also gives how much the text looks like blocks.
fn read_blocks(
    lines: &[Line],
    stated: &Settings,
) -> (Result<Judged, Problem>, Option<blocks::Sign>) {
    let mut lines = lines.to_vec();
    // A goal in numbers has been taken for a setting, but here it is the second grid.
    if let Some(goal) = &stated.goal {
        let (number, text) = (stated.goal_line, format!("goal: {goal}"));
        let at = lines.iter().take_while(|line| line.number <= number).count();
        lines.insert(at, Line { number, written: "", text, comment: String::new() });
    }
    scan::part_boards(&mut lines);
    let pair = match scan::pair(&lines) {
        Ok(pair) => pair,
        Err(problem) => return (Err(problem), None),
    };
    let judged = blocks::read(&pair, stated).map(|mut attempt| {
        let mistyped = pair.start.prose.iter().find(|prose| prose.is_mistyped_setting());
        attempt.problems.splice(..0, mistyped.map(Prose::not_understood));
        attempt.warnings.extend(pair.doubtful_title.as_ref().map(Prose::skipped));
        attempt.warnings.extend(pair.untitled_goal.map(|line| Warning::SecondBoardAsGoal { line }));
        heeding(counted(attempt), &[pair.start.prose.clone(), Prose::comments(&lines)].concat())
    });
    (judged, blocks::sign(&pair))
}

/// Tiles come after the toys whose pieces have labels.
fn best_of_others(lines: &[Line], stated: &Settings) -> Result<Judged, Problem> {
    let comments = Prose::comments(lines);
    let labelled = match stated.toy {
        Some(Toy::Tiles) => Err(Problem::Empty),
        Some(_) => {
            return read_labelled(lines, stated, &comments);
        }
        None => read_labelled(lines, stated, &comments),
    };
    let is_settled = match &labelled {
        Ok(judged) => judged.troubles == 0,
        Err(problem) => matches!(problem, Problem::MissingColumn { .. } | Problem::BadField { .. }),
    };
    if is_settled {
        return labelled;
    }
    let spellings = tiles::spellings(lines);
    let readings =
        spellings.iter().flat_map(|lines| tiles::read(lines, stated, stated.toy.is_some()));
    let judged = readings.map(|reading| reading.map(|(attempt, prose)| (counted(attempt), prose)));
    // A refusal that names its cause counts for a few faults.
    let cost = |reading: &Result<(Judged, _), _>| match reading {
        Ok((judged, _)) => judged.troubles,
        Err(Problem::UnknownForm) => usize::MAX,
        Err(Problem::CountsFromZero { .. } | Problem::ParkingOffCorner { .. }) => 1,
        Err(_) => HOPELESS - 1,
    };
    match judged.min_by_key(cost) {
        Some(reading) => {
            reading.map(|(judged, prose)| heeding(judged, &[prose, comments].concat()))
        }
        None => labelled,
    }
}

/// The toys whose pieces may cover several cells, or be alike.
fn read_labelled(lines: &[Line], stated: &Settings, comments: &[Prose]) -> Result<Judged, Problem> {
    if let Some((titles, attempt)) = list::read(lines, stated)? {
        let titles = titles.iter().map(|line| Prose::new(line, line.text.clone()));
        let prose: Vec<Prose> = titles.chain(comments.iter().cloned()).collect();
        let judged = judge(attempt, &Clues::new(stated, None, &prose));
        return Ok(heeding(judged, &prose));
    }
    let grids = scan::grids(lines, stated.size)?;
    let mut all: Vec<(Judged, &Grid)> = Vec::new();
    for grid in &grids {
        let clues = Clues::new(stated, Some(grid), grid.prose.iter().chain(comments));
        all.extend(read_grid(grid, &clues).into_iter().map(|judged| (judged, grid)));
    }
    // The first with the least wrong. Another that is as sound, but is another puzzle, is a warning.
    all.sort_by_key(|(judged, _)| judged.troubles);
    let (mut chosen, grid) = all.remove(0);
    let essence = |Judged { attempt: Attempt { layout, .. }, .. }: &Judged| {
        let pieces: Vec<_> =
            layout.pieces.iter().map(|piece| (piece.rect, piece.target())).collect();
        (layout.toy(), layout.size, layout.exit(), pieces)
    };
    if all.iter().any(|(other, _)| other.troubles == 0 && essence(other) != essence(&chosen)) {
        chosen.attempt.warnings.push(Warning::TwoReadings { size: chosen.attempt.layout.size });
    }
    chosen.attempt.marks.clone_from(&grid.marks);
    Ok(heeding(chosen, &[&grid.prose, comments].concat()))
}

/// Adds the warnings about what was skipped. On a faulty board, a skipped row is the likely cause.
fn heeding(mut judged: Judged, prose: &[Prose]) -> Judged {
    let Attempt { layout, marks, problems, warnings, .. } = &mut judged.attempt;
    if judged.troubles == 0 {
        warnings.extend(prose::warnings(prose, layout, marks));
    } else if let Some(lost) =
        prose.iter().find(|prose| prose.holds_cells(marks, layout.size.cols as usize - 1))
    {
        problems.insert(0, lost.not_understood());
    }
    judged
}

fn read_grid(grid: &Grid, clues: &Clues) -> Vec<Judged> {
    let toys = match clues.stated.toy {
        Some(toy) => vec![toy],
        None if swap::is_recognised(grid) => vec![Toy::Swap],
        None if letters::is_klotski(grid) => vec![Toy::Klotski, Toy::Cars],
        None => vec![Toy::Cars],
    };
    let judged = |attempts: Vec<Attempt>| {
        Vec::from_iter(attempts.into_iter().map(|attempt| judge(attempt, clues)))
    };
    let read_as = |toy: Toy| match toy {
        _ if !toy.rules().allows_size(grid.size) => judged(vec![Attempt::new(toy, grid.size)]),
        Toy::Tiles | Toy::Blocks => Vec::new(),
        Toy::Swap => judged(vec![swap::read(grid)]),
        Toy::Cars => {
            judged(numbers::read(grid, clues).into_iter().chain(letters::read(grid, toy)).collect())
        }
        Toy::Klotski => {
            let mut all = judged(letters::read(grid, toy));
            if all.iter().all(|labelled| labelled.troubles > 0) {
                all.extend(judged(shapes::read(grid)));
            }
            all
        }
    };
    toys.into_iter().flat_map(read_as).collect()
}

fn judge(mut attempt: Attempt, clues: &Clues) -> Judged {
    let (toy, size) = (attempt.layout.toy(), attempt.layout.size);
    if !toy.rules().allows_size(size) {
        attempt.problems = vec![Problem::Fault(Fault::Size { toy, size })];
        return Judged { attempt, troubles: usize::MAX };
    }
    goal::settle(&mut attempt, clues);
    counted(attempt)
}

fn counted(attempt: Attempt) -> Judged {
    let faults = Puzzle::new(attempt.layout.clone()).err().map_or(0, |faults| faults.len());
    Judged { troubles: attempt.problems.len() + faults, attempt }
}
