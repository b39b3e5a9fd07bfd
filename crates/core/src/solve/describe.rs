//! Describes a position in the terms of the search's packings.

use unjam_search::{Block, Group, Place, Rectangle};

use crate::model::{Cell, Direction, Rect};
use crate::rules::{Motion, Position, Puzzle};

pub fn rectangles(puzzle: &Puzzle, position: &Position) -> Vec<Rectangle> {
    let size = puzzle.layout().size;
    let rectangle = |piece: usize| {
        let rect = puzzle.rect(position, piece)?;
        Some(Rectangle {
            origin: size.index(rect.origin()),
            shape: [rect.height as usize, rect.width as usize],
            ways: Direction::ALL.map(|direction| puzzle.motion(piece).allows(direction)),
            goal: puzzle.home_of(piece).map(|home| size.index(home)),
        })
    };
    puzzle.pieces().filter_map(rectangle).collect()
}

pub fn blocks(puzzle: &Puzzle, position: &Position) -> Vec<Block> {
    let size = puzzle.layout().size;
    let block = |piece: usize| {
        let region = puzzle.region(position, piece)?;
        Some(Block {
            cells: region.cells().map(|cell| 1 << size.index(cell)).sum(),
            ways: Direction::ALL.map(|direction| puzzle.motion(piece).allows(direction)),
            goal: puzzle
                .home_of(piece)
                .map(|home| size.index(region.moved_to(home).first()) as u32),
            group: puzzle.layout().fellows(piece).next()?,
        })
    };
    puzzle.pieces().filter_map(block).collect()
}

/// Its rows and columns.
pub fn board(puzzle: &Puzzle) -> [usize; 2] {
    let size = puzzle.layout().size;
    [size.rows as usize, size.cols as usize]
}

/// The cars, grouped by the stretch of lane between walls that they share.
pub fn groups(puzzle: &Puzzle, position: &Position) -> Vec<Group> {
    let size = puzzle.layout().size;
    let mut occupants = vec![None; size.area() as usize];
    for piece in puzzle.pieces() {
        for cell in puzzle.rect(position, piece).into_iter().flat_map(Rect::cells) {
            occupants[size.index(cell)] = Some(piece);
        }
    }
    let occupant = |cell: Cell| occupants[size.index(cell)];
    let is_wall =
        |&cell: &Cell| occupant(cell).is_some_and(|piece| puzzle.motion(piece) == Motion::Fixed);

    let rows = (0..size.rows).map(|row| (Rect::new(row, 0, 1, size.cols), Direction::Right));
    let cols = (0..size.cols).map(|col| (Rect::new(0, col, size.rows, 1), Direction::Down));
    let mut groups = Vec::new();
    let (mut cells, mut cars) = (Vec::new(), Vec::new());
    for (lane, along) in rows.chain(cols) {
        cells.clear();
        cells.extend(lane.cells());
        for stretch in cells.split(is_wall) {
            cars.clear();
            cars.extend(stretch.iter().filter_map(|&cell| occupant(cell)));
            cars.retain(|&car| puzzle.motion(car).allows(along));
            cars.dedup();
            add_stretch(puzzle, position, stretch, &cars, &mut groups);
        }
    }
    groups
}

fn add_stretch(
    puzzle: &Puzzle,
    position: &Position,
    stretch: &[Cell],
    cars: &[usize],
    groups: &mut Vec<Group>,
) {
    let length = |car: usize| puzzle.layout().pieces[car].rect.length() as usize;
    let room_kept_for = |others: &[usize]| -> usize {
        others.iter().filter(|&&car| puzzle.way_out(car).is_none()).map(|&car| length(car)).sum()
    };
    let places = |order: usize| -> Vec<Place> {
        let car = cars[order];
        let end = stretch.len() - room_kept_for(&cars[order + 1..]);
        let place = |cells: &[Cell]| Place {
            cells: [0, 1, cells.len() - 1].map(|at| puzzle.layout().size.index(cells[at]) as u8),
            is_start: position.origin(car) == Some(cells[0]),
            is_goal: puzzle.home_of(car) == Some(cells[0]),
            is_outside: puzzle.way_out(car) == Some(cells[0]),
        };
        stretch[room_kept_for(&cars[..order])..end].windows(length(car)).map(place).collect()
    };
    if cars.iter().any(|&car| puzzle.way_out(car).is_some()) {
        // A car that drives out breaks the order, so each is numbered alone.
        groups.extend((0..cars.len()).map(|order| Group::new(vec![places(order)])));
    } else if !cars.is_empty() {
        groups.push(Group::new((0..cars.len()).map(places).collect()));
    }
}
