//! Grids in which a piece's cells share a label: the car toy and Klotski.

use super::error::unless;
use super::grid::Grid;
use super::{Misread, Problem, marks};
use crate::{Cell, Direction, General, Kind, Layout, Piece, Rect, Size, Toy};

/// A board of Klotski's size, either way round, with a 2 by 2 piece or a soldier on it.
pub fn is_klotski(grid: &Grid) -> bool {
    let usual = Toy::Klotski.usual_size();
    let is_big = |(cell, mark): (Cell, char)| {
        matches!(meaning(grid, Toy::Klotski, mark), Meaning::Label)
            && Size::new(2, 2).at(cell).cells().all(|it| grid.get(it) == Some(mark))
    };
    (grid.size == usual || grid.size == usual.turned())
        && grid.cells().any(|(cell, mark)| is_big((cell, mark)) || matches!(mark, '卒' | '兵'))
}

enum Meaning {
    Empty,
    Wall,
    Soldier,
    Label,
    Unknown,
}

fn meaning(grid: &Grid, toy: Toy, mark: char) -> Meaning {
    let is_empty = |it: char| marks::is_empty(it) || it == 'o' && grid.has_capitals();
    match mark {
        _ if is_empty(mark) => Meaning::Empty,
        'x' if grid.has_capitals() => Meaning::Wall,
        _ if toy == Toy::Klotski && marks::is_soldier(mark) => Meaning::Soldier,
        _ if marks::is_label(mark) => Meaning::Label,
        // A board needs an empty cell, so the only symbol on it must mean one.
        _ if mark.is_ascii_punctuation()
            && grid.marks.iter().all(|&it| it == mark || marks::is_label(it) && !is_empty(it)) =>
        {
            Meaning::Empty
        }
        '#' => Meaning::Wall,
        _ => Meaning::Unknown,
    }
}

pub fn read(grid: &Grid, toy: Toy) -> Result<Layout, Misread> {
    let mut layout = Layout { size: grid.size, ..Layout::empty(toy) };
    if !toy.allows_size(grid.size) {
        return Ok(layout);
    }
    let mut problem = None;
    let mut is_taken = vec![false; grid.marks.len()];
    for (cell, mark) in grid.cells() {
        let single = Size::new(1, 1).at(cell);
        match meaning(grid, toy, mark) {
            Meaning::Empty => {}
            Meaning::Wall => layout.pieces.push(Piece::wall(cell)),
            Meaning::Soldier => layout.pieces.push(Piece::new(mark, single)),
            Meaning::Unknown => drop(problem.get_or_insert(Problem::UnknownMark { mark, cell })),
            Meaning::Label if is_taken[grid.size.index(cell)] => {}
            Meaning::Label => {
                let is_free =
                    |it: Cell| grid.get(it) == Some(mark) && !is_taken[grid.size.index(it)];
                let rect = largest_rect(single, is_free);
                rect.cells().for_each(|it| is_taken[grid.size.index(it)] = true);
                let mut piece = Piece::new(mark, rect);
                if let Some(earlier) = layout.pieces.iter().find(|it| it.label == piece.label) {
                    problem.get_or_insert(repeated(earlier, rect));
                    piece.label =
                        char::from_u32(0x2460 + layout.pieces.len() as u32).unwrap_or(mark).into();
                }
                layout.pieces.push(piece);
            }
        }
    }
    if toy == Toy::Klotski {
        name_generals(&mut layout);
    }
    unless(problem, layout)
}

/// Grows a rectangle rightwards, then downwards.
fn largest_rect(mut rect: Rect, is_free: impl Fn(Cell) -> bool) -> Rect {
    while rect.step(Direction::Right).cells().all(&is_free) {
        rect.width += 1;
    }
    while rect.step(Direction::Down).cells().all(&is_free) {
        rect.height += 1;
    }
    rect
}

fn repeated(earlier: &Piece, later: Rect) -> Problem {
    let label = earlier.label.clone();
    let touches =
        |cell: &Cell| Direction::ALL.iter().any(|&it| earlier.rect.contains(cell.step(it)));
    match later.cells().find(touches) {
        Some(cell) => Problem::Bent { label, cell },
        None => Problem::TwoPlaces { label, first: earlier.rect.origin(), second: later.origin() },
    }
}

fn name_generals(layout: &mut Layout) {
    for index in layout.indices_of(Kind::General).collect::<Vec<_>>() {
        let name = General::from_label(&layout.pieces[index].label);
        if layout.pieces.iter().all(|piece| piece.general != name) {
            layout.pieces[index].general = name;
        }
    }
    layout.name_generals();
}
