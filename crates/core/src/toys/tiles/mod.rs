//! Numbered tiles slide into one gap, until they stand in order.

mod numbers;
mod order;
mod parity;
mod pushing;
mod search;

use pushing::Pushing;
use unjam_search::{Frame, TileBoard};

use super::rules::Rules;
use crate::generate::{Level, PuzzleSpec, Rng, Source};
use crate::hints::{Hints, Link, Room, Stage};
use crate::model::{Direction, Fault, Goal, Kind, Layout, ParityFix, Piece, Role, Size, TileOrder};
use crate::rules::{Home, Movement, Position, Puzzle, Step};
use crate::solve::{Search, SearchRequest, Solver};

pub struct Tiles;

impl Rules for Tiles {
    fn usual_size(&self) -> Size {
        Size::new(4, 4)
    }

    fn allows_size(&self, size: Size) -> bool {
        size.has_sides_within(2..=6)
    }

    fn usual_goal(&self, board: Size) -> Goal {
        Goal::Order(TileOrder::GapLast.order(board))
    }

    /// Each tile is a digit in base 36.
    fn own_board(&self, size: Size, grid: &str) -> Option<Layout> {
        let digits =
            grid.chars().filter(|&mark| mark != '/').map(|digit| Some(digit.to_digit(36)? as u8));
        Some(Layout::of_tiles(size, &digits.collect::<Option<Vec<u8>>>()?))
    }

    fn kind_of(&self, shape: Size, _: Role) -> Option<Kind> {
        (shape == Size::CELL).then_some(Kind::Tile)
    }

    fn allows_role(&self, role: Role, _: Size) -> bool {
        matches!(role, Role::Tile(_))
    }

    fn role_of_label(&self, label: &str) -> Role {
        label
            .parse()
            .ok()
            .filter(|_| !label.starts_with(['0', '+']))
            .map_or(Role::Plain, Role::Tile)
    }

    fn faults(&self, layout: &Layout) -> Vec<Fault> {
        let (numbers, highest) = (layout.numbers(), layout.size.area() as u8 - 1);
        let missing = (1..=highest).find(|number| !numbers.contains(number));
        let wrong = |(index, piece): (usize, &Piece)| {
            let cell = piece.rect.origin();
            let Some(number) = piece.number().filter(|&number| number <= highest) else {
                return Some(Fault::StrayNumber { label: piece.label.clone(), cell, highest });
            };
            let first = layout.pieces[..index]
                .iter()
                .find(|other| other.label == piece.label)?
                .rect
                .origin();
            Some(Fault::NumberTwice { number, first, second: cell, missing })
        };
        let faults = layout.pieces.iter().enumerate().filter_map(wrong);
        faults.chain(missing.map(|number| Fault::MissingNumber { number })).collect()
    }

    fn homes(&self, layout: &Layout) -> Option<Vec<Home>> {
        let home = |(piece, tile): (usize, &Piece)| {
            let index =
                layout.tile_order()?.iter().position(|&number| Some(number) == tile.number())?;
            Some(Home { piece, cell: layout.size.cell(index) })
        };
        layout.pieces.iter().enumerate().map(home).collect()
    }

    fn movement(&self) -> &'static dyn Movement {
        &Pushing
    }

    fn search(&self, request: SearchRequest) -> Search {
        search::start(request)
    }

    fn prepare(&self, layout: &Layout, solver: &Solver) -> bool {
        search::frame(layout).is_some_and(|frame| solver.patterns.prepare(frame))
    }

    fn can_be_proven(&self, layout: &Layout) -> bool {
        search::frame(layout).is_some_and(Frame::can_be_proven)
    }

    /// Row by row.
    fn taught_way(&self, puzzle: &Puzzle, from: &Position) -> Option<Vec<Step>> {
        let board = search::board(puzzle, from).filter(TileBoard::is_solvable)?;
        Some(search::pushes_along(puzzle, from, &board.row_by_row()))
    }

    fn stage(&self, puzzle: &Puzzle, position: &Position) -> Option<Stage> {
        let stage = search::board(puzzle, position)?.stage()?;
        let owner = |&cell: &usize| {
            puzzle.homes().iter().find(|home| puzzle.layout().size.index(home.cell) == cell)
        };
        Some(Stage {
            line: stage.line,
            tiles: stage.cells.iter().filter_map(owner).map(|home| home.piece).collect(),
        })
    }

    /// Every tile is in every other's way, so no chain of them is a reason.
    fn hints(&self, _: &Puzzle, _: &Position, steps: &[Step]) -> Hints {
        let mover = steps.first().map(|step| Link { piece: step.piece, way: Vec::new() });
        Hints { aim: None, links: Vec::from_iter(mover) }
    }

    fn room_made(&self, _: &Puzzle, _: &Position, _: &[Step]) -> Option<Room> {
        None
    }

    fn parity_fix(&self, puzzle: &Puzzle) -> Option<ParityFix> {
        parity::fix(puzzle)
    }

    fn level_floors(&self) -> [usize; 5] {
        [4, 11, 21, 29, 39]
    }

    fn source(&self, spec: PuzzleSpec) -> Box<dyn Source> {
        Box::new(move |rng: &mut Rng| shuffled(spec.level, rng))
    }
}

/// The first three levels are on 3 by 3. The gap wanders, but never straight back.
fn shuffled(level: Level, rng: &mut Rng) -> Layout {
    let (side, slides) = [(3, 7), (3, 17), (3, 60), (4, 38), (4, 56)][level.index()];
    let size = Size::new(side, side);
    let (mut numbers, mut gap) = (TileOrder::GapLast.order(size), size.bounds().last());
    let mut former = gap;
    for _ in 0..slides + rng.below(4) {
        let mut onward = Direction::ALL.map(|direction| gap.step(direction)).to_vec();
        onward.retain(|&cell| size.bounds().contains(cell) && cell != former);
        former = gap;
        gap = onward[rng.below(onward.len())];
        numbers.swap(size.index(former), size.index(gap));
    }
    Layout::of_tiles(size, &numbers)
}
