//! A board that is written as one row, with nothing to show where its own rows end.

use unjam_core::Size;

use super::rows::{Row, are_rowlike};
use crate::lines::Line;
use crate::marks::{self, BLANK};
use crate::problem::Problem;
use crate::tokens::{Token, tokens};

/// A run of cells this long is no row, so it is a whole board.
const WHOLE_BOARD: usize = 14;
const LARGEST_BOARD: usize = 144;

/// A square of letters alone on its line, but for numbers. Databases have millions of these, which
/// need none of the search for rows.
pub fn bare_board(lines: &[Line]) -> Option<(Size, Vec<char>)> {
    let [line] = lines else { return None };
    let mut words =
        line.text.split(' ').filter(|word| !word.bytes().all(|byte| byte.is_ascii_digit()));
    let board = words.next().filter(|_| words.next().is_none())?;
    let side = board.len().isqrt();
    let is_square = side * side == board.len() && (6..=marks::WIDEST_BOARD).contains(&side);
    let is_letters = board.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'.');
    (is_square && is_letters)
        .then(|| (Size::new(side as i32, side as i32), board.chars().collect()))
}

/// Puts the rows of each such board in its place.
pub fn fold<'a>(
    rows: Vec<Row<'a>>,
    is_alone: bool,
    size: Option<Size>,
) -> Result<Vec<Row<'a>>, Problem> {
    let is_alone = is_alone && rows.len() == 1;
    let (mut folded, mut follows_board) = (Vec::new(), false);
    for mut row in rows {
        row.starts_block |= std::mem::take(&mut follows_board);
        let Some(spellings) = spellings(&mut row, is_alone, size)? else {
            folded.push(row);
            continue;
        };
        for (index, spelling) in spellings.into_iter().enumerate() {
            folded.push(Row::new(row.line, std::mem::take(&mut row.heading), spelling, index == 0));
        }
        follows_board = true;
    }
    Ok(folded)
}

fn spellings(
    row: &mut Row,
    is_alone: bool,
    size: Option<Size>,
) -> Result<Option<Vec<String>>, Problem> {
    if row.line.text.contains("#p=") {
        return Err(row.not_understood());
    }
    let Some(plainest) = row.cuts.first() else { return Ok(None) };
    let whole = &plainest.marks;
    let is_lone = is_alone && !marks::is_blank(whole) && !row.spelling.starts_with('#');
    let cells = match database_board(row, is_lone)? {
        Some((before, board)) => {
            row.heading = &row.line.text[..before];
            board
        }
        None if is_lone || looks_like_board(whole) => whole.clone(),
        None => return Ok(None),
    };
    // The card swap's gap may be a space.
    let is_cards = cells.iter().all(|&mark| marks::belongs_in_swap(mark));
    let spelt: Vec<char> = row.spelling.chars().collect();
    let cells = if is_cards && cells.len() == 5 && spelt.len() == 6 { spelt } else { cells };
    let sizes = match size {
        Some(size) => vec![(size.area() as usize, size.cols as usize)],
        None if is_cards && cells.len() <= 9 => vec![(6, 3), (4, 2), (9, 3)],
        None if cells.len() < WHOLE_BOARD => Vec::new(),
        None if cells.len().isqrt().pow(2) == cells.len() => {
            vec![(cells.len(), cells.len().isqrt())]
        }
        None => (4..=9).map(|side| (side * side, side)).chain([(20, 4)]).collect(),
    };
    let nearest = sizes.into_iter().min_by_key(|(area, _)| area.abs_diff(cells.len()));
    let Some((expected, width)) = nearest else { return Ok(None) };
    if expected != cells.len() {
        let words = row.spelling.split_whitespace().filter(|word| !marks::is_run_of_cells(word));
        let miscount = Problem::CellCount { line: row.line.number, cells: cells.len(), expected };
        return Err(if words.count() > 2 || cells.len() > LARGEST_BOARD {
            Problem::UnknownForm
        } else {
            miscount
        });
    }
    // A spreadsheet's blanks leave the edges in doubt, but here they are known.
    let marked =
        |&mark: &char| if mark == BLANK && (!is_cards || expected == 6) { '.' } else { mark };
    Ok(Some(cells.chunks(width).map(|row| row.iter().map(marked).collect()).collect()))
}

/// The board in a database line, which has numbers or a title around it, and where it starts.
fn database_board(row: &Row, is_lone: bool) -> Result<Option<(usize, Vec<char>)>, Problem> {
    let (line, text) = (row.line, &row.line.text);
    if !row.spelling.split([' ', ',', '\t']).any(|word| word.len() >= WHOLE_BOARD) {
        return Ok(None);
    }
    let words: Vec<Token> = tokens(text).into_iter().filter(Token::is_word).collect();
    let is_board = |word: &&Token| {
        let is_likely = is_lone && words.len() <= 4 && word.text.is_ascii();
        word.width >= WHOLE_BOARD
            && !word.text.contains('/')
            && (is_likely || looks_like_board(&Vec::from_iter(word.text.chars())))
    };
    let mut boards = words.iter().filter(is_board);
    let Some(board) = boards.next() else { return Ok(None) };
    if boards.next().is_some() {
        return Err(Problem::SecondBoard { line: line.number });
    }
    // Some databases put limits such as "J0 B4" beside the board, which change the answer.
    let is_code = |word: &Token| matches!(word.text.as_bytes(), [letter, .., digit] if letter.is_ascii_alphabetic() && digit.is_ascii_digit() && word.width <= 3);
    let (before, after) = (&text[..board.offset], &text[board.end_offset()..]);
    let not_understood =
        |text: &str| Err(Problem::NotUnderstood { line: line.number, text: text.trim().into() });
    if !after.chars().all(|mark| mark.is_ascii_digit() || " \t,;|]})\"'`".contains(mark)) {
        not_understood(after)
    } else if words.iter().any(|word| word.offset >= row.heading.len() && is_code(word)) {
        not_understood(before)
    } else {
        Ok(Some((board.offset, board.text.chars().collect())))
    }
}

/// In a board, unlike in prose, most marks are empty cells or have their like beside or below.
fn looks_like_board(cells: &[char]) -> bool {
    let is_ruler = || cells.iter().all(|&mark| "-_*#".contains(mark) || mark == BLANK);
    let is_array = || cells.iter().all(|mark| matches!(mark, '0'..='5'));
    let folds =
        |width: usize| are_rowlike(&Vec::from_iter(cells.chunks(width).map(<[char]>::to_vec)));
    let is_prose = || {
        cells.iter().filter(|mark| marks::is_number(**mark)).count() > cells.len() / 2
            && !is_array()
            && cells.len() < 20
    };
    (WHOLE_BOARD..=LARGEST_BOARD).contains(&cells.len())
        && !is_ruler()
        && !is_prose()
        && [cells.len().isqrt(), 4, 6].into_iter().any(folds)
}
