//! Grids in which a piece's cells share a label, which may be a number: the car toy and Klotski.

use unjam_core::{Cell, Direction, Kind, Layout, Piece, Rect, Role, Size, Toy};

use super::Attempt;
use crate::marks::{self, BLANK, SPACE};
use crate::problem::{Problem, Warning};
use crate::scan::Grid;

/// These are mostly empty cells, but some people label a piece with them.
pub const SOMETIMES_LABELS: [char; 4] = ['0', 'o', '@', '口'];
/// These are mostly labels, but on a board with no other gap they may be the gaps.
const SOMETIMES_GAPS: &str = "一十囗OoXx";
const KLOTSKI_GAPS: usize = 2;

/// A board of Klotski's size with a 2 by 2 piece or a soldier on it.
pub fn is_klotski(grid: &Grid) -> bool {
    let is_big = |(cell, mark): (Cell, char)| {
        (mark == '0' || !marks::is_empty(mark))
            && Size::new(2, 2).at(cell).cells().all(|part| grid.get(part) == Some(mark))
    };
    Toy::Klotski.rules().allows_size(grid.size)
        && grid.cells().any(|(cell, mark)| is_big((cell, mark)) || matches!(mark, '卒' | '兵'))
}

pub fn has_soldiers(toy: Toy) -> bool {
    toy.rules().kind_of(Size::CELL, Role::Plain) == Some(Kind::Soldier)
}

/// The piece that a mark's cells make, if they make just one.
pub fn piece_of(grid: &Grid, toy: Toy, mark: char) -> Option<(Rect, Kind)> {
    let cells = grid.cells_with(mark);
    let rect = Rect::spanning(*cells.first()?, *cells.last()?);
    let kind = toy.rules().kind_of(rect.size(), Role::Plain)?;
    rect.cells().eq(cells).then_some((rect, kind))
}

/// One attempt for each mark that may be the empty one.
pub fn read(grid: &Grid, toy: Toy) -> Vec<Attempt> {
    let distinct = grid.distinct_marks();
    let has_capitals = distinct.iter().any(char::is_ascii_uppercase);
    let is_empty = |&mark: &char| marks::is_empty(mark) || mark == 'o' && has_capitals;
    let mut empties: Vec<char> = distinct.iter().copied().filter(is_empty).collect();
    if !empties.is_empty() {
        let warning = settle_empties(grid, toy, &mut empties);
        return vec![read_with(grid, toy, &empties, warning)];
    }
    // A board needs an empty cell, so the only symbol on it must mean one.
    let symbols: Vec<char> =
        distinct.iter().copied().filter(|&mark| !marks::is_label(mark)).collect();
    if let [symbol] = symbols[..]
        && !(marks::is_soldier(symbol) && has_soldiers(toy))
    {
        return vec![read_with(grid, toy, &symbols, None)];
    }
    let may_be_gap = |&&mark: &&char| {
        let is_shapeless = piece_of(grid, toy, mark).is_none() && !marks::is_soldier(mark);
        is_shapeless
            || has_soldiers(toy) && (SOMETIMES_GAPS.contains(mark) || symbols.contains(&mark))
    };
    let as_gap = |&mark: &char| read_with(grid, toy, &[mark], Some(Warning::ReadAsEmpty { mark }));
    let attempts: Vec<Attempt> = distinct.iter().filter(may_be_gap).take(3).map(as_gap).collect();
    if attempts.is_empty() {
        vec![read_with(grid, toy, &[], Some(Warning::NoEmptyCell))]
    } else {
        attempts
    }
}

/// Of two marks for an empty cell, one that makes a piece is taken for a piece.
fn settle_empties(grid: &Grid, toy: Toy, empties: &mut Vec<char>) -> Option<Warning> {
    let count = |mark: char| grid.cells_with(mark).len();
    let doubtful = empties.iter().copied().filter(|mark| SOMETIMES_LABELS.contains(mark));
    let mark = doubtful.min_by_key(|&mark| count(mark))?;
    let other = *empties.iter().find(|&&other| other != mark)?;
    let gap = if [BLANK, SPACE].contains(&other) { '␣' } else { other };
    let has_gaps_to_spare =
        !has_soldiers(toy) || empties.iter().map(|&mark| count(mark)).sum::<usize>() > KLOTSKI_GAPS;
    if piece_of(grid, toy, mark).is_none() || !has_gaps_to_spare {
        return Some(Warning::BothEmpty { marks: [mark, gap] });
    }
    empties.retain(|&empty| empty != mark);
    // Pieces that are numbered from 0 are no surprise.
    (!marks::is_numeric(&grid.marks) || !grid.marks.contains(&'1'))
        .then_some(Warning::ReadAsPiece { mark, gap })
}

fn read_with(grid: &Grid, toy: Toy, empties: &[char], warning: Option<Warning>) -> Attempt {
    let mut attempt = Attempt::new(toy, grid.size);
    attempt.warnings.extend(warning);
    let Attempt { layout, problems, warnings, .. } = &mut attempt;
    let has_capitals = grid.marks.iter().any(char::is_ascii_uppercase);
    // Among capitals x is a wall, unless it is the target written small.
    let is_x_target = !grid.marks.contains(&'X')
        && piece_of(grid, toy, 'x').is_some_and(|(rect, kind)| {
            let has_a = grid.cells_with('A').iter().any(|cell| cell.row == rect.row);
            kind == Kind::Car
                && rect.is_horizontal()
                && rect.row == (grid.size.rows - 1) / 2
                && !has_a
        });
    if is_x_target && has_capitals {
        warnings
            .push(Warning::ReadAsPiece { mark: 'x', gap: empties.first().copied().unwrap_or('.') });
    }
    // Some programs run on from Z into symbols, and some draw the big piece in stars.
    let takes_symbols = has_soldiers(toy)
        && grid.marks.iter().filter(|mark| empties.contains(mark)).count() == KLOTSKI_GAPS;
    let is_big = |mark: char| piece_of(grid, toy, mark).is_some_and(|(_, kind)| kind == Kind::Big);
    let are_stars_big =
        is_big('*') && grid.distinct_marks().into_iter().filter(|&mark| is_big(mark)).count() == 1;

    let mut is_taken = vec![false; grid.marks.len()];
    for (cell, mark) in grid.cells() {
        if empties.contains(&mark) || is_taken[grid.size.index(cell)] {
            continue;
        }
        let is_wall = mark == '#' || mark == 'x' && has_capitals && !is_x_target;
        if is_wall && !(takes_symbols && is_big(mark)) {
            layout.pieces.push(Piece::wall(cell));
        } else if marks::is_soldier(mark) && has_soldiers(toy) && !(mark == '*' && are_stars_big) {
            layout.pieces.push(Piece::new(mark, cell.rect()));
        } else if !marks::is_label(mark) && !takes_symbols && !SOMETIMES_LABELS.contains(&mark) {
            problems.push(Problem::UnknownMark { mark, cell });
        } else {
            let is_free =
                |other: Cell| grid.get(other) == Some(mark) && !is_taken[grid.size.index(other)];
            let rect = largest_rect(cell.rect(), is_free);
            for covered in rect.cells() {
                is_taken[grid.size.index(covered)] = true;
            }
            let mut piece = Piece::new(mark, rect);
            if let Some(earlier) =
                layout.pieces.iter().find(|other| !other.is_wall() && other.label == piece.label)
            {
                problems.push(repeated(earlier, rect));
                piece.label =
                    char::from_u32(0x2460 + layout.pieces.len() as u32).unwrap_or(mark).into();
            }
            layout.pieces.push(piece);
        }
    }
    name_generals(layout);
    attempt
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
        |cell: &Cell| Direction::ALL.iter().any(|&way| earlier.rect.contains(cell.step(way)));
    match later.cells().find(touches) {
        Some(cell) => Problem::Bent { label, cell },
        None => Problem::TwoPlaces { label, first: earlier.rect.origin(), second: later.origin() },
    }
}

fn name_generals(layout: &mut Layout) {
    for index in layout.indices_of(Kind::General).collect::<Vec<_>>() {
        let name = layout.pieces[index].label.chars().next().and_then(marks::general);
        if layout.pieces.iter().all(|piece| piece.general() != name) {
            layout.give_role(index, name.map_or(Role::Plain, Role::General));
        }
    }
}
