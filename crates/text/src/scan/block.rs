//! Gives every row its part: in the board, around it, or a title above it. A row that has none is a
//! problem, so that no row of a board is ever skipped.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use unjam_core::{Size, Toy};

use super::cuts::Cut;
use super::frame;
use super::rows::{ROWLIKE, Row};
use crate::marks::{self, BLANK, SPACE, are_headings};
use crate::problem::Problem;

/// Cells whose likeness is below this percentage read as words.
const WORDLIKE: usize = 35;
const MOST_WIDTHS: usize = 3;
const MOST_TITLES_THAT_FIT: usize = 4;

/// The rows of one possible board, by their places among all rows.
pub type Block = Vec<(usize, Cut)>;

/// Each way to find a board, the likeliest first. The error is that of the likeliest width.
pub fn blocks(rows: &[Row]) -> Result<Vec<Block>, Problem> {
    let mut results = widths(rows).into_iter().map(|width| blocks_of_width(rows, width));
    let mut blocks = results.next().unwrap_or(Err(Problem::Empty))?;
    blocks.extend(results.flatten().flatten());
    Ok(blocks)
}

pub fn is_usual_size(rows: usize, cols: usize) -> bool {
    let size = Size::new(rows as i32, cols as i32);
    rows == cols || Toy::ALL.iter().any(|toy| toy.rules().usual_size() == size)
}

/// A row that is not decoration, with its cells if it has the board's width.
struct Entry<'a> {
    index: usize,
    row: &'a Row<'a>,
    cut: Option<&'a Cut>,
    /// This is the likeness of that cut.
    likeness: usize,
}

impl Entry<'_> {
    fn is_rowlike(&self) -> bool {
        self.likeness >= ROWLIKE
    }

    fn is_title(&self) -> bool {
        self.cut.is_some() && self.likeness < WORDLIKE
    }
}

/// How much like a row of a board a cut is, beside the rows above and below it.
fn likeness(rows: &[Row], index: usize, cut: &Cut) -> usize {
    let has_cells = |row: &&Row| !row.cuts.is_empty();
    let above = rows[..index].iter().rev().take(2).find(has_cells);
    let below = rows[index + 1..].iter().take(2).find(has_cells);
    let beside = above.into_iter().chain(below).flat_map(|row| &row.cuts).map(|cut| &cut.marks[..]);
    let is_too_wide = cut.marks.len() > 2 * marks::WIDEST_BOARD && cut.marks.last() != Some(&BLANK);
    if is_too_wide || are_headings(&cut.marks) {
        0
    } else {
        marks::likeness(&cut.marks, &Vec::from_iter(beside))
    }
}

/// Those that most rows can have. Cells that read as a row count for more, as does a plainest cut.
fn widths(rows: &[Row]) -> Vec<usize> {
    let mut votes: BTreeMap<usize, usize> = BTreeMap::new();
    let is_rule = |row: &Row| frame::repeated_mark(&row.spelling).is_some_and(|mark| mark != '*');
    for (index, row) in rows.iter().enumerate().filter(|(_, row)| !is_rule(row)) {
        for (rank, cut) in row.cuts.iter().enumerate() {
            let width = cut.marks.len();
            let is_first = row.cuts[..rank].iter().all(|earlier| earlier.marks.len() != width);
            if width > 0 && is_first && !cut.has_only_spacing() {
                let weight = if likeness(rows, index, cut) >= ROWLIKE { 8 } else { 3 };
                *votes.entry(width).or_default() += weight + usize::from(rank == 0);
            }
        }
    }
    let most = votes.values().copied().max().unwrap_or_default();
    let mut widths: Vec<usize> =
        votes.keys().copied().filter(|width| 3 * votes[width] >= 2 * most).collect();
    widths.sort_by_key(|&width| Reverse((votes[&width], width)));
    widths.truncate(MOST_WIDTHS);
    widths
}

/// Beside a board of a usual size, only a row that is about as wide is in doubt.
fn is_nearly_a_row(rows: &[Row], index: usize, width: usize, is_board_usual: bool) -> bool {
    rows[index].cuts.iter().any(|cut| {
        let length = cut.marks.len();
        let is_near = length > 1 && length.abs_diff(width) <= 1 || !is_board_usual && length >= 3;
        is_near && !cut.marks.contains(&SPACE) && likeness(rows, index, cut) >= ROWLIKE
    })
}

/// Leaves out rules, signs, headings and comments.
fn entries<'a>(rows: &'a [Row], width: usize) -> Vec<Entry<'a>> {
    let fits = |row: &'a Row| row.cuts.iter().filter(move |cut| cut.marks.len() == width);
    let mixed = rows.iter().filter(|row| frame::repeated_mark(&row.spelling).is_none());
    let written: Vec<&Cut> = mixed
        .filter_map(|row| fits(row).next())
        .filter(|cut| !marks::is_blank(&cut.marks))
        .collect();
    let has = |test: &dyn Fn(char) -> bool| {
        written.iter().any(|cut| cut.marks.iter().any(|&mark| test(mark)))
    };
    // Blanks and spaces are cells only where nothing else marks an empty cell.
    let is_empty_marked = has(&|mark| marks::is_empty(mark) && mark != BLANK && mark != SPACE);
    let shows_empties = has(&|mark| marks::is_empty(mark) || mark == 'o');
    let takes_blanks = !is_empty_marked && written.iter().any(|cut| cut.is_delimited);
    let touch = |cut: &Cut| cut.spans.windows(2).any(|pair| pair[0].end == pair[1].start);
    let is_spaced = !written.is_empty() && !written.iter().any(|cut| touch(cut));

    let entry = |(index, row): (usize, &'a Row<'a>)| {
        let plainest = &row.cuts.first()?.marks;
        let cut = fits(row).find(|cut| !(is_empty_marked && cut.marks.contains(&SPACE)));
        let likeness = cut.map_or(0, |cut| likeness(rows, index, cut));
        let is_decoration = match (cut, frame::repeated_mark(&row.spelling)) {
            (Some(_), _) if width == 1 => false,
            _ if frame::sign(&row.spelling, true).is_some() => true,
            (Some(_), Some('#')) => false,
            (Some(_), Some('*')) => width > 5 && !has(&|mark| mark == '*'),
            (Some(cut), Some(rule)) => {
                shows_empties && !has(&|mark| mark == rule) || touch(cut) && is_spaced
            }
            (None, Some(rule)) => rule != '*' || plainest.len() > 5,
            (Some(cut), None) if marks::is_blank(&cut.marks) => !takes_blanks,
            (Some(_), None) => row.spelling.starts_with('#') && likeness < 50,
            (None, None) if row.spelling.trim_start().starts_with('#') => {
                !is_nearly_a_row(rows, index, width, true)
            }
            (None, None) => row.is_blank() || are_headings(plainest),
        };
        (!is_decoration).then_some(Entry { index, row, cut, likeness })
    };
    rows.iter().enumerate().filter_map(entry).collect()
}

fn blocks_of_width(rows: &[Row], width: usize) -> Result<Vec<Block>, Problem> {
    let entries = entries(rows, width);
    let runs = entries.chunk_by(|first, second| first.cut.is_some() && second.cut.is_some());
    let Some(longest) = runs.filter(|run| run[0].cut.is_some()).max_by_key(|run| run.len()) else {
        return Err(if entries.is_empty() { Problem::Empty } else { Problem::UnknownForm });
    };
    let heights = [
        longest.len(),
        longest.iter().filter(|entry| entry.is_rowlike()).count(),
        longest.len() - usize::from(!longest[0].is_rowlike()),
    ];
    let is_usual = heights.into_iter().any(|height| is_usual_size(height, width));
    let is_outside =
        |entry: &Entry| entry.cut.is_none() && !is_nearly_a_row(rows, entry.index, width, is_usual);
    let middle = entries.partition_point(|entry| entry.index < longest[0].index);
    let start = entries[..middle].iter().rposition(is_outside).map_or(0, |title| title + 1);
    let end = entries[middle..].iter().position(is_outside).map_or(entries.len(), |at| middle + at);
    let board = &entries[start..end];
    if board.len() < 2 || board.len() < 4 && !board.iter().any(Entry::is_rowlike) {
        return Err(Problem::UnknownForm);
    }
    check_one_board(board, width)?;
    let starts = starts(board, width);
    let titles = starts[starts.len() - 1];
    if let Some(index) = board.iter().position(|entry| entry.cut.is_none()) {
        let Row { line, cuts, .. } = board[index].row;
        let (row, cells) = (index.saturating_sub(titles) + 1, cuts[0].marks.len());
        return Err(Problem::UnevenRow { line: line.number, row, cells, expected: width });
    }
    let last = &board[board.len() - 1];
    let ends_in_headings = last.cut.is_some_and(|cut| are_headings(&cut.marks));
    let height = board.len() - titles;
    let is_last_extra = width > 4
        && !last.is_rowlike()
        && !ends_in_headings
        && board[titles].is_rowlike()
        && is_usual_size(height - 1, width)
        && !is_usual_size(height, width);
    if let Some(entry) = Some(last).filter(|_| is_last_extra).or(entries.get(end)) {
        return Err(entry.row.not_understood());
    }
    if entries[..start].iter().any(|title| title.is_rowlike() && !title.row.is_blank()) {
        return Err(entries[start - 1].row.not_understood());
    }
    // Only Klotski has room for four or five pieces of one cell in a row.
    let is_klotski = |end: usize| {
        starts.iter().any(|start| {
            Toy::Klotski.rules().allows_size(Size::new((end - start) as i32, width as i32))
        })
    };
    let is_last_a_row =
        !ends_in_headings || is_klotski(board.len()) && !is_klotski(board.len() - 1);
    let end = board.len() - usize::from(!is_last_a_row);
    let boards = starts.iter().flat_map(|&start| with_and_without_rules(&board[start..end], width));
    let cut = |entry: &Entry| Some((entry.index, entry.cut?.clone()));
    Ok(boards.map(|board| board.iter().filter_map(cut).collect()).collect())
}

/// Dashes at the top or bottom may be a rule, even where they also mark empty cells.
fn with_and_without_rules<'a, 'b>(board: &'a [Entry<'b>], width: usize) -> Vec<&'a [Entry<'b>]> {
    let is_dashes =
        |entry: &Entry| frame::repeated_mark(&entry.row.spelling).is_some_and(|mark| mark != '*');
    let [first, second, .., last] = board else { return vec![board] };
    let inner = &board[usize::from(is_dashes(first))..board.len() - usize::from(is_dashes(last))];
    let is_set_apart =
        inner.len() < board.len() && last.row.starts_block && !second.row.starts_block;
    let may_be_ruled =
        is_usual_size(inner.len(), width) && (is_set_apart || !is_usual_size(board.len(), width));
    may_be_ruled.then_some(inner).into_iter().chain([board]).collect()
}

/// The first row, and the one after each that may be a title which happens to fit.
fn starts(board: &[Entry], width: usize) -> Vec<usize> {
    let mut starts = vec![0];
    let leading =
        board[..board.len() - 2].iter().enumerate().filter(|(_, entry)| !entry.row.is_blank());
    for (index, entry) in leading.take(MOST_TITLES_THAT_FIT) {
        if entry.cut.is_none() || entry.is_rowlike() {
            break;
        }
        if entry.is_title() || is_usual_size(board.len() - index - 1, width) {
            starts.push(index + 1);
        }
    }
    starts
}

fn check_one_board(board: &[Entry], width: usize) -> Result<(), Problem> {
    let titles = board.iter().take_while(|entry| entry.cut.is_none() || entry.is_title()).count();
    let starts_another = |&(taken, pair): &(usize, &[Entry])| {
        taken > 1
            && is_usual_size(taken, width)
            && pair[0].row.starts_block
            && !pair[1].row.starts_block
    };
    match board[titles..].windows(2).enumerate().find(starts_another) {
        Some((_, pair)) => Err(Problem::SecondBoard { line: pair[0].row.line.number }),
        None => Ok(()),
    }
}
