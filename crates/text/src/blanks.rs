//! Blank cells from a spreadsheet.

use unjam_core::Size;

use crate::block::is_usual_size;
use crate::marks::{self, BLANK, is_blank};
use crate::settings::Settings;

const CAR_PARK: Size = Size::new(6, 6);

type Spans = [std::ops::Range<usize>; 2];

/// Blank cells are margins around a board, or empty cells in it, or both. `None` if that is unclear.
pub fn trimmed(rows: Vec<Vec<char>>, settings: &Settings) -> Option<Vec<Vec<char>>> {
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
    let is_klotski = content[0].len() * content[1].len() == 20 && filled >= 17;
    let is_cards = marks().all(|&mark| marks::belongs_in_swap(mark)) && whole == content;
    let [kept_rows, kept_cols] = if shows_empties || is_klotski || is_cards {
        content
    } else {
        edges(content, whole, settings)?
    };
    let kept = rows[kept_rows].iter().filter(|row| !shows_empties || is_written(row));
    Some(kept.map(|row| row[kept_cols.clone()].to_vec()).collect())
}

/// The rows and columns of a board whose empty cells look just like its margins.
fn edges(content: Spans, whole: Spans, settings: &Settings) -> Option<Spans> {
    let size_of = |spans: &Spans| Size::new(spans[0].len() as i32, spans[1].len() as i32);
    // There must be only one way to fit a side between what is written and what is there.
    let only_span = |axis: usize, side: usize| {
        let first = content[axis].end.saturating_sub(side);
        let last = content[axis].start.min(whole[axis].end.checked_sub(side)?);
        (first == last).then_some(first..first + side)
    };
    let only_fit =
        |size: Size| Some([only_span(0, size.rows as usize)?, only_span(1, size.cols as usize)?]);
    if let Some(size) = settings.size {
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
