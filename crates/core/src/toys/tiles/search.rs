//! Number tiles in the search's terms.

use unjam_search::{Frame, TileBoard, TileSearch, Way};

use crate::model::{Cell, Direction, Layout};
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

pub fn frame(layout: &Layout) -> Option<Frame> {
    let gap_home = layout.tile_order()?.iter().position(|&number| number == 0)?;
    Some(Frame { rows: layout.size.rows as usize, cols: layout.size.cols as usize, gap_home })
}

pub fn board(puzzle: &Puzzle, position: &Position) -> Option<TileBoard> {
    let (frame, size) = (frame(puzzle.layout())?, puzzle.layout().size);
    let mut homes = vec![frame.gap_home as u8; frame.cells()];
    for home in puzzle.homes() {
        homes[size.index(position.origin(home.piece)?)] = size.index(home.cell) as u8;
    }
    Some(TileBoard { frame, homes })
}

/// The gap's way as pushes, one for each straight part of it.
pub fn pushes_along(puzzle: &Puzzle, from: &Position, way: &Way) -> Vec<Step> {
    let (mut position, size) = (from.clone(), puzzle.layout().size);
    let mut gap = size
        .bounds()
        .cells()
        .find(|&cell| puzzle.piece_from(&position, cell).is_none())
        .unwrap_or_default();
    let mut slide = |&next: &u8| {
        let (tile, to) = (size.cell(next.into()), gap);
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
