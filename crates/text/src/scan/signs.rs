//! What the arrows, letters and gaps in a frame around a board show.

use unjam_core::Direction;

use super::block::Block;
use super::cuts::{Cut, Margin};
use super::rows::Row;
use super::{Sign, frame};
use crate::marks;
use crate::problem::Problem;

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

/// The one place that all the signs around a board show.
pub fn pointer(rows: &[Row], block: &Block) -> Result<Option<Pointer>, Problem> {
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
    let pointer = |(board_row, (index, cut)): (usize, &(usize, Cut))| {
        let gap = (is_framed && !margin(cut).has_bar).then_some(Sign::Exit);
        let sign = gap.or(margin(cut).sign)?;
        Some(Pointer {
            line: rows[*index].line.number,
            side,
            sign,
            middle: Some(board_row as f32 + 0.5),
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
            let (first, last) = (
                nearest.spans[0].start as f32,
                nearest.spans[nearest.marks.len() - 1].start as f32,
            );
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
