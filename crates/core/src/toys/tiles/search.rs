//! Number tiles in the search's terms, and what follows from parity alone.

use unjam_search::{Frame, Line, TileBoard, Way};

use crate::model::{Cell, Direction, Goal, Layout, TileOrder};
use crate::rules::{Position, Puzzle, Step};

/// A part of solving row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    pub line: Line,
    /// The pieces that it brings home.
    pub tiles: Vec<usize>,
}

/// What would give a solution to tiles that have none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParityFix {
    /// Any two would do. These are the two that come nearest home by it.
    pub exchange: [u8; 2],
    /// A usual goal that the board can reach as it is.
    pub goal: Option<TileOrder>,
}

impl Layout {
    fn frame(&self) -> Option<Frame> {
        let gap_home = self.goal.order()?.iter().position(|&number| number == 0)?;
        Some(Frame { rows: self.size.rows as usize, cols: self.size.cols as usize, gap_home })
    }

    /// Does a slice of what a search of such a board would begin with. True while there is more.
    pub fn prepare_search(&self) -> bool {
        self.frame().is_some_and(Frame::prepare)
    }

    /// Whether a search, given the time, finds the very shortest way.
    pub fn can_be_proven(&self) -> bool {
        self.frame().is_none_or(Frame::can_be_proven)
    }
}

impl Puzzle {
    /// `None` for another toy.
    pub(crate) fn tile_board(&self, position: &Position) -> Option<TileBoard> {
        let (frame, size) = (self.layout().frame()?, self.layout().size);
        let mut homes = vec![frame.gap_home as u8; frame.cells()];
        for home in self.homes() {
            homes[size.index(position.origin(home.piece)?)] = size.index(home.cell) as u8;
        }
        Some(TileBoard { frame, homes })
    }

    /// The gap's way as pushes, one for each straight part of it.
    pub(crate) fn pushes_along(&self, from: &Position, way: &Way) -> Vec<Step> {
        let (mut position, size) = (from.clone(), self.layout().size);
        let mut gap = size
            .bounds()
            .cells()
            .find(|&cell| position.piece_from(cell).is_none())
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
                self.check(&position, tile, vec![direction]).expect("the gap stays on the board");
            position.make(&step);
            steps.push(step);
        }
        steps
    }

    /// `None` for another toy, and where there is no solution.
    pub fn row_by_row(&self, from: &Position) -> Option<Vec<Step>> {
        let board = self.tile_board(from).filter(TileBoard::is_solvable)?;
        Some(self.pushes_along(from, &board.row_by_row()))
    }

    /// The first that is still to do.
    pub fn stage(&self, position: &Position) -> Option<Stage> {
        let stage = self.tile_board(position)?.stage()?;
        let owner = |&cell: &usize| {
            self.homes().iter().find(|home| self.layout().size.index(home.cell) == cell)
        };
        Some(Stage {
            line: stage.line,
            tiles: stage.cells.iter().filter_map(owner).map(|home| home.piece).collect(),
        })
    }

    fn has_wrong_parity(&self) -> bool {
        self.tile_board(&self.start()).is_some_and(|board| !board.is_solvable())
    }

    /// `None` unless parity leaves it no solution.
    pub fn parity_fix(&self) -> Option<ParityFix> {
        if !self.has_wrong_parity() {
            return None;
        }
        let (layout, homes) = (self.layout(), self.homes());
        let cell = |piece: usize| layout.pieces[piece].rect.origin();
        let pairs =
            (0..homes.len()).flat_map(|second| (0..second).map(move |first| [first, second]));
        let gain = |&[first, second]: &[usize; 2]| {
            let nearer = |own: usize, other: usize| {
                homes[own].cell.distance(cell(own)) - homes[own].cell.distance(cell(other))
            };
            (nearer(first, second) + nearer(second, first), -cell(first).distance(cell(second)))
        };
        let [first, second] =
            pairs.max_by_key(gain)?.map(|piece| layout.pieces[piece].number().unwrap_or_default());
        let can_reach = |sequence: &TileOrder| {
            let other = Layout { goal: Goal::Order(sequence.order(layout.size)), ..layout.clone() };
            Self::new(other).is_ok_and(|puzzle| !puzzle.has_wrong_parity())
        };
        Some(ParityFix {
            exchange: [first.min(second), first.max(second)],
            goal: TileOrder::ALL.into_iter().find(can_reach),
        })
    }
}
