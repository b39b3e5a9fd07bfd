//! Makes a rectangle of marks from a block of rows, with what is shown and said around it.

use unjam_core::{Cell, Size};

use super::block::{Block, blocks, is_usual_size};
use super::cuts::Cut;
use super::rows::{Outline, Row, is_one_line, rows};
use super::signs::{Pointer, pointer};
use super::{blanks, frame, one_line};
use crate::lines::Line;
use crate::marks::{self, BLANK, SPACE};
use crate::problem::Problem;
use crate::prose::Prose;

const BULLETS: &str = "-*•+.\\";
/// The likeliest ways to find a board are tried, and no more than this.
const MOST_GRIDS: usize = 12;

pub struct Grid<'a> {
    pub size: Size,
    pub marks: Vec<char>,
    pub pointer: Option<Pointer>,
    /// The titles, headings and notes that are skipped if this is the board.
    pub prose: Vec<Prose<'a>>,
}

impl Grid<'_> {
    pub fn new(size: Size, marks: Vec<char>) -> Self {
        Self { size, marks, pointer: None, prose: Vec::new() }
    }

    pub fn get(&self, cell: Cell) -> Option<char> {
        self.size.bounds().contains(cell).then(|| self.marks[self.size.index(cell)])
    }

    pub fn cells(&self) -> impl Iterator<Item = (Cell, char)> {
        self.size.bounds().cells().zip(self.marks.iter().copied())
    }

    pub fn cells_with(&self, wanted: char) -> Vec<Cell> {
        self.cells().filter(|&(_, mark)| mark == wanted).map(|(cell, _)| cell).collect()
    }

    /// Each mark once, in reading order.
    pub fn distinct_marks(&self) -> Vec<char> {
        let is_first = |&(index, mark): &(usize, &char)| !self.marks[..index].contains(mark);
        self.marks.iter().enumerate().filter(is_first).map(|(_, &mark)| mark).collect()
    }
}

/// Each grid that the lines may hold, the likeliest first, and at least one.
pub fn grids<'a>(lines: &'a [Line], stated: Option<Size>) -> Result<Vec<Grid<'a>>, Problem> {
    if let Some((size, marks)) = one_line::bare_board(lines).filter(|_| stated.is_none()) {
        return Ok(vec![Grid::new(size, marks)]);
    }
    let mut rows = one_line::fold(rows(lines, Outline::Usual), is_one_line(lines), stated)?;
    blanks::mark_gap_among_cards(&mut rows);
    let (mut grids, mut problems) = (Vec::new(), Vec::new());
    for block in blocks(&rows)?.into_iter().flat_map(without_edges).take(MOST_GRIDS) {
        match grid(&rows, &block, stated) {
            Ok(grid) => grids.push(grid),
            Err(problem) => problems.push((block.len(), problem)),
        }
    }
    // The shortest block is the one that is rid of titles and headings.
    let problem =
        problems.into_iter().min_by_key(|(length, _)| *length).filter(|_| grids.is_empty());
    problem.map_or(Ok(grids), |(_, problem)| Err(problem))
}

/// Takes off a first or last column of headings or bullets. Where that may as well be cells, it
/// gives the block both ways.
fn without_edges(block: Block) -> Vec<Block> {
    let mut blocks = vec![block];
    for is_first in [true, false] {
        let cuts: Vec<&Cut> = blocks[0].iter().map(|(_, cut)| cut).collect();
        let (height, width) = (cuts.len(), cuts[0].marks.len());
        if width < 3 {
            break;
        }
        let (edge, outer, inner) =
            if is_first { (0, 0, 1) } else { (width - 1, width - 2, width - 3) };
        let column: Vec<char> = cuts.iter().map(|cut| cut.marks[edge]).collect();
        let bullet = column[0];
        let is_bullets = BULLETS.contains(bullet) && column.iter().all(|&other| other == bullet);
        let space_after = |cut: &Cut, index: usize| {
            cut.spans[index + 1].start.saturating_sub(cut.spans[index].end)
        };
        let is_spaced = cuts.iter().all(|cut| space_after(cut, outer) > 0);
        let is_set_apart = is_spaced
            && cuts.iter().all(|cut| {
                cut.has_bullet && is_first || !cut.is_delimited && space_after(cut, inner) == 0
            });
        let has = |test: &dyn Fn(char) -> bool| {
            cuts.iter().any(|cut| cut.marks[1..width - 1].iter().any(|&mark| test(mark)))
        };
        let shows_empties = has(&marks::is_empty)
            || has(&|mark| mark == 'o') && has(&|mark| mark.is_ascii_uppercase());
        let is_foreign = width > 4
            && shows_empties
            && !has(&|mark| mark == bullet)
            && has(&|mark| !marks::belongs_in_swap(mark));
        let is_sure = is_bullets && (is_foreign || is_set_apart);
        let may_be_bullets = is_bullets
            && is_first
            && is_spaced
            && bullet != '.'
            && (bullet != '*' || width > 4)
            && (is_usual_size(height, width - 1) || !is_usual_size(height, width));
        if is_sure || may_be_bullets || width > 4 && marks::are_headings(&column) {
            let mut peeled = blocks[0].clone();
            peeled.iter_mut().for_each(|(_, cut)| cut.remove(edge));
            blocks.splice(..usize::from(is_sure), [peeled]);
        }
    }
    blocks
}

fn grid<'a>(rows: &[Row<'a>], block: &Block, stated: Option<Size>) -> Result<Grid<'a>, Problem> {
    let line = |index: usize| rows[index].line.number;
    if let Some((index, label)) =
        block.iter().find_map(|(index, cut)| Some((*index, cut.long_label.clone()?)))
    {
        return Err(Problem::LongLabel { line: line(index), label });
    }
    check_spaces(rows, block)?;
    let mut cells: Vec<Vec<char>> = block.iter().map(|(_, cut)| cut.marks.clone()).collect();
    if cells.iter().any(|row| row.contains(&BLANK)) {
        cells = blanks::trimmed(cells, stated)
            .ok_or(Problem::UnclearEdges { line: line(block[0].0) })?;
    }
    // Pretty-printed arrays have a line for each cell.
    let marks = cells.concat();
    let width = match (cells[0].len(), marks.len()) {
        (1, 20) => 4,
        (1, count @ 16..) if count.isqrt().pow(2) == count => count.isqrt(),
        (width, _) => width,
    };
    let size = Size::new((marks.len() / width) as i32, width as i32);
    if let Some(stated) = stated.filter(|&stated| stated != size) {
        return Err(Problem::NotStatedSize { found: size, stated });
    }
    let skipped = |(index, row): (usize, &Row<'a>)| {
        let cut = block.iter().find(|(own, _)| *own == index).map(|(_, cut)| cut);
        let is_decoration = || {
            row.cuts.first().is_none_or(|cut| marks::are_headings(&cut.marks))
                || frame::repeated_mark(&row.spelling).is_some()
                || frame::sign(&row.spelling, true).is_some()
        };
        row.prose(cut).filter(|_| cut.is_some() || !is_decoration())
    };
    let prose = rows.iter().enumerate().filter_map(skipped).collect();
    Ok(Grid { size, marks, pointer: pointer(rows, block)?, prose })
}

/// Spaces are no cells where they only set the others apart, or indent them.
fn check_spaces(rows: &[Row], block: &Block) -> Result<(), Problem> {
    let cuts = || block.iter().map(|(_, cut)| cut);
    let Some(board_row) = cuts().position(|cut| cut.marks.contains(&SPACE)) else { return Ok(()) };
    let (first, (index, cut)) = (&block[0].1, &block[board_row]);
    let width = cut.marks.len();
    let is_padding = |column: usize| cuts().all(|cut| cut.marks[column] == SPACE);
    let is_bounded =
        first.left.has_bar || block.len() == width && !cuts().any(|cut| cut.marks.contains(&'*'));
    let is_shifted =
        cuts().any(|cut| cut.marks.contains(&SPACE) && cut.spans[0].start != first.spans[0].start);
    if is_shifted
        || cuts().all(Cut::has_only_spacing)
        || !is_bounded && (is_padding(0) || is_padding(width - 1))
    {
        let Row { line, cuts, .. } = &rows[*index];
        return Err(Problem::UnevenRow {
            line: line.number,
            row: board_row + 1,
            cells: cuts[0].marks.len(),
            expected: width,
        });
    }
    Ok(())
}
