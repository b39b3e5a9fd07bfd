//! The strict grid of the project's own boards and of links. Released links depend on every detail.

use super::geometry::{Cell, Rect, Size};
use super::piece::Piece;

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
