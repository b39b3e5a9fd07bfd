//! Makes a rectangle of marks from a block of rows, with what is shown and said around it.

use unjam_core::{Cell, Direction, Size};

use crate::block::{self, Block, is_usual_size};
use crate::error::Problem;
use crate::marks::{self, BLANK, SPACE};
use crate::remarks::Remark;
use crate::rows::{self, Row};
use crate::settings::Settings;
use crate::tidy::Line;
use crate::tokens::{Cut, Margin, Sign};
use crate::{blanks, frame};

const BULLETS: &str = "-*•+.\\";

pub struct Grid {
    pub size: Size,
    pub marks: Vec<char>,
    pub pointer: Option<Pointer>,
    pub remarks: Vec<Remark>,
}

/// What an arrow, a letter or a gap in the frame shows.
#[derive(Clone, Copy)]
pub struct Pointer {
    pub line: usize,
    /// The side that it stands on.
    pub side: Direction,
    pub sign: Sign,
    /// How far along that side its middle is, in cells.
    pub middle: Option<f32>,
}

impl Grid {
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
pub fn find(lines: &[Line], settings: &Settings) -> Result<Vec<Grid>, Problem> {
    let rows = rows::cut(lines, settings)?;
    let blocks = block::find(&rows)?.into_iter().flat_map(|block| without_edges(&rows, block));
    let (mut grids, mut problems) = (Vec::new(), Vec::new());
    for block in blocks {
        let length = block.len();
        match grid(&rows, block, settings) {
            Ok(grid) => grids.push(grid),
            Err(problem) => problems.push((length, problem)),
        }
    }
    // The shortest block is the one that is rid of titles and headings.
    let problem =
        problems.into_iter().min_by_key(|(length, _)| *length).filter(|_| grids.is_empty());
    problem.map_or(Ok(grids), |(_, problem)| Err(problem))
}

/// Takes off a first or last column of headings or bullets. Where that may as well be cells, it
/// gives the block both ways.
fn without_edges(rows: &[Row], block: Block) -> Vec<Block> {
    let mut blocks = vec![block];
    for is_first in [true, false] {
        let block = &blocks[0];
        let width = block[0].1.marks.len();
        if width < 3 {
            break;
        }
        let (edge, next) = if is_first { (0, 1) } else { (width - 1, width - 2) };
        let column: Vec<char> = block.iter().map(|(_, cut)| cut.marks[edge]).collect();
        let mark = column[0];
        let is_bullets = BULLETS.contains(mark) && column.iter().all(|&other| other == mark);
        let is_set_apart = |(index, cut): &(usize, Cut)| {
            let between = |one: usize, other: usize| -> String {
                let (from, to) = (cut.columns[one.min(other)], cut.columns[one.max(other)]);
                rows[*index].spelling.chars().take(to).skip(from + 1).collect()
            };
            let (outer, inner) = (between(edge, next), between(next, 2 * next - edge));
            !outer.is_empty()
                && outer.trim_matches(' ').is_empty()
                && (inner.is_empty() || !inner.trim_matches(' ').is_empty())
        };
        let inner = || block.iter().flat_map(|(_, cut)| &cut.marks[1..width - 1]);
        let is_foreign = width > 4
            && !inner().any(|&other| other == mark)
            && inner().any(|&other| {
                marks::is_empty(other) || other == 'o' && inner().any(char::is_ascii_uppercase)
            })
            && inner().any(|&other| !marks::belongs_in_swap(other));
        let is_sure = is_bullets && (is_foreign || block.iter().all(is_set_apart));
        let is_spaced =
            block.iter().all(|(_, cut)| cut.columns[edge].abs_diff(cut.columns[next]) > 1);
        let may_be_bullets = is_bullets
            && is_first
            && mark != '.'
            && (mark != '*' || width > 4)
            && is_spaced
            && (is_usual_size(block.len(), width - 1) || !is_usual_size(block.len(), width));
        if is_sure || may_be_bullets || width > 4 && marks::are_headings(&column) {
            let mut peeled = block.clone();
            for (_, cut) in &mut peeled {
                cut.marks.remove(edge);
                cut.columns.remove(edge);
            }
            blocks.splice(..usize::from(is_sure), [peeled]);
        }
    }
    blocks
}

fn grid(rows: &[Row], block: Block, settings: &Settings) -> Result<Grid, Problem> {
    let line = |index: usize| rows[index].line.number;
    if let Some((index, label)) =
        block.iter().find_map(|(index, cut)| Some((*index, cut.long_label.clone()?)))
    {
        return Err(Problem::LongLabel { line: line(index), label });
    }
    let mut cells: Vec<Vec<char>> = block.iter().map(|(_, cut)| cut.marks.clone()).collect();
    let has = |test: &dyn Fn(char) -> bool| cells.iter().flatten().any(|&mark| test(mark));
    // Spaces are cells only where nothing else is empty, and where they don't just space or indent the cells.
    let is_padding = |column: usize| cells.iter().all(|row| row[column] == SPACE);
    let is_bounded = block[0].1.left.has_bar
        || cells.len() == cells[0].len() && !cells.iter().flatten().any(|&mark| mark == '*');
    let only_part_cells = block.iter().all(|(_, cut)| cut.has_only_spacing())
        || !is_bounded && (is_padding(0) || is_padding(cells[0].len() - 1));
    if has(&|mark| mark == SPACE)
        && (only_part_cells
            || block.iter().any(|(_, cut)| {
                cut.columns[0] != block[0].1.columns[0] && cut.marks.contains(&SPACE)
            })
            || has(&|mark| mark != SPACE && marks::is_empty(mark)))
    {
        let (index, cut) =
            block.iter().find(|(_, cut)| cut.marks.contains(&SPACE)).unwrap_or(&block[0]);
        let (row, cells) = (
            block.partition_point(|(other, _)| other < index) + 1,
            rows[*index].cuts[0].marks.len(),
        );
        return Err(Problem::UnevenRow {
            line: line(*index),
            row,
            cells,
            expected: cut.marks.len(),
        });
    }
    let pointer = pointer(rows, &block)?;
    if has(&|mark| mark == BLANK) {
        cells = blanks::trimmed(cells, settings)
            .ok_or(Problem::UnclearEdges { line: line(block[0].0) })?;
    }

    // Pretty-printed JSON has a line for each cell.
    let marks = cells.concat();
    let width = match (cells[0].len(), marks.len()) {
        (1, 20) => 4,
        (1, count @ 16..) if count.isqrt().pow(2) == count => count.isqrt(),
        (width, _) => width,
    };
    let found = Size::new((marks.len() / width) as i32, width as i32);
    if let Some(stated) = settings.size.filter(|&stated| stated != found) {
        return Err(Problem::NotStatedSize { found, stated });
    }
    let remark = |(index, row): (usize, &Row)| {
        let cut =
            block.binary_search_by_key(&index, |&(own, _)| own).ok().map(|place| &block[place].1);
        let heading =
            row.line.text.split_once(row.spelling.trim()).map_or("", |(heading, _)| heading);
        let text = cut
            .map_or(row.line.text.clone(), |cut| format!("{}{}", heading_words(heading), cut.note));
        (!text.is_empty()).then_some(Remark { line: row.line.number, text })
    };
    Ok(Grid {
        size: found,
        marks,
        pointer,
        remarks: rows.iter().enumerate().filter_map(remark).collect(),
    })
}

/// What stands before a row on its line, less any rows of the same board.
fn heading_words(before: &str) -> &str {
    before
        .split_inclusive([':', '='])
        .next()
        .filter(|heading| heading.ends_with([':', '=']))
        .unwrap_or_default()
}

/// The one place that all the signs around a board show.
fn pointer(rows: &[Row], block: &Block) -> Result<Option<Pointer>, Problem> {
    let mut pointers = beside(rows, block, Direction::Left);
    pointers.extend(beside(rows, block, Direction::Right));
    let (first, last) = (block[0].0, block[block.len() - 1].0);
    pointers.extend(beyond(rows[..first].iter().rev(), &block[0].1, Direction::Up));
    pointers.extend(beyond(rows[last + 1..].iter(), &block[block.len() - 1].1, Direction::Down));

    let exit = pointers.iter().find(|pointer| pointer.sign == Sign::Exit);
    let Some(&main) = exit.or(pointers.first()) else { return Ok(None) };
    let middles = pointers.iter().filter_map(|pointer| pointer.middle);
    let span = middles.clone().reduce(f32::min).zip(middles.reduce(f32::max));
    let disagrees = |other: &&Pointer| match other.sign {
        Sign::Exit => other.side != main.side,
        Sign::Lane => other.side.is_horizontal() != main.side.is_horizontal(),
    };
    let is_scattered = span.is_some_and(|(low, high)| high - low > 1.1);
    match pointers.iter().find(disagrees).or(pointers.last().filter(|_| is_scattered)) {
        Some(other) => Err(Problem::UnclearExit { line: other.line }),
        None => Ok(Some(Pointer { middle: span.map(|(low, high)| (low + high) / 2.0), ..main })),
    }
}

/// Signs and missing bars. What most rows have is only decoration.
fn beside(rows: &[Row], block: &Block, side: Direction) -> Vec<Pointer> {
    let margin =
        |cut: &Cut| -> Margin { if side == Direction::Left { cut.left } else { cut.right } };
    let is_framed =
        2 * block.iter().filter(|(_, cut)| margin(cut).has_bar).count() >= block.len().max(4);
    let pointer = |(place, (index, cut)): (usize, &(usize, Cut))| {
        let gap = (is_framed && !margin(cut).has_bar).then_some(Sign::Exit);
        let sign = gap.or(margin(cut).sign)?;
        Some(Pointer {
            line: rows[*index].line.number,
            side,
            sign,
            middle: Some(place as f32 + 0.5),
        })
    };
    let pointers: Vec<Pointer> = block.iter().enumerate().filter_map(pointer).collect();
    if pointers.len() + 1 >= block.len() { Vec::new() } else { pointers }
}

/// A gap in the nearest rule, or else a sign, among the rows above or below.
fn beyond<'a>(
    outward: impl Iterator<Item = &'a Row<'a>>,
    nearest: &Cut,
    side: Direction,
) -> Option<Pointer> {
    let width = nearest.marks.len() as f32;
    let mut found: Option<Pointer> = None;
    for Row { line, spelling, cuts, .. } in outward {
        let pointer = |sign, middle| Some(Pointer { line: line.number, side, sign, middle });
        if let Some((sign, column)) = frame::sign(spelling, side == Direction::Up) {
            let (first, last) =
                (nearest.columns[0] as f32, nearest.columns[nearest.marks.len() - 1] as f32);
            // Chinese characters are wider than spaces, and a long word lines up with no one cell.
            let is_aligned = nearest.marks.iter().all(char::is_ascii)
                && (first..=last).contains(&column)
                && first < last
                && (spelling.trim().chars().count() <= 2 || spelling.trim().contains(' '));
            let middle =
                is_aligned.then(|| (column - first) / (last - first) * (width - 1.0) + 0.5);
            let earlier = found.filter(|earlier| earlier.middle.is_some());
            let sign =
                found.filter(|earlier| earlier.sign == Sign::Exit).map_or(sign, |_| Sign::Exit);
            found = pointer(sign, earlier.map_or(middle, |earlier| earlier.middle));
        } else if cuts.is_empty() || frame::repeated_mark(spelling).is_some() {
            found =
                found
                    .or(frame::gap(spelling)
                        .and_then(|share| pointer(Sign::Exit, Some(share * width))));
        } else if !marks::is_blank(&cuts[0].marks) && !marks::are_headings(&cuts[0].marks) {
            break;
        }
    }
    found
}
