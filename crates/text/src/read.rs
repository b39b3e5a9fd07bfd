//! Every format that may fit has a try at the text, and the rules of the toys judge between them.

use unjam_core::{Fault, Layout, Puzzle, Toy};

use crate::attempt::Attempt;
use crate::error::{Misread, Problem, Warning};
use crate::goal::{self, Clues};
use crate::grid::{self, Grid};
use crate::remarks::Remark;
use crate::settings::{self, Settings};
use crate::tidy::Line;
use crate::{letters, list, numbers, objects, shapes, swap, tidy, tiles};

/// The longest text of one puzzle, in bytes.
pub const LIMIT: usize = 64 * 1024;
/// With this many things wrong, and more than half of its pieces, a text is in some other form.
const HOPELESS: usize = 5;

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

/// Whether it comes from a picture, or some other file that is no text.
pub fn is_binary(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(1024)];
    start.contains('\0') || start.starts_with("%PDF")
}

/// `given` overrides the text's own settings.
pub fn read(text: &str, given: &Settings) -> Result<Understood, Misread> {
    if is_binary(text) {
        return Err(Problem::NotText.into());
    }
    if text.len() > LIMIT {
        return Err(Problem::TooLong.into());
    }
    // Tiles come last, so that a text which makes sense as another toy is always that toy.
    let labelled = read_labelled(tidy::lines(text), given);
    let is_list = |misread: &Misread| {
        matches!(misread.problem, Problem::MissingColumn { .. } | Problem::BadField { .. })
    };
    if is_sound(&labelled) || labelled.as_ref().is_err_and(is_list) {
        return labelled;
    }
    let mut lines = tidy::lines(text);
    let Ok(stated) = settings::take(&mut lines).map(|own| given.over(&own)) else {
        return labelled;
    };
    let numbered = || choose(vec![counted(tiles::read(&lines, &stated)?)]);
    match stated.toy {
        Some(Toy::Tiles) => numbered(),
        None if tiles::is_likely(&lines) => numbered(),
        None => Some(numbered()).filter(is_sound).unwrap_or(labelled),
        Some(Toy::Cars | Toy::Swap | Toy::Klotski) => labelled,
    }
}

fn is_sound(read: &Result<Understood, Misread>) -> bool {
    read.as_ref().is_ok_and(|read| Puzzle::new(read.layout.clone()).is_ok())
}

/// The toys whose pieces may cover several cells, or be alike.
fn read_labelled(lines: Vec<Line>, given: &Settings) -> Result<Understood, Misread> {
    let mut lines = objects::as_list(lines)?;
    let stated = given.over(&settings::take(&mut lines)?);
    let as_remark = |line: usize, text: &String| Remark { line, text: text.clone() };
    let commented = lines.iter().filter(|line| !line.comment.is_empty());
    let mut remarks: Vec<Remark> =
        commented.map(|line| as_remark(line.number, &line.comment)).collect();

    let mut judged = Vec::new();
    if let Some((titles, attempt)) = list::read(&lines, &stated)? {
        remarks.extend(titles.iter().map(|line| as_remark(line.number, &line.text)));
        let clues = Clues {
            stated: &stated,
            pointer: None,
            remarks: remarks.iter().collect(),
            is_database: false,
        };
        judged.push(judge(attempt, &clues));
    } else {
        for grid in grid::find(&lines, &stated)? {
            let remarks = remarks.iter().chain(&grid.remarks).collect();
            let is_database = grid.marks.contains(&'o') && grid.marks.contains(&'A');
            judged.extend(read_grid(
                &grid,
                &Clues { stated: &stated, pointer: grid.pointer, remarks, is_database },
            ));
        }
    }
    choose(judged)
}

/// Reads a layout and checks it. The error is the first thing wrong.
pub fn read_puzzle(text: &str, given: &Settings) -> Result<(Puzzle, Vec<Warning>), Problem> {
    let Understood { layout, warnings } = read(text, given).map_err(|misread| misread.problem)?;
    let puzzle = Puzzle::new(layout).map_err(|mut faults| Problem::Fault(faults.swap_remove(0)))?;
    Ok((puzzle, warnings))
}

fn read_grid(grid: &Grid, clues: &Clues) -> Vec<Judged> {
    let toys = match clues.stated.toy {
        Some(toy) => vec![toy],
        None if swap::is_recognised(grid) => vec![Toy::Swap],
        None if letters::is_klotski(grid) => vec![Toy::Klotski, Toy::Cars],
        None => vec![Toy::Cars],
    };
    let mut judged: Vec<Judged> = Vec::new();
    for toy in toys {
        let attempts = match toy {
            _ if !toy.rules().allows_size(grid.size) => vec![Attempt::new(toy, grid.size)],
            Toy::Tiles => vec![Attempt::new(toy, grid.size)],
            Toy::Swap => vec![swap::read(grid)],
            Toy::Cars => {
                numbers::read(grid, clues).into_iter().chain(letters::read(grid, toy)).collect()
            }
            Toy::Klotski => {
                let labelled = letters::read(grid, toy);
                let is_sound = |attempt: &Attempt| judge(attempt.clone(), clues).troubles == 0;
                let by_shape =
                    if labelled.iter().any(is_sound) { Vec::new() } else { shapes::read(grid) };
                labelled.into_iter().chain(by_shape).collect()
            }
        };
        judged.extend(attempts.into_iter().map(|attempt| judge(attempt, clues)));
    }
    judged
}

fn judge(mut attempt: Attempt, clues: &Clues) -> Judged {
    let Layout { toy, size, .. } = attempt.layout;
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

/// The first with the least wrong. Another that is as sound, but is another puzzle, is a warning.
fn choose(mut judged: Vec<Judged>) -> Result<Understood, Misread> {
    judged.sort_by_key(|judged| judged.troubles);
    let Judged { attempt: Attempt { layout, problems, mut warnings, .. }, troubles } =
        judged.remove(0);
    let essence = |layout: &Layout| {
        let pieces: Vec<_> = layout.pieces.iter().map(|piece| (piece.rect, piece.target)).collect();
        (layout.toy, layout.size, layout.exit, pieces)
    };
    let is_rival =
        |other: &&Judged| other.troubles == 0 && essence(&other.attempt.layout) != essence(&layout);
    if judged.iter().any(|other| is_rival(&other)) {
        warnings.push(Warning::TwoReadings { size: layout.size });
    }
    let is_drawable = layout.toy.rules().allows_size(layout.size);
    if is_drawable && troubles >= HOPELESS && 2 * troubles > layout.pieces.len() {
        return Err(Problem::UnknownForm.into());
    }
    match problems.into_iter().next() {
        None => Ok(Understood { layout, warnings }),
        Some(problem) => Err(Misread { problem, drawable: is_drawable.then(|| Box::new(layout)) }),
    }
}
