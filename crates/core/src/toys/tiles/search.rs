//! Number tiles in the search's terms.

use unjam_search::{Frame, TileBoard, TileSearch, Way};

use super::parking::Parking;
use crate::model::{Cell, Direction, Layout, Rect};
use crate::rules::{Position, Puzzle, Step};
use crate::solve::{Engine, Hopeless, Outcome, Search, SearchRequest, Solver};

struct TileEngine {
    puzzle: Puzzle,
    from: Position,
    search: TileSearch,
}

pub fn start(SearchRequest { puzzle, from, budget, .. }: SearchRequest, solver: &Solver) -> Search {
    let Some(board) = board(puzzle, from).filter(TileBoard::is_solvable) else {
        return Box::new(Hopeless);
    };
    let search = TileSearch::new(board, budget, solver.patterns.clone());
    Box::new(TileEngine { puzzle: puzzle.clone(), from: from.clone(), search })
}

impl Engine for TileEngine {
    fn advance(&mut self) -> Option<Outcome> {
        if self.search.advance() { None } else { self.best_so_far() }
    }

    fn states(&self) -> usize {
        self.search.positions()
    }

    fn best_so_far(&mut self) -> Option<Outcome> {
        let steps = pushes_along(&self.puzzle, &self.from, self.search.best());
        Some(if self.search.is_proven() {
            Outcome::Solved(steps)
        } else {
            Outcome::Unproven(steps)
        })
    }
}

/// A cell's number in reading order within the tiles' area.
pub fn number_in(area: Rect, cell: Cell) -> usize {
    area.size().index(Cell::new(cell.row - area.row, cell.col - area.col))
}

/// Once its tile has parked, the corner beside a parking place is the gap's home.
pub fn frame(layout: &Layout) -> Option<Frame> {
    let (area, gap) =
        (layout.tile_area(), layout.tile_order()?.iter().position(|&number| number == 0)?);
    let gap_home = layout.parking().map_or(gap, |parking| number_in(area, parking.corner));
    Some(Frame { rows: area.height as usize, cols: area.width as usize, gap_home })
}

/// `None` if the wrong tile is at a parking place.
pub fn board(puzzle: &Puzzle, position: &Position) -> Option<TileBoard> {
    let (frame, area) = (frame(puzzle.layout())?, puzzle.layout().tile_area());
    let mut homes = vec![frame.gap_home as u8; frame.cells()];
    for home in puzzle.homes() {
        let cell = position.origin(home.piece)?;
        if area.contains(cell) {
            homes[number_in(area, cell)] = number_in(area, home.cell) as u8;
        }
    }
    puzzle.stranded_piece().is_none().then_some(TileBoard { frame, homes })
}

/// The gap's way as pushes, one for each straight part of it. A tile parks first and comes back last.
pub fn pushes_along(puzzle: &Puzzle, from: &Position, way: &Way) -> Vec<Step> {
    let (mut position, layout) = (from.clone(), puzzle.layout());
    let mut gap = layout
        .size
        .bounds()
        .cells()
        .find(|&cell| puzzle.piece_from(&position, cell).is_none())
        .unwrap_or_default();
    let cells: Vec<Cell> = layout.tile_area().cells().collect();
    let mut way: Vec<Cell> = way.iter().map(|&cell| cells[usize::from(cell)]).collect();
    if let Some(Parking { cell, corner }) = layout.parking().filter(|_| !puzzle.is_solved(from)) {
        way.splice(..0, (gap == cell).then_some(corner));
        way.push(cell);
    }
    let mut slide = |&tile: &Cell| {
        let to = gap;
        gap = tile;
        Some((tile, Direction::ALL.into_iter().find(|&direction| tile.step(direction) == to)?))
    };
    let slides: Vec<(Cell, Direction)> = way.iter().filter_map(&mut slide).collect();
    let mut steps = Vec::new();
    for &(tile, direction) in
        slides.chunk_by(|first, second| first.1 == second.1).filter_map(<[_]>::last)
    {
        let step =
            puzzle.check(&position, tile, vec![direction]).expect("the gap stays on the board");
        position.make(&step);
        steps.push(step);
    }
    steps
}
