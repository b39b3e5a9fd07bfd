//! The strict grid of the project's own boards and of links. Released links depend on every detail.

use super::geometry::{Cell, Rect, Size};
use super::piece::Piece;
use super::region::Region;

pub const EMPTY: char = '.';
pub const WALL: char = '#';
/// Each cell with one of these is a piece of its own.
const SOLDIERS: [char; 3] = ['*', '卒', '兵'];

/// The pieces of rows joined by `/`, in reading order. `None` unless the rows have this size and
/// each label fills one rectangle.
pub fn read_grid(size: Size, grid: &str) -> Option<Vec<Piece>> {
    let rows: Vec<&str> = grid.split('/').collect();
    let is_whole = |row: &&str| row.chars().count() == size.cols as usize;
    if rows.len() != size.rows as usize || !rows.iter().all(is_whole) {
        return None;
    }
    let marks: Vec<char> = rows.concat().chars().collect();
    let mut pieces: Vec<Piece> = Vec::new();
    for (cell, &mark) in size.bounds().cells().zip(&marks) {
        match mark {
            EMPTY => {}
            WALL => pieces.push(Piece::wall(cell)),
            _ if SOLDIERS.contains(&mark) => pieces.push(Piece::new(mark, cell.rect())),
            _ if marks[..size.index(cell)].contains(&mark) => {}
            _ => {
                let has_mark = |other: &Cell| marks[size.index(*other)] == mark;
                let cells: Vec<Cell> = size.bounds().cells().filter(has_mark).collect();
                let rect = Rect::spanning(cell, *cells.last()?);
                if !rect.cells().eq(cells) {
                    return None;
                }
                pieces.push(Piece::new(mark, rect));
            }
        }
    }
    Some(pieces)
}

/// The pieces of cells in reading order, where each mark labels one piece of any shape.
pub fn read_regions(size: Size, marks: &[char]) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for (index, &mark) in marks.iter().enumerate() {
        if mark == WALL {
            pieces.push(Piece::wall(size.cell(index)));
        } else if mark != EMPTY && !marks[..index].contains(&mark) {
            let own = (index..marks.len()).filter(|&other| marks[other] == mark);
            let cells: Vec<Cell> = own.map(|other| size.cell(other)).collect();
            pieces.extend(Region::of(&cells).map(|region| Piece::new(mark, region)));
        }
    }
    pieces.sort_by_key(Piece::region);
    pieces
}
