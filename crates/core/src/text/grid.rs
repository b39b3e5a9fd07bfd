//! Finds the one board among a text's rows. Titles before it are skipped; nothing after it is.

use super::marks::{self, BLANK};
use super::rows::{self, Row};
use super::tidy::Line;
use super::{Problem, Settings, blanks, frame, spaces};
use crate::{Cell, Size, Toy};

/// A rectangle of marks.
pub struct Grid {
    pub size: Size,
    pub marks: Vec<char>,
}

impl Grid {
    pub fn get(&self, cell: Cell) -> Option<char> {
        self.size.bounds().contains(cell).then(|| self.marks[self.size.index(cell)])
    }

    pub fn cells(&self) -> impl Iterator<Item = (Cell, char)> {
        self.size.bounds().cells().zip(self.marks.iter().copied())
    }

    /// Among capitals, `x` is a wall and `o` is empty.
    pub fn has_capitals(&self) -> bool {
        self.marks.iter().any(char::is_ascii_uppercase)
    }
}

pub fn find(lines: &[Line], settings: &Settings) -> Result<Grid, Problem> {
    let mut rows = rows::cut(lines, settings)?;
    spaces::mark(&mut rows);
    rows.retain(|row| !row.cells.is_empty());
    drop_dashed_rules(&mut rows);
    let rows = board_rows(&rows)?;

    let mut cells: Vec<Vec<char>> = rows.iter().map(|row| row.cells.clone()).collect();
    let mut numbers: Vec<usize> = rows.iter().map(|row| row.line.number).collect();
    frame::strip_hashes(&mut cells);
    numbers.drain(..(numbers.len() - cells.len()) / 2);
    strip_row_numbers(&mut cells);
    frame::strip_edge_marks(&mut cells);
    if cells.iter().flatten().any(|&it| it == BLANK) {
        blanks::trim(&mut cells, &mut numbers, settings)?;
    }

    let expected = commonest_width(cells.iter().map(Vec::len));
    if let Some(index) = cells.iter().position(|row| row.len() != expected) {
        let (line, cells) = (numbers[index], cells[index].len());
        return Err(Problem::UnevenRow { line, row: index + 1, cells, expected });
    }
    // Pretty-printed JSON has a line for each cell.
    let width = match cells.len() {
        20 if expected == 1 => 4,
        count @ 16.. if expected == 1 && count.isqrt().pow(2) == count => count.isqrt(),
        _ => expected,
    };
    let found = Size::new((cells.len() * expected / width.max(1)) as i32, width as i32);
    match settings.size {
        Some(stated) if stated != found => Err(Problem::NotStatedSize { found, stated }),
        _ => Ok(Grid { size: found, marks: cells.concat() }),
    }
}

/// The widest of the commonest.
fn commonest_width(widths: impl Iterator<Item = usize>) -> usize {
    let mut counts = Vec::new();
    for width in widths {
        counts.resize(counts.len().max(width + 1), 0);
        counts[width] += 1;
    }
    (0..counts.len()).max_by_key(|&width| counts[width]).unwrap_or(0)
}

pub fn is_blank(cells: &[char]) -> bool {
    cells.iter().all(|&it| it == BLANK)
}

/// A row of dashes or stars is a rule, unless it fits a board that has no other mark for an empty cell.
fn drop_dashed_rules(rows: &mut Vec<Row>) {
    let is_dashed = |row: &Row| {
        row.cells.iter().all(|&it| matches!(it, '-' | '_') || it == '*' && row.cells.len() > 5)
    };
    let mixed = || rows.iter().filter(|row| !is_dashed(row));
    let with_dashes = || mixed().filter(|row| row.cells.iter().any(|it| matches!(it, '-' | '_')));
    let width = match with_dashes().count() {
        0 => commonest_width(mixed().map(|row| row.cells.len())),
        _ => commonest_width(with_dashes().map(|row| row.cells.len())),
    };
    let used: Vec<char> = mixed()
        .filter(|row| row.cells.len() == width)
        .flat_map(|row| row.cells.iter().copied().filter(|&it| marks::is_empty(it) || it == 'o'))
        .collect();
    rows.retain(|row| {
        let is_in_use = || used.is_empty() || used.contains(&row.cells[0]);
        !is_dashed(row) || row.cells.len() == width && is_in_use()
    });
}

/// The percentage of a row's marks that are empty cells, or have their like next to them.
fn likeness(rows: &[Row], index: usize) -> usize {
    let cells = &rows[index].cells;
    let beside = [index.wrapping_sub(1), index + 1].map(|other| rows.get(other));
    let is_like = |test: &dyn Fn(&[char]) -> bool| {
        test(cells) && beside.iter().flatten().any(|row| test(&row.cells))
    };
    if is_like(&marks::is_numeric)
        || is_like(&|row| row.iter().all(|&it| marks::belongs_in_swap(it)))
    {
        return 100;
    }
    let makes_sense = |&(column, &mark): &(usize, &char)| {
        let near = |row: &[char]| {
            row.iter().skip(column.saturating_sub(1)).take(3).filter(|&&it| it == mark).count()
        };
        marks::stands_alone(mark) && mark != BLANK
            || near(cells) > 1
            || beside.iter().flatten().any(|row| near(&row.cells) > 0)
    };
    let written = || cells.iter().enumerate().filter(|(_, mark)| **mark != BLANK);
    (written().filter(makes_sense).count() * 100).checked_div(written().count()).unwrap_or(100)
}

pub fn is_usual_size(rows: usize, cols: usize) -> bool {
    let size = Size::new(rows as i32, cols as i32);
    rows == cols || Toy::ALL.iter().any(|toy| toy.usual_size() == size)
}

/// Column headings: 1 2 3, 0 1 2 or a b c.
fn is_heading(cells: &[char]) -> bool {
    let written: Vec<u32> = cells.iter().filter(|&&it| it != BLANK).map(|&it| it as u32).collect();
    written.len() >= 4
        && ['0', '1', 'a', 'A'].iter().any(|&first| written[0] == first as u32)
        && written.windows(2).all(|pair| pair[1] == pair[0] + 1)
}

fn board_rows<'a, 'b>(rows: &'a [Row<'b>]) -> Result<&'a [Row<'b>], Problem> {
    let likeness: Vec<usize> = (0..rows.len()).map(|index| likeness(rows, index)).collect();
    let is_rowlike = |index: &usize| likeness[*index] >= 70;
    let rowlike = || (0..rows.len()).filter(is_rowlike).map(|index| &rows[index]);
    let not_understood = |row: &Row| Problem::NotUnderstood {
        line: row.line.number,
        text: row.line.text.trim().into(),
    };
    let width = match commonest_width(rowlike().map(|row| row.cells.len())) {
        0 => commonest_width(rows.iter().map(|row| row.cells.len())),
        width => width,
    };
    let fitting = |rows: &[Row]| rows.iter().filter(|row| row.cells.len() == width).count();
    let is_numeric = rowlike().filter(|row| marks::is_numeric(&row.cells)).count() > 1;
    let share_of_cards = |cells: &[char]| {
        cells.iter().filter(|&&it| marks::belongs_in_swap(it)).count() * 100 / cells.len()
    };
    let is_cards = width <= 5
        && rowlike().all(|row| share_of_cards(&row.cells) == 100)
        && rowlike().any(|row| row.cells.contains(&'*'));

    // The more usual the board is without a line, the readier we are to call that line prose.
    let is_prose = |index: usize, with: usize, without: usize| {
        let cells = &rows[index].cells;
        let is_spare = is_usual_size(without, width) && !is_usual_size(with, width);
        if cells.len() == width {
            let is_foreign =
                is_cards && share_of_cards(cells) < 50 || cells[0] == BLANK && is_heading(cells);
            let is_word = width > 4
                && likeness[index] < 35
                && cells.iter().filter(|it| it.is_ascii_lowercase()).count() > 2;
            return is_word || is_foreign || is_spare && (!is_rowlike(&index) || is_heading(cells));
        }
        let is_number = !is_numeric && marks::is_numeric(cells) && cells.iter().any(|&it| it > '0');
        let is_far_off = width >= 4 && (cells.len() <= 2 || cells.len() > width + 3);
        let needed = if is_usual_size(without, width) { 70 } else { 35 };
        is_heading(cells)
            || is_number
            || likeness[index] < if is_far_off { 70 } else { needed }
            || is_far_off
                && (cells.len() <= 2 || marks::is_numeric(cells))
                && is_usual_size(without, width)
    };
    let (mut start, mut remaining) = (0, fitting(rows));
    let mut first_written = None;
    for (index, row) in rows.iter().enumerate() {
        let without = remaining - usize::from(row.cells.len() == width);
        if !is_blank(&row.cells) {
            if !is_prose(index, remaining, without) {
                first_written = Some(index);
                break;
            }
            start = index + 1;
        }
        remaining = without;
    }
    let Some(first_written) = first_written.filter(|_| rows.len() - start > 1) else {
        let last = rows.iter().rfind(|row| !is_blank(&row.cells));
        return Err(last.map_or(Problem::Empty, not_understood));
    };

    // A board that is one row short may have lost that row to the title above it.
    let last_title = first_written.checked_sub(1).map(|index| &rows[index]);
    let is_one_short =
        width >= 4 && rows.len() - start + 1 == width && !rows[first_written].starts_block;
    let ends_in_row = |row: &&Row| {
        let end = row.cells.get(row.cells.len().wrapping_sub(width)..).unwrap_or_default();
        !is_blank(end) && end.iter().any(|&it| it != BLANK && marks::is_empty(it))
    };
    if let Some(row) = last_title.filter(|_| is_one_short).filter(ends_in_row) {
        return Err(not_understood(row));
    }

    for (index, row) in rows.iter().enumerate().skip(first_written) {
        let taken = index - first_written;
        let is_complete = taken > 1 && is_usual_size(taken, rows[first_written].cells.len());
        let rest = || rows[index + 1..].iter().take_while(|row| !row.starts_block).count();
        if is_complete && row.starts_block && is_rowlike(&index) && rest() > 0 {
            return Err(Problem::SecondBoard { line: row.line.number });
        }
        let is_last = index + 1 == rows.len();
        let may_be_prose = is_last || row.cells.len() != width;
        if taken > 1 && may_be_prose && is_prose(index, taken + 1, taken) {
            return Err(not_understood(row));
        }
    }
    Ok(&rows[start..])
}

fn strip_row_numbers(rows: &mut [Vec<char>]) {
    let firsts: Vec<char> = rows.iter().filter_map(|row| row.first().copied()).collect();
    let is_numbered = is_heading(&firsts) && firsts[0].is_ascii_digit();
    if is_numbered && rows.iter().all(|row| row.len() > 4) {
        rows.iter_mut().for_each(|row| drop(row.drain(..1)));
    }
}
