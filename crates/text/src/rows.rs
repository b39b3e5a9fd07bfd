//! Cuts lines into rows. A line may hold one row, or a whole board.

use crate::error::Problem;
use crate::frame;
use crate::marks::{self, BLANK};
use crate::remarks::is_exit_word;
use crate::settings::Settings;
use crate::tidy::Line;
use crate::tokens::{self, Cut};

/// A run of cells this long is no row, so it is a whole board.
const WHOLE_BOARD: usize = 14;
const WRAPPERS: [char; 9] = ['[', ']', '{', '}', '(', ')', '"', '\'', '`'];
const PLAIN_ROW_ENDS: [&str; 9] = ["\\n", " / ", "/", "]", "}", ")", "\",", "\" +", "\"+"];
/// These may as well separate cells.
const DOUBTFUL_ROW_ENDS: [&str; 7] = ["',", " + ", ";", "|", ",", "\t", " "];

pub struct Row<'a> {
    pub line: &'a Line,
    /// Without a heading, brackets or quotes.
    pub spelling: String,
    /// None for a rule.
    pub cuts: Vec<Cut>,
    /// It follows a blank line, or is part of a different line from a one-line board.
    pub starts_block: bool,
}

pub fn cut<'a>(lines: &'a [Line], settings: &Settings) -> Result<Vec<Row<'a>>, Problem> {
    let is_written = |line: &&Line| !line.text.trim().is_empty() || line.text.contains("\t\t\t");
    let is_alone = lines.iter().filter(is_written).count() == 1;
    let mut rows = Vec::new();
    let mut starts_block = true;
    for line in lines {
        let spellings = spellings(line, is_alone, settings)?;
        let is_whole_board = spellings.len() > 1;
        starts_block |= is_whole_board;
        for spelling in spellings {
            let is_blank = spelling.trim_matches(' ').is_empty();
            if !is_blank {
                rows.push(Row { line, spelling, cuts: Vec::new(), starts_block });
            }
            starts_block = is_blank;
        }
        starts_block |= is_whole_board;
    }
    frame::redraw_ring(&mut rows.iter_mut().map(|row| &mut row.spelling).collect::<Vec<_>>());
    for row in rows.iter_mut().filter(|row| !frame::is_rule(&row.spelling)) {
        row.cuts = tokens::cuts(&row.spelling);
    }
    mark_contest_gap(&mut rows);
    Ok(rows)
}

/// In the contest's card swap, of two rows with five cards between them, the gap is a space. It may
/// be at the end of a row, and trimmed.
fn mark_contest_gap(rows: &mut [Row]) {
    let cards = |row: &Row| {
        let are_cards = |cut: &&Cut| {
            cut.marks.len() > 1 && cut.marks.iter().all(|&mark| marks::belongs_in_swap(mark))
        };
        row.cuts.iter().find(are_cards).cloned()
    };
    let mut of_cards: Vec<(Cut, &mut Row)> =
        rows.iter_mut().filter_map(|row| Some((cards(row)?, row))).collect();
    let is_one_board = of_cards.len() == 2;
    for board in of_cards.chunk_by_mut(|_, (_, next)| is_one_board || !next.starts_block) {
        match board {
            [(short, row), (full, _)] | [(full, _), (short, row)] if short.marks.len() == 2 => {
                mark_gap(short, full, row)
            }
            _ => {}
        }
    }
}

fn mark_gap(short: &mut Cut, full: &Cut, row: &mut Row) {
    let shows_gap =
        short.marks.iter().chain(&full.marks).any(|&mark| marks::is_empty(mark) || mark == 'o');
    if (short.marks.len(), full.marks.len()) != (2, 3) || shows_gap {
        return;
    }
    let indent = short.columns[0].min(full.columns[0]);
    let gap_at = |pitch: usize| {
        let places = [0, 1, 2].map(|place| indent + place * pitch);
        let is_aligned = short.columns.iter().all(|column| places.contains(column));
        places.iter().position(|place| !short.columns.contains(place)).filter(|_| is_aligned)
    };
    // A row of exactly three characters is three cells, however the other is written.
    let is_padded = row.spelling.chars().skip(indent + 3).eq([' ', ' '])
        && row.line.comment.is_empty()
        && full.columns[1] > full.columns[0] + 1;
    let pitches = if is_padded { [2, 1, 1] } else { [1, 2, full.columns[1] - full.columns[0]] };
    if let Some(gap) = pitches.into_iter().find_map(gap_at) {
        short.marks.insert(gap, '.');
        short.columns.insert(gap, indent);
        row.cuts = vec![short.clone()];
    }
}

fn spellings(line: &Line, is_alone: bool, settings: &Settings) -> Result<Vec<String>, Problem> {
    if frame::is_rule(&line.text) {
        return Ok(vec![line.text.clone()]);
    }
    let text =
        lone_board(line, is_alone)?.unwrap_or_else(|| without_heading(without_banner(&line.text)));
    if let Some(parts) = split_rows(text, is_alone) {
        return Ok(parts.into_iter().map(|part| part.spelling).collect());
    }
    let whole = Part::of(text);
    let is_long = whole.cells.len() >= WHOLE_BOARD && looks_like_board(&whole.cells);
    if !marks::is_blank(&whole.cells) && (is_alone && !text.starts_with('#') || is_long) {
        return fold(whole, line, settings);
    }
    Ok(vec![whole.spelling])
}

/// The board in a database line, which has numbers or a title around it.
fn lone_board(line: &Line, is_alone: bool) -> Result<Option<&str>, Problem> {
    if line.text.contains("#p=") {
        return Err(Problem::not_understood(line.number, &line.text));
    }
    let is_cell = |mark: char| {
        marks::is_label(mark) || mark != BLANK && marks::stands_alone(mark) || mark == '/'
    };
    let is_board = |word: &&str| {
        let cells: Vec<char> = word.chars().collect();
        let is_lone = is_alone && word.is_ascii() && line.text.split_whitespace().count() <= 4;
        cells.len() >= WHOLE_BOARD
            && (looks_like_board(&cells) || is_lone && !word.starts_with('#'))
    };
    let mut boards = line.text.split(|character| !is_cell(character)).filter(is_board);
    let Some(board) = boards.next() else { return Ok(None) };
    let (before, after) = line.text.split_once(board).unwrap_or_default();
    if boards.next().is_some() {
        return Err(Problem::SecondBoard { line: line.number });
    }
    // Some databases put limits such as "J0 B4" beside the board.
    let is_code = |word: &str| {
        word.starts_with(|character: char| character.is_ascii_alphabetic())
            && word.ends_with(|character: char| character.is_ascii_digit())
            && word.len() <= 3
    };
    let is_padding = |character: char| {
        character.is_ascii_digit() || " \t,;|".contains(character) || WRAPPERS.contains(&character)
    };
    if !after.chars().all(is_padding) {
        Err(Problem::not_understood(line.number, after))
    } else if without_heading(before).split_whitespace().any(is_code) {
        Err(Problem::not_understood(line.number, before))
    } else {
        Ok(Some(board))
    }
}

/// In a board, unlike in prose, most marks are empty cells or have their like beside or below.
fn looks_like_board(cells: &[char]) -> bool {
    let is_ruler = cells.iter().all(|&mark| "-_*#".contains(mark) || mark == BLANK);
    let joined = |width: usize| {
        let has_twin = |index: usize| {
            let around =
                [index.wrapping_sub(width), index.wrapping_sub(1), index + 1, index + width];
            around.iter().any(|&other| cells.get(other) == Some(&cells[index]))
        };
        let makes_sense = |&index: &usize| {
            marks::stands_alone(cells[index]) || cells[index] == '/' || has_twin(index)
        };
        (0..cells.len()).filter(makes_sense).count()
    };
    let is_array = cells.iter().all(|mark| matches!(mark, '0'..='5' | '/'));
    !is_ruler && (is_array || (4..=10).any(|width| joined(width) * 10 >= cells.len() * 7))
}

/// The title in `--- Level 3 ---`.
fn without_banner(text: &str) -> &str {
    let Some(mark) = text.trim().chars().next().filter(|&mark| "-=*~#".contains(mark)) else {
        return text;
    };
    let title = text.trim().trim_matches(mark);
    let is_prose = |word: &str| !tokens::is_word_of_cells(word) && !is_exit_word(word);
    let is_banner = title.starts_with(' ')
        && title.ends_with(' ')
        && title.split_whitespace().next().is_some_and(is_prose);
    if is_banner { title } else { text }
}

/// Drops `board =`, `np.array(`, `new int[][]`, `Row 1:` or `1.` from the front.
fn without_heading(text: &str) -> &str {
    if let Some(start) = text.find('{').filter(|&start| text[..start].contains("[]")) {
        return &text[start..];
    }
    let is_call = |name: &str| {
        name.ends_with(['(', '!']) && name.contains(|letter: char| letter.is_ascii_lowercase())
    };
    if let Some(start) = text.find(['[', '{']).filter(|&start| is_call(&text[..start])) {
        return &text[start..];
    }
    let before_arrows = text.split(['<', '>']).next().unwrap_or(text);
    let before_arrows =
        if before_arrows == text { text } else { before_arrows.trim_end_matches('=') };
    if let Some(end) = before_arrows.rfind([':', '=']) {
        let words: Vec<&str> =
            text[..end].split([' ', '\t', '|', ',', ':']).filter(|word| !word.is_empty()).collect();
        let is_packed_row =
            |word: &&str| word.chars().count() >= 3 && tokens::is_word_of_cells(word);
        let single_cells = words.iter().filter(|word| word.chars().count() == 1).count();
        if single_cells < 3 && !words.iter().any(is_packed_row) {
            return &text[end + 1..];
        }
    }
    let is_decimals =
        text.split_whitespace().all(|word| word.contains('.') && tokens::mark_of(word).is_some());
    let numbered =
        text.trim_start().strip_prefix(|first: char| first.is_ascii_digit() && !is_decimals);
    numbered.and_then(|rest| rest.strip_prefix(". ").or(rest.strip_prefix(") "))).unwrap_or(text)
}

/// A row, before it is tied to its line.
struct Part {
    spelling: String,
    cells: Vec<char>,
}

impl Part {
    fn of(text: &str) -> Self {
        // A program's strings are joined by a plus or a backslash, and may end in a newline.
        let unjoined = text.trim_end().trim_end_matches([' ', '+', '\\', ',', ';']);
        let unindented = unjoined.trim_start().trim_start_matches(['+', ' ']);
        let unjoined = if unindented.starts_with(WRAPPERS) { unindented } else { unjoined };
        let is_wrapped =
            unjoined.ends_with([']', '}', ')']) || unjoined.matches(['"', '\'']).count() == 2;
        let text = match text.trim_end().strip_suffix(" +") {
            _ if is_wrapped && unjoined.ends_with(WRAPPERS) => unjoined,
            Some(row) if !row.contains(" +") => row,
            _ => text,
        };
        // Cells in boxes of their own, as in `[A][ ][B]`.
        let mut spelling = text.replace("\\n", "").replace("][", "|").replace("] [", "|");
        spelling.retain(|character| !WRAPPERS.contains(&character));
        Self { cells: tokens::cuts(&spelling).swap_remove(0).marks, spelling }
    }
}

/// Tries each thing that may end a row, and keeps the first that leaves a board.
fn split_rows(text: &str, is_alone: bool) -> Option<Vec<Part>> {
    let ends = PLAIN_ROW_ENDS.iter().chain(&DOUBTFUL_ROW_ENDS);
    ends.filter(|end| text.contains(*end)).find_map(|end| {
        let mut parts: Vec<Part> =
            text.split(end).map(|row| Part::of(after_comma(row, end))).collect();
        parts.retain(|part| !marks::is_blank(&part.cells) || part.cells.len() > 2);
        (make_grid(&parts, end, is_alone) || make_cards(&parts, end, is_alone)).then_some(parts)
    })
}

fn count_of_width(parts: &[Part], width: usize) -> usize {
    parts.iter().filter(|part| part.cells.len() == width).count()
}

fn make_grid(parts: &[Part], row_end: &str, is_alone: bool) -> bool {
    let are_cells = parts
        .iter()
        .filter(|part| tokens::mark_of(part.spelling.trim_matches([' ', ','])).is_some())
        .count()
        > 2;
    if are_cells {
        return false;
    }
    let most_alike = (3..=16).map(|width| count_of_width(parts, width)).max().unwrap_or(0);
    if PLAIN_ROW_ENDS.contains(&row_end) {
        return parts.len() >= 3 && most_alike * 2 >= parts.len();
    }
    let joined: Vec<char> = parts.iter().flat_map(|part| part.cells.iter().copied()).collect();
    parts.len() >= 4
        && most_alike * 2 >= parts.len() + 2
        && (is_alone && !parts[0].spelling.starts_with('#') || looks_like_board(&joined))
}

fn make_cards(parts: &[Part], row_end: &str, is_alone: bool) -> bool {
    let is_cards = |part: &Part| {
        part.spelling.chars().count() >= 2
            && part.cells.iter().all(|&mark| marks::belongs_in_swap(mark))
    };
    let is_end_clear = PLAIN_ROW_ENDS.contains(&row_end) || row_end == "',";
    let are_even = (3..=5).any(|width| count_of_width(parts, width) == parts.len());
    parts.len() >= 2 && parts.iter().all(is_cards) && (is_end_clear || is_alone && are_even)
}

/// What separates bracketed or quoted rows is not part of the next one.
fn after_comma<'a>(text: &'a str, row_end: &str) -> &'a str {
    match text.find(WRAPPERS) {
        _ if !row_end.starts_with(WRAPPERS) => text,
        Some(start) => &text[start..],
        None => text.trim_start_matches([',', ';', ' ']),
    }
}

/// Folds a board that is written as one row, unless it is too short to be one.
fn fold(
    Part { spelling, cells }: Part,
    line: &Line,
    settings: &Settings,
) -> Result<Vec<String>, Problem> {
    let is_cards = cells.iter().all(|&mark| marks::belongs_in_swap(mark));
    let spelt: Vec<char> = spelling.chars().collect();
    let cells = if is_cards && cells.len() == 5 && spelt.len() == 6 { spelt } else { cells };
    let sizes = match settings.size {
        Some(size) => vec![(size.area() as usize, size.cols as usize)],
        None if is_cards && cells.len() <= 9 => vec![(6, 3), (4, 2), (9, 3)],
        None if cells.len() < WHOLE_BOARD => Vec::new(),
        None if cells.len().isqrt().pow(2) == cells.len() => {
            vec![(cells.len(), cells.len().isqrt())]
        }
        None => (4..=9).map(|side| (side * side, side)).chain([(20, 4)]).collect(),
    };
    let nearest = sizes.into_iter().min_by_key(|(area, _)| area.abs_diff(cells.len()));
    let Some((expected, width)) = nearest else { return Ok(vec![spelling]) };
    if expected != cells.len() {
        let is_prose =
            spelling.split_whitespace().filter(|word| !tokens::is_word_of_cells(word)).count() > 2;
        let miscount = Problem::CellCount { line: line.number, cells: cells.len(), expected };
        return Err(if is_prose { Problem::UnknownForm } else { miscount });
    }
    // A spreadsheet's blanks leave the edges in doubt, but here they are known.
    let marked =
        |&mark: &char| if mark == BLANK && (!is_cards || expected == 6) { '.' } else { mark };
    Ok(cells.chunks(width).map(|row| row.iter().map(marked).collect()).collect())
}
