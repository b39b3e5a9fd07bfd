//! The number array: 2 to 5 start a piece, 1 continues it, and 0 is empty.

use unjam_core::{Direction, Exit, Fault, Piece, Size, Toy};

use super::Attempt;
use super::goal::Clues;
use crate::marks;
use crate::problem::Problem;
use crate::scan::Grid;

fn is_recognised(grid: &Grid) -> bool {
    let is_code = |mark: &&char| matches!(mark, '0'..='5') || marks::is_empty(**mark);
    // One slip of the hand doesn't make it a grid of labels.
    grid.marks.iter().any(|mark| matches!(mark, '1'..='5'))
        && grid.marks.iter().filter(is_code).count() + 1 >= grid.marks.len()
}

/// The bottom of column 4, or that same lane once the board is turned.
fn exit(size: Size, clues: &Clues) -> Exit {
    let side = clues.side().unwrap_or(Direction::Down);
    let usual_lane = match side {
        Direction::Down | Direction::Left => 3,
        Direction::Up => size.cols - 4,
        Direction::Right => size.rows - 4,
    };
    Exit { side, lane: clues.lane(1).unwrap_or(usual_lane) }
}

/// `None` where the grid is plainly something else.
pub fn read(grid: &Grid, clues: &Clues) -> Option<Attempt> {
    if !is_recognised(grid) {
        return None;
    }
    let mut attempt = Attempt { has_goal: true, ..Attempt::new(Toy::Cars, grid.size) };
    let Attempt { layout, problems, .. } = &mut attempt;
    let exit = exit(grid.size, clues);
    layout.move_exit(exit);
    for (start, mark) in grid.cells() {
        let shape = match mark {
            '2' => Size::new(1, 2),
            '3' => Size::new(1, 3),
            '4' => Size::new(2, 1),
            '5' => Size::new(3, 1),
            '1' if layout.piece_at(start).is_none() => {
                problems.push(Problem::StrayFiller { cell: start });
                continue;
            }
            _ if mark == '1' || marks::is_empty(mark) => continue,
            _ => {
                problems.push(Problem::UnknownMark { mark, cell: start });
                continue;
            }
        };
        let rect = shape.at(start);
        let is_unfit = |&cell: &_| grid.get(cell) != Some('1') || layout.piece_at(cell).is_some();
        if !grid.size.bounds().encloses(rect) {
            problems.push(Problem::Fault(Fault::OffBoard { rect }));
        } else if let Some(cell) = rect.cells().skip(1).find(is_unfit) {
            problems.push(Problem::MissingFiller { start, cell });
        } else {
            layout.pieces.push(Piece::new("", rect));
        }
    }

    let in_lane = layout.pieces.iter_mut().filter(|piece| exit.is_in_line_with(piece.rect));
    match in_lane.min_by_key(|piece| exit.distance(piece.rect, grid.size)) {
        Some(target) => target.label = "A".into(),
        None => {
            problems.push(Problem::EmptyLane { is_row: exit.side.is_horizontal(), lane: exit.lane })
        }
    }
    for index in 0..layout.pieces.len() {
        if layout.pieces[index].label.is_empty() {
            layout.pieces[index].label = layout.spare_label(Size::new(1, 2));
        }
    }
    Some(attempt)
}
