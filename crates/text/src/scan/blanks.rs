//! Cells that nothing marks: a spreadsheet's blanks, and a gap that is only a space.

use unjam_core::Size;

use super::block::is_usual_size;
use super::cuts::Cut;
use super::rows::Row;
use crate::marks::{self, BLANK, is_blank};

const CAR_PARK: Size = Size::new(6, 6);

type Spans = [std::ops::Range<usize>; 2];

/// Blank cells are margins around a board, or empty cells in it, or both. `None` if that is unclear.
pub fn trimmed(rows: Vec<Vec<char>>, stated: Option<Size>) -> Option<Vec<Vec<char>>> {
    let is_written = |row: &Vec<char>| !is_blank(row);
    let (top, bottom) = (rows.iter().position(is_written)?, rows.iter().rposition(is_written)?);
    let left = rows.iter().filter_map(|row| row.iter().position(|&mark| mark != BLANK)).min()?;
    let right = rows.iter().filter_map(|row| row.iter().rposition(|&mark| mark != BLANK)).max()?;
    let content = [top..bottom + 1, left..right + 1];
    let whole = [0..rows.len(), 0..rows[0].len()];

    let marks = || rows.iter().flatten();
    let has_capitals = marks().any(char::is_ascii_uppercase);
    let shows_empties =
        marks().any(|&mark| mark != BLANK && marks::is_empty(mark) || mark == 'o' && has_capitals);
    // Cards and Klotski leave too few cells empty for a whole edge to be blank.
    let filled = marks().filter(|&&mark| mark != BLANK).count();
    let has_square = |pair: &[Vec<char>]| {
        let mut beside = pair[0].windows(2).zip(pair[1].windows(2));
        beside.any(|(upper, lower)| upper == lower && upper[0] == upper[1] && upper[0] != BLANK)
    };
    let is_klotski = content[0].len() * content[1].len() == 20
        && filled >= 17
        && rows.windows(2).any(has_square);
    let is_cards = marks().all(|&mark| marks::belongs_in_swap(mark)) && whole == content;
    let [kept_rows, kept_cols] = if shows_empties || is_klotski || is_cards {
        content
    } else {
        edges(content, whole, stated)?
    };
    let kept = rows[kept_rows].iter().filter(|row| !shows_empties || is_written(row));
    Some(kept.map(|row| row[kept_cols.clone()].to_vec()).collect())
}

/// The rows and columns of a board whose empty cells look just like its margins.
fn edges(content: Spans, whole: Spans, stated: Option<Size>) -> Option<Spans> {
    let size_of = |spans: &Spans| Size::new(spans[0].len() as i32, spans[1].len() as i32);
    // There must be only one way to fit a side between what is written and what is there.
    let only_span = |axis: usize, side: usize| {
        let first = content[axis].end.saturating_sub(side);
        let last = content[axis].start.min(whole[axis].end.checked_sub(side)?);
        (first == last).then_some(first..first + side)
    };
    let only_fit =
        |size: Size| Some([only_span(0, size.rows as usize)?, only_span(1, size.cols as usize)?]);
    if let Some(size) = stated {
        return only_fit(size);
    }
    let (written, all) = (size_of(&content), size_of(&whole));
    if written == CAR_PARK {
        Some(content)
    } else if is_usual_size(whole[0].len(), whole[1].len()) {
        Some(whole)
    } else if all.cols >= 6 && all.rows > all.cols {
        only_fit(Size::new(all.cols, all.cols))
    } else {
        None
    }
}

/// Margins, and the room between two boards, leave each row as many cells as the next, in the same columns.
/// Any other blank is a cell that was not filled in, as in `A,,.` above `,B,.`.
pub fn are_some_blanks_cells<'a>(rows: impl Iterator<Item = &'a Row<'a>>) -> bool {
    let written =
        |cut: &Cut| Vec::from_iter((0..cut.marks.len()).filter(|&it| cut.marks[it] != BLANK));
    let with_cut =
        |row: &'a Row| Some((row, row.cuts.first().filter(|it| it.long_label.is_none())?));
    let rows = Vec::from_iter(rows.filter_map(with_cut).filter(|(_, cut)| !is_blank(&cut.marks)));
    rows.array_windows().any(|[(upper, above), (lower, below)]| {
        let are_neighbours =
            upper.line.number + 1 == lower.line.number && upper.heading == lower.heading;
        let has_blanks = above.marks.contains(&BLANK) || below.marks.contains(&BLANK);
        let (above, below) = (written(above), written(below));
        has_blanks && if are_neighbours { above != below } else { above.len() != below.len() }
    })
}

/// Where the gap is in a row that is one cell short.
pub struct Gap {
    pub cell: usize,
    /// The row leaves room for it there.
    pub is_shown: bool,
}

/// By how the row's cells are spaced, and how they line up with those of a full row.
pub fn gap_in(short: &Cut, full: &Cut) -> Gap {
    let spaces = |cut: &Cut| -> Vec<usize> {
        cut.spans.windows(2).map(|pair| pair[1].start.saturating_sub(pair[0].end)).collect()
    };
    let own = spaces(short);
    let usual = own.iter().copied().chain(spaces(full)).min().unwrap_or_default();
    // A gap takes a character, and in a spaced row another space too.
    let room = if usual == 0 { 1 } else { 2 };
    let (first, other) = (&short.spans[0], &full.spans[0]);
    let indent = first.start.saturating_sub(other.start).min(first.end.saturating_sub(other.end));
    let widest = (0..own.len()).max_by_key(|&index| own[index]);
    match widest.filter(|&index| own[index] >= usual + room) {
        Some(before) => {
            let is_alone = own.iter().filter(|&&space| space == own[before]).count() == 1;
            Gap { cell: before + 1, is_shown: is_alone }
        }
        None if indent > 0 => Gap { cell: 0, is_shown: indent >= room },
        None => Gap { cell: short.spans.len(), is_shown: false },
    }
}

/// In the contest's card swap, of two rows with five cards between them, the gap is a space. It may
/// be at the end of a row, and trimmed.
pub fn mark_gap_among_cards(rows: &mut [Row]) {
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
        board.sort_by_key(|(cut, _)| cut.marks.len());
        let [(short, row), (full, _)] = board else { continue };
        let shows_gap =
            short.marks.iter().chain(&full.marks).any(|&mark| marks::is_empty(mark) || mark == 'o');
        if (short.marks.len(), full.marks.len()) == (2, 3) && !shows_gap {
            // A row of exactly three characters is three cells, however the other is written.
            let indent = short.spans[0].start.min(full.spans[0].start);
            let is_padded = row.spelling.chars().skip(indent + 3).take(2).eq([' ', ' ']);
            let is_three =
                short.spans == [indent..indent + 1, indent + 2..indent + 3] && !is_padded;
            short.insert(if is_three { 1 } else { gap_in(short, full).cell }, '.');
            row.cuts = vec![short.clone()];
        }
    }
}
