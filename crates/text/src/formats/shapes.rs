//! Klotski in which a mark stands for a shape, and not for one piece: digits, letters or arrows.

use unjam_core::{Kind, Piece, Rect, Size, Toy};

use super::Attempt;
use super::letters::piece_of;
use crate::marks::{self, ENDS_ACROSS};
use crate::problem::Warning;
use crate::scan::Grid;

const UPRIGHT: Size = Size::new(2, 1);
const ACROSS: Size = Size::new(1, 2);
/// These are in the order in which they are most often numbered.
const SHAPES: [Size; 4] = [Size::CELL, UPRIGHT, ACROSS, Size::new(2, 2)];
const USUAL_SOLDIERS: usize = 4;

/// One attempt for each way to give the marks their shapes.
pub fn read(grid: &Grid) -> Vec<Attempt> {
    let has_arrows = grid.marks.iter().any(|&mark| ENDS_ACROSS.contains(&mark) || mark == '^');
    let class = |&mark: &char| match mark {
        _ if marks::is_empty(mark) => '.',
        '＞' => '＜',
        'v' | 'V' if has_arrows => '^',
        _ => mark,
    };
    let grid = Grid::new(grid.size, grid.marks.iter().map(class).collect());
    let mut classes = grid.distinct_marks();
    classes.retain(|&mark| mark != '.');
    classes.sort_by_key(|&mark| mark);
    if classes.len() > SHAPES.len() {
        return Vec::from_iter(with_shared_soldiers(&grid, &classes));
    }

    let mut legends: Vec<Vec<Size>> = vec![Vec::new()];
    for &mark in &classes {
        let may_be = |shape: &&Size| match mark {
            '＜' => **shape == ACROSS,
            '^' => **shape == UPRIGHT,
            _ => true,
        };
        let longer = |legend: &Vec<Size>| {
            let unused = SHAPES.iter().filter(may_be).filter(|shape| !legend.contains(shape));
            unused.map(|&shape| [&legend[..], &[shape]].concat()).collect::<Vec<_>>()
        };
        legends = legends.iter().flat_map(longer).collect();
    }
    let mut attempts: Vec<Attempt> =
        legends.iter().filter_map(|legend| tiled(&grid, &classes, legend)).collect();
    let is_usual =
        |attempt: &Attempt| attempt.layout.indices_of(Kind::Soldier).count() == USUAL_SOLDIERS;
    if attempts.iter().any(is_usual) {
        attempts.retain(is_usual);
    }
    attempts
}

/// Every piece has its own label but the soldiers, who share one.
fn with_shared_soldiers(grid: &Grid, classes: &[char]) -> Option<Attempt> {
    let shapes: Vec<Option<Size>> =
        classes.iter().map(|&mark| Some(piece_of(grid, Toy::Klotski, mark)?.0.size())).collect();
    let mut shapeless = classes.iter().zip(&shapes).filter(|(_, shape)| shape.is_none());
    let (&mark, _) = shapeless.next().filter(|_| shapeless.next().is_none())?;
    let legend: Vec<Size> = shapes.iter().map(|shape| shape.unwrap_or(Size::CELL)).collect();
    let mut attempt =
        tiled(grid, classes, &legend).filter(|_| !shapes.contains(&Some(Size::CELL)))?;
    attempt.warnings.push(Warning::ReadAsSoldiers { mark });
    Some(attempt)
}

/// `None` unless each mark's cells are covered exactly, and there is one big piece.
fn tiled(grid: &Grid, classes: &[char], legend: &[Size]) -> Option<Attempt> {
    let mut attempt = Attempt::new(Toy::Klotski, grid.size);
    let layout = &mut attempt.layout;
    for (cell, mark) in grid.cells() {
        let Some(class) = classes.iter().position(|&class| class == mark) else { continue };
        if layout.piece_at(cell).is_none() {
            let rect: Rect = legend[class].at(cell);
            if !layout.has_room_for(rect, None)
                || rect.cells().any(|part| grid.get(part) != Some(mark))
            {
                return None;
            }
            let label =
                if rect.size().area() == 4 { "A".into() } else { layout.spare_label(rect.size()) };
            layout.pieces.push(Piece::new(label, rect));
        }
    }
    (layout.indices_of(Kind::Big).count() == 1).then_some(attempt)
}
