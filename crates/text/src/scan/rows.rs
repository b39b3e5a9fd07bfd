//! Cuts lines into rows. A line may hold one row, or all the rows of a board.

use super::cuts::{Cut, cuts, plain_marks};
use super::frame;
use crate::lines::Line;
use crate::marks;
use crate::problem::Problem;
use crate::prose::{Prose, is_exit_word};
use crate::tokens::{self, Kind, WRAPPERS, tokens};

/// A longer text is no row of cells, whatever else it is.
const LONGEST_ROW: usize = 600;
const MOST_ROWS_ON_A_LINE: usize = 24;

const PLAIN_ROW_ENDS: [&str; 9] = ["\\n", " / ", "/", "]", "}", ")", "\",", "\" +", "\"+"];
/// These may as well separate cells.
const DOUBTFUL_ROW_ENDS: [&str; 7] = ["',", " + ", ";", "|", ",", "\t", " "];

/// Cells whose likeness is at least this percentage read as a row.
pub const ROWLIKE: usize = 70;

pub struct Row<'a> {
    pub line: &'a Line<'a>,
    /// The words before the first row of a line, such as `board =`.
    pub heading: &'a str,
    /// Without the heading, brackets or quotes.
    pub spelling: String,
    /// None for a rule.
    pub cuts: Vec<Cut>,
    /// It follows a blank line, or a line that holds a whole board.
    pub starts_block: bool,
}

impl<'a> Row<'a> {
    pub fn new(line: &'a Line, heading: &'a str, spelling: String, starts_block: bool) -> Self {
        let cuts = match spelling.len() {
            _ if frame::is_rule(&spelling) => Vec::new(),
            ..=LONGEST_ROW => cuts(&spelling),
            _ => cuts(&spelling[..spelling.floor_char_boundary(LONGEST_ROW)]).drain(..1).collect(),
        };
        Self { line, heading, spelling, cuts, starts_block }
    }

    pub fn is_blank(&self) -> bool {
        self.heading.is_empty() && self.cuts.first().is_some_and(|cut| marks::is_blank(&cut.marks))
    }

    /// Whether it has a heading and no cells.
    pub fn is_heading(&self) -> bool {
        !self.heading.is_empty() && self.cuts.iter().all(|cut| marks::is_blank(&cut.marks))
    }

    /// What is skipped of it, when it is taken by this cut or not at all.
    pub fn prose(&self, cut: Option<&Cut>) -> Option<Prose<'a>> {
        let text = cut.map_or(self.line.text.clone(), |cut| [self.heading, &cut.note].join(" "));
        (!text.trim().is_empty()).then(|| Prose::new(self.line, text))
    }

    pub fn not_understood(&self) -> Problem {
        Problem::NotUnderstood { line: self.line.number, text: self.line.quote(&self.line.text) }
    }
}

/// What a board may look like.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outline {
    /// It has a usual size, and a ring of walls around it is a frame.
    Usual,
    /// It may be as small as one cell, and its walls are its own.
    Any,
}

pub fn rows<'a>(lines: &'a [Line<'a>], outline: Outline) -> Vec<Row<'a>> {
    let is_alone = is_one_line(lines);
    let (mut spelt, mut starts_block) = (Vec::new(), true);
    for line in lines {
        let (mut heading, text) = split_heading(&line.text);
        let parts = split_rows(text, is_alone, outline).unwrap_or_else(|| vec![unwrapped(text)]);
        let is_whole_board = parts.len() > 1;
        starts_block |= is_whole_board;
        for spelling in parts {
            let is_blank = spelling.trim_matches(' ').is_empty();
            if !is_blank || !heading.is_empty() {
                spelt.push((line, std::mem::take(&mut heading), spelling, starts_block));
            }
            starts_block = is_blank;
        }
        starts_block |= is_whole_board;
    }
    if outline == Outline::Usual {
        frame::redraw_ring(&mut spelt.iter_mut().map(|row| &mut row.2).collect::<Vec<_>>());
    }
    let row = |(line, heading, spelling, starts)| Row::new(line, heading, spelling, starts);
    let mut rows: Vec<Row> = spelt.into_iter().map(row).collect();
    restore_blanks_beside_bars(&mut rows);
    rows
}

/// Where bars part the cells, one at the end of only a few rows is no frame: a blank cell is beyond it.
fn restore_blanks_beside_bars(rows: &mut [Row]) {
    let is_barred = |row: &&mut Row| {
        row.spelling.contains('|') && row.cuts.first().is_some_and(|cut| cut.is_delimited)
    };
    let mut barred: Vec<&mut Row> = rows.iter_mut().filter(is_barred).collect();
    let count = |is_left: bool| {
        barred
            .iter()
            .filter(|row| if is_left { row.cuts[0].left } else { row.cuts[0].right }.has_bar)
            .count()
    };
    let (left, right, all) = (count(true), count(false), barred.len());
    let is_frame = |own: usize, other: usize| 2 * own > all && (all > 1 || other > 0);
    for cut in barred.iter_mut().flat_map(|row| &mut row.cuts).filter(|cut| !cut.marks.is_empty()) {
        if !is_frame(left, right) && std::mem::take(&mut cut.left.has_bar) {
            cut.insert(0, marks::BLANK);
        }
        if !is_frame(right, left) && std::mem::take(&mut cut.right.has_bar) {
            cut.insert(cut.marks.len(), marks::BLANK);
        }
    }
}

pub fn is_one_line(lines: &[Line]) -> bool {
    let is_written = |line: &&Line| !line.text.trim().is_empty() || line.text.contains("\t\t\t");
    lines.iter().filter(is_written).count() == 1
}

/// Parts `board =`, `np.array(`, `Row 1:` or `1.` from the cells that follow it.
fn split_heading(text: &str) -> (&str, &str) {
    if frame::is_rule(text) {
        return ("", text);
    }
    if is_banner(text) {
        return (text, "");
    }
    let all = tokens(text);
    if let Some(pair) =
        all.windows(2).find(|pair| pair[0].text == "=" && ["{", "["].contains(&pair[1].text))
    {
        return text.split_at(pair[0].end_offset());
    }
    let (mut end, mut single_cells) = (0, 0);
    for (token, next) in all.iter().zip(all.iter().skip(1).map(Some).chain([None])) {
        let opens = next.is_some_and(|next| {
            ["(", "["].contains(&next.text) && next.offset == token.end_offset()
        });
        let is_name =
            token.width > 1 && token.text.contains(|letter: char| letter.is_ascii_lowercase());
        let is_row = token.width >= 3 && marks::is_run_of_cells(token.text) && !(opens && is_name);
        single_cells += usize::from(
            token.is_word() && token.width <= 1 + usize::from(token.text.parse::<u8>().is_ok()),
        );
        match token.kind {
            _ if token.is_sure_arrow() => break,
            Kind::Word if is_row || single_cells >= 3 => {
                // With so many cells between colons, the first colon was no heading's.
                end *=
                    usize::from(!(single_cells >= 3 && next.is_some_and(|next| next.text == ":")));
                break;
            }
            Kind::Word if opens && is_name => end = token.end_offset(),
            Kind::Delimiter if [":", "="].contains(&token.text) => end = token.end_offset(),
            _ => {}
        }
    }
    let is_decimals = || {
        all.iter().all(|token| {
            !token.is_word()
                || token.width > 1
                    && token.text.contains('.')
                    && marks::of_word(token.text).is_some()
        })
    };
    let numbered = text.trim_start().strip_prefix(|first: char| first.is_ascii_digit());
    match numbered.and_then(|rest| rest.strip_prefix(". ").or(rest.strip_prefix(") "))) {
        Some(cells) if end == 0 && !is_decimals() => ("", cells),
        _ => text.split_at(end),
    }
}

/// A heading stands between rules, as in `--- Level 3 ---`.
fn is_banner(text: &str) -> bool {
    let Some(mark) = text.trim().chars().next().filter(|&mark| "-=*~#".contains(mark)) else {
        return false;
    };
    let title = text.trim().trim_matches(mark);
    let is_prose = |word: &str| {
        !marks::is_run_of_cells(word) && marks::of_word(word).is_none() && !is_exit_word(word)
    };
    title.starts_with(' ')
        && title.ends_with(' ')
        && tokens::words(title).next().is_some_and(is_prose)
}

/// Without the brackets, quotes and joints of a program's arrays and strings.
fn unwrapped(text: &str) -> String {
    if frame::is_rule(text) {
        return text.into();
    }
    let unjoined = text.trim_end().trim_end_matches([' ', '+', '\\', ',', ';']);
    let unindented = unjoined.trim_start().trim_start_matches(['+', ',', ' ']);
    let unjoined = if unindented.starts_with(WRAPPERS) && !text.starts_with(',') {
        unindented
    } else {
        unjoined
    };
    let is_wrapped =
        unjoined.ends_with([']', '}', ')']) || unjoined.matches(['"', '\'']).count() == 2;
    let text = match text.trim_end().strip_suffix(" +") {
        _ if is_wrapped && unjoined.ends_with(WRAPPERS) => unjoined,
        Some(row) if !row.contains(" +") => row,
        _ => text,
    };
    // Cells may be in boxes of their own, as in `[A][ ][B]`.
    let mut spelling =
        text.replace("\\n", "").replace("[]", "").replace("][", "|").replace("] [", "|");
    spelling.retain(|character| !WRAPPERS.contains(&character));
    spelling
}

/// Tries each thing that may end a row, and keeps the first that leaves a board.
fn split_rows(text: &str, is_alone: bool, outline: Outline) -> Option<Vec<String>> {
    let may_end_rows =
        |end: &&&str| (1..=MOST_ROWS_ON_A_LINE).contains(&text.matches(**end).count());
    let ends = PLAIN_ROW_ENDS.iter().chain(&DOUBTFUL_ROW_ENDS).filter(may_end_rows);
    ends.filter(|_| text.len() < 4 * LONGEST_ROW && !frame::is_rule(text)).find_map(|&end| {
        // What separates bracketed or quoted rows is not part of the next one.
        let spelt = |row: &str| match row.find(WRAPPERS) {
            _ if !end.starts_with(WRAPPERS) => unwrapped(row),
            Some(start) => unwrapped(&row[start..]),
            None => unwrapped(row.trim_start_matches([',', ';', ' '])),
        };
        let parts = text.split(end).map(spelt).map(|row| (plain_marks(&row), row));
        let (cells, rows): (Vec<Vec<char>>, Vec<String>) =
            parts.filter(|(marks, _)| !marks::is_blank(marks) || marks.len() > 2).unzip();
        let is_sure = outline == Outline::Any
            && PLAIN_ROW_ENDS.contains(&end)
            && rows.len() > 1
            && (end == "/" || cells.iter().any(|row| row.len() > 1));
        (is_sure || is_board(&cells, &rows, end, is_alone && !text.starts_with('#')))
            .then_some(rows)
    })
}

fn is_board(cells: &[Vec<char>], rows: &[String], end: &str, is_alone: bool) -> bool {
    let all_marks = |test: fn(char) -> bool| cells.iter().flatten().all(|&mark| test(mark));
    let is_cell = |row: &&String| marks::of_word(row.trim_matches([' ', ','])).is_some();
    let of_width = |width| cells.iter().filter(|row| row.len() == width).count();
    let (count, most_alike) = (rows.len(), (3..=16).map(of_width).max().unwrap_or(0));
    let is_small_toy = all_marks(marks::belongs_in_swap)
        || all_marks(|mark| marks::is_number(mark) || marks::stands_alone(mark));
    let are_cells = rows.iter().filter(is_cell).count() > 2;
    let is_even = cells.iter().all(|row| row.len().abs_diff(cells[0].len()) <= 1);
    match (is_small_toy, PLAIN_ROW_ENDS.contains(&end)) {
        _ if count < 2 || are_cells => false,
        (true, true) if is_even => rows.iter().all(|row| row.chars().count() >= 2),
        (true, false) if count < 4 => {
            let are_even = most_alike == count || end == ";" && is_even && cells[0].len() > 1;
            let has_blanks = end != ";" && !all_marks(|mark| mark != marks::BLANK);
            are_even && !has_blanks && (is_alone || count == 3 || end == ";")
        }
        (_, true) => count >= 3 && 2 * most_alike >= count,
        (_, false) => count >= 4 && 2 * most_alike >= count + 2 && (is_alone || are_rowlike(cells)),
    }
}

pub fn are_rowlike(rows: &[Vec<char>]) -> bool {
    let likeness = |index: usize| {
        let around =
            [index.wrapping_sub(1), index + 1].into_iter().filter_map(|other| rows.get(other));
        marks::likeness(&rows[index], &Vec::from_iter(around.map(Vec::as_slice)))
    };
    (0..rows.len()).map(likeness).sum::<usize>() >= ROWLIKE * rows.len()
}
