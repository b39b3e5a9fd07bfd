//! Recognises tiles that have a parking place: a whole grid of numbers, and one cell more.

use unjam_core::{Cell, Exit, Layout, Puzzle, Size};

use crate::marks;
use crate::scan::Cut;

/// The cell may stand alone, or in a row or column of its own that other marks fill up.
pub fn read(rows: &[&Cut]) -> Option<Layout> {
    let longest = rows.iter().max_by_key(|row| row.marks.len())?;
    let (height, width) = (rows.len() as i32, longest.marks.len() as i32);
    let places = |area: Size, is_beside: bool| {
        let all =
            Exit::at_corners(area).filter(move |place| place.side.is_horizontal() == is_beside);
        all.filter_map(move |place| Layout::with_parking(area, place))
    };
    let boards = places(Size::new(height - 1, width), false)
        .chain(places(Size::new(height, width - 1), true));
    let readings = boards.filter_map(|board| fill(board, rows, longest));
    readings.max_by_key(|(_, signs)| *signs).map(|(layout, _)| layout)
}

/// Also gives the signs that the parking place is where this board has it, the strongest first.
fn fill(mut layout: Layout, rows: &[&Cut], longest: &Cut) -> Option<(Layout, [bool; 4])> {
    let (size, parking) = (layout.size, layout.parking()?);
    let (mut cells, mut is_aligned) = (vec![None; size.area() as usize], true);
    for (row, cut) in (0..).zip(rows) {
        let has_fillers = cut.marks.len() == size.cols as usize;
        let whole = (0..size.cols).map(|col| Cell::new(row, col));
        let written =
            Vec::from_iter(whole.filter(|&cell| has_fillers || layout.piece_at(cell).is_none()));
        (written.len() == cut.marks.len()).then_some(())?;
        for ((cell, &mark), span) in written.into_iter().zip(&cut.marks).zip(&cut.spans) {
            cells[size.index(cell)] = Some(mark);
            is_aligned &= span.start.abs_diff(longest.spans[cell.col as usize].start) <= 1;
        }
    }
    let own = cells[size.index(parking.cell)];
    let mut fillers =
        Vec::from_iter(layout.pieces.iter().map(|wall| cells[size.index(wall.rect.origin())]));
    fillers.dedup();
    let [filler] = fillers[..] else { return None };
    let stands_out = filler.is_some() && filler != own;
    let parks = layout.tile_order()?[size.index(parking.corner)];
    let is_usual = parks == 1 || parks == layout.highest_number();

    let number = |mark: Option<char>| mark.and_then(marks::number_of).unwrap_or_default();
    layout.add_tiles(&Vec::from_iter(cells.into_iter().map(number)))?;
    let can_park = Puzzle::new(layout.clone()).ok()?.stranded_piece().is_none();
    Some((layout, [stands_out, can_park, is_aligned, is_usual]))
}

/// The row of a cell that has only walls on either side of it, along an edge of the board.
pub fn off_corner(rows: &[&Cut]) -> Option<usize> {
    let opening = |marks: Vec<char>| {
        let is_open = |mark: &char| !"xX#".contains(*mark);
        let at = marks.iter().position(is_open).filter(|at| (1..marks.len() - 1).contains(at))?;
        (marks.iter().rposition(is_open) == Some(at)).then_some(at)
    };
    let column = |end: fn(&[char]) -> Option<&char>| {
        opening(rows.iter().filter_map(|row| end(&row.marks).copied()).collect())
    };
    let mut ends = [0, rows.len().checked_sub(1)?].into_iter();
    (ends.find(|&row| opening(rows[row].marks.clone()).is_some()))
        .or_else(|| column(<[char]>::first).or(column(<[char]>::last)))
}

/// A goal that shows only the tiles' own grid, as a board with the start's parking place.
pub fn plain_goal(start: &Layout, marks: &[char]) -> Option<Layout> {
    let area = start.tile_area();
    let mut goal = Layout::with_parking(area.size(), start.parking_place()?)?;
    let mut numbers = vec![0; start.size.area() as usize];
    for (cell, &mark) in area.cells().zip(marks) {
        numbers[start.size.index(cell)] = marks::number_of(mark)?;
    }
    (marks.len() == area.cells().count()).then(|| goal.add_tiles(&numbers))??;
    Some(goal)
}
