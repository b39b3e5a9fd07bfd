//! Numbered tiles slide into one gap, until they stand in order.

mod numbers;
mod order;
mod parity;
mod parking;
mod picture;
mod pushing;
mod search;
mod shuffle;

pub use parking::{NO_TILE, Parking};
use pushing::Pushing;
use shuffle::shuffled;
use unjam_search::{Census, Count, Frame, TileBoard};

use super::engines::Engines;
use super::rules::Rules;
use crate::generate::{Fleet, Level, PuzzleSpec, Rng, Source};
use crate::hints::{Hints, Link, Room, Stage};
use crate::model::{Fault, Goal, Kind, Layout, ParityFix, Piece, Role, Size, TileOrder, Toy};
use crate::rules::{Home, Movement, Position, Puzzle, Step};
use crate::solve::{Search, SearchRequest, Solver, shifts};

const SIZES: [Size; 4] = [Size::new(3, 3), Size::new(4, 4), Size::new(5, 5), Size::new(6, 6)];
/// For each size, a longer puzzle would be too rare, or too slow to prove on a phone.
const MOST_SLIDES: [usize; 4] = [30, 54, 60, 70];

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
        let (numbers, highest) = (layout.numbers(), layout.highest_number());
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
        let faults = layout
            .pieces
            .iter()
            .enumerate()
            .filter(|(_, piece)| !piece.is_wall())
            .filter_map(wrong);
        faults.chain(missing.map(|number| Fault::MissingNumber { number })).collect()
    }

    fn homes(&self, layout: &Layout) -> Option<Vec<Home>> {
        let home = |(piece, tile): (usize, &Piece)| {
            let index =
                layout.tile_order()?.iter().position(|&number| Some(number) == tile.number())?;
            Some(Home { piece, cell: layout.size.cell(index) })
        };
        let layout = layout.with_twins_numbered();
        layout.pieces.iter().enumerate().filter(|(_, piece)| !piece.is_wall()).map(home).collect()
    }

    /// Parity leaves one pair only one way to end, so the search need not know of it.
    fn allows_groups(&self, groups: &[Vec<usize>]) -> bool {
        groups.iter().map(Vec::len).sum::<usize>() <= 2
    }

    fn movement(&self) -> &'static dyn Movement {
        &Pushing
    }

    /// Its best way is nearly the shortest by then.
    fn patience(&self, _: &Layout) -> u32 {
        1_800
    }

    fn can_wear_picture(&self) -> bool {
        true
    }

    fn needs_tables(&self, layout: &Layout) -> bool {
        self.can_be_proven(layout)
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
        let (stage, area) =
            (search::board(puzzle, position)?.stage()?, puzzle.layout().tile_area());
        let owner = |&cell: &usize| {
            puzzle.homes().iter().find(|home| search::number_in(area, home.cell) == cell)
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

    /// The tile that belongs beside the parking place is the only one that ever leaves that corner.
    fn stranded_piece(&self, puzzle: &Puzzle) -> Option<usize> {
        let (Parking { cell, corner }, start) = (puzzle.layout().parking()?, puzzle.start());
        let own = puzzle.homes().iter().find(|home| home.cell == corner)?.piece;
        (puzzle.piece_on(&start, cell).or(puzzle.piece_on(&start, corner)) != Some(own))
            .then_some(own)
    }

    fn parity_fix(&self, puzzle: &Puzzle) -> Option<ParityFix> {
        parity::fix(puzzle)
    }

    fn level_floors(&self) -> [usize; 5] {
        [4, 11, 21, 29, 39]
    }

    fn sizes(&self) -> &'static [Size] {
        &SIZES
    }

    fn size_at(&self, level: Level) -> Size {
        SIZES[usize::from(level.number() > 3)]
    }

    fn most_moves(&self, size: Size, _: Fleet) -> usize {
        SIZES.iter().position(|&own| own == size).map_or(0, |index| MOST_SLIDES[index])
    }

    fn path(&self) -> &'static str {
        include_str!("../../../paths/tiles.txt")
    }
}

impl Engines for Tiles {
    fn search(&self, request: SearchRequest, solver: &Solver) -> Search {
        search::start(request, solver)
    }

    fn best_first(&self, _: SearchRequest) -> Option<Search> {
        None
    }

    fn census(&self, puzzle: &Puzzle, steps: &[Step], _: Count) -> Option<Census> {
        let board = search::board(puzzle, &puzzle.start())
            .filter(|_| puzzle.layout().parking().is_none())?;
        unjam_search::count_tiles(&board, shifts(puzzle, steps, Count::Cells))
    }

    fn prepare(&self, layout: &Layout, solver: &Solver) -> bool {
        search::frame(layout).is_some_and(|frame| solver.patterns.prepare(frame))
    }

    fn source(&self, spec: PuzzleSpec) -> Box<dyn Source> {
        let can_be_proven = self.can_be_proven(&Layout::bare(Toy::Tiles, spec.size));
        Box::new(move |rng: &mut Rng| shuffled(spec, !can_be_proven, rng))
    }
}
