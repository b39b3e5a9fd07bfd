//! Blocks that are really number tiles: one gap, no walls, and a goal of its own for every cell's piece.

use unjam_search::{Frame, TileBoard, TileSearch};

use crate::model::{Kind, Size, Toy};
use crate::rules::{Position, Puzzle};
use crate::solve::{Engine, Hopeless, Outcome, Search, SearchRequest, Solver, replay};

struct AsTiles {
    puzzle: Puzzle,
    from: Position,
    gap: usize,
    search: TileSearch,
}

fn board(puzzle: &Puzzle, position: &Position) -> Option<TileBoard> {
    let (layout, homes) = (puzzle.layout(), puzzle.homes());
    let Size { rows, cols } = layout.size;
    let cells = layout.size.area() as usize;
    let are_tiles = homes.len() + 1 == cells
        && layout.indices_of(Kind::Block).count() == layout.pieces.len()
        && layout
            .pieces
            .iter()
            .all(|piece| piece.rect.size() == Size::CELL && !piece.has_fellows());
    if !are_tiles || rows.min(cols) < 2 {
        return None;
    }
    let gap_home =
        (0..cells).find(|&cell| homes.iter().all(|it| layout.size.index(it.cell) != cell))?;
    let mut tiles = vec![gap_home as u8; cells];
    for home in homes {
        tiles[layout.size.index(position.origin(home.piece)?)] = layout.size.index(home.cell) as u8;
    }
    Some(TileBoard {
        frame: Frame { rows: rows as usize, cols: cols as usize, gap_home },
        homes: tiles,
    })
}

impl Puzzle {
    /// Whether it is of blocks that are really number tiles, and parity leaves those no solution.
    pub fn has_blocks_of_wrong_parity(&self) -> bool {
        board(self, &self.start()).is_some_and(|board| !board.is_solvable())
    }
}

pub fn suits(puzzle: &Puzzle) -> bool {
    Toy::Tiles.rules().allows_size(puzzle.layout().size) && board(puzzle, &puzzle.start()).is_some()
}

/// `None` for any other blocks, and for a size that the tiles' search does not take.
pub fn start(
    SearchRequest { puzzle, from, budget, .. }: SearchRequest,
    solver: &Solver,
) -> Option<Search> {
    let board = board(puzzle, from)?;
    if !board.is_solvable() {
        return Some(Box::new(Hopeless));
    }
    suits(puzzle).then(|| {
        let (gap, search) = (board.gap(), TileSearch::new(board, budget, solver.patterns.clone()));
        Box::new(AsTiles { puzzle: puzzle.clone(), from: from.clone(), gap, search }) as Search
    })
}

impl Engine for AsTiles {
    fn advance(&mut self) -> Option<Outcome> {
        if self.search.advance() { None } else { self.best_so_far() }
    }

    fn states(&self) -> usize {
        self.search.positions()
    }

    fn best_so_far(&mut self) -> Option<Outcome> {
        let slide =
            |gap: &mut usize, &tile: &u8| Some((tile.into(), std::mem::replace(gap, tile.into())));
        let shifts = Vec::from_iter(self.search.best().iter().scan(self.gap, slide));
        let steps = replay::steps(&self.puzzle, &self.from, &shifts);
        Some(if self.search.is_proven() {
            Outcome::Solved(steps)
        } else {
            Outcome::Unproven(steps)
        })
    }
}
