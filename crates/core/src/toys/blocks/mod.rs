//! Blocks of any shape slide among walls, until some of them have reached their places.

mod as_tiles;
mod layout;
mod slider;

use unjam_search::{Census, Count, MOST_PIECES, Want};

use super::engines::Engines;
use super::rules::{Rules, USUAL_PATIENCE};
use crate::generate::{Fleet, PuzzleSpec, Source, Stock, Stocked};
use crate::model::{Cell, Fault, Goal, Kind, Layout, Piece, Region, Role, Size, Toy, read_regions};
use crate::repair::{Candidate, Repair, likely_slips};
use crate::rules::{Home, Motion, Puzzle, Step};
use crate::solve::{
    Cluster, Hopeless, Search, SearchRequest, Solver, among_blocks, census_among_blocks,
};

/// New puzzles are other positions of Pennant, Ma's Puzzle and Moving Day.
const STOCK: &str = "\
59 0 0 XXAA/XXBB/CD../EFGG/EFHH>X30
23 0 0 AAAXX/BBCCX/YDDEE/YYFFF/..G..>X03Y13
17 0 0 AA..YY/AA..YY/BBCCXX/BBCCXX>X04Y24";

pub struct Blocks;

impl Rules for Blocks {
    fn usual_size(&self) -> Size {
        Size::new(5, 5)
    }

    fn allows_any_shape(&self) -> bool {
        true
    }

    fn allows_size(&self, size: Size) -> bool {
        size.has_sides_within(1..=10)
    }

    fn usual_goal(&self, _: Size) -> Goal {
        Goal::Places { has_lanes: false }
    }

    /// After the `>`, each goal is a label, a row and a column. A last `=` stands for lanes. A slider
    /// has a `*` there, and then the rows of its goal.
    fn own_board(&self, size: Size, grid: &str) -> Option<Layout> {
        let (board, goals) = grid.split_once('>')?;
        let marks = |rows: &str| Vec::from_iter(rows.chars().filter(|&mark| mark != '/'));
        if let Some(goal) = goals.strip_prefix('*') {
            return slider::of_colours(size, &marks(board), &marks(goal));
        }
        let mut layout = Layout::new(Toy::Blocks, size, read_regions(size, &marks(board)));
        layout.set_lanes(goals.ends_with('='));
        for &[label, row, col] in goals.as_bytes().as_chunks().0 {
            let piece = layout.pieces.iter().position(|piece| piece.label.as_bytes() == [label])?;
            layout.place_goal(piece, Cell::new((row - b'0').into(), (col - b'0').into()))?;
        }
        Some(layout)
    }

    fn kind_of(&self, _: Size, _: Role) -> Option<Kind> {
        Some(Kind::Block)
    }

    fn has_letters(&self) -> bool {
        true
    }

    fn allows_role(&self, role: Role, _: Size) -> bool {
        matches!(role, Role::Placed(_))
    }

    fn faults(&self, layout: &Layout) -> Vec<Fault> {
        let in_parts = |piece: &Piece| {
            let (first, second) = (piece.region().first(), piece.region().detached()?);
            Some(Fault::InParts { label: piece.label.clone(), first, second })
        };
        let mut faults: Vec<Fault> = layout.pieces.iter().filter_map(in_parts).collect();
        let pieces = layout.indices_of(Kind::Block).count();
        faults.extend(
            (pieces > MOST_PIECES).then_some(Fault::TooManyPieces { pieces, most: MOST_PIECES }),
        );
        faults.extend(layout.goals().next().is_none().then_some(Fault::NoGoal));
        faults
    }

    fn homes(&self, layout: &Layout) -> Option<Vec<Home>> {
        Some(layout.goals().map(|(piece, goal)| Home { piece, cell: goal.origin() }).collect())
    }

    fn motion_of(&self, layout: &Layout, shape: Size) -> Motion {
        match (shape.rows, shape.cols) {
            (1, 2..) if layout.has_lanes() => Motion::Horizontal,
            (2.., 1) if layout.has_lanes() => Motion::Vertical,
            _ => Motion::Free,
        }
    }

    /// Either it cannot get to its own goal, or it cannot get off those of the others.
    fn stranded_piece(&self, puzzle: &Puzzle) -> Option<usize> {
        let layout = puzzle.layout();
        let is_stranded = |&piece: &usize| {
            let own = &layout.pieces[piece];
            let is_needed = layout.fellows(piece).all(|it| layout.pieces[it].goal().is_some());
            let may_end = |place: Region| {
                layout.goals().any(|(other, goal)| goal == place && layout.are_alike(piece, other))
                    || !is_needed && layout.goals().all(|(_, goal)| !goal.overlaps(place))
            };
            let alone =
                puzzle.start().with_only(|other| other == piece || layout.pieces[other].is_wall());
            !may_end(own.region())
                && !puzzle
                    .moves(&alone, piece)
                    .iter()
                    .any(|step| may_end(own.region().moved_to(step.to())))
        };
        layout
            .goals()
            .map(|(piece, _)| piece)
            .chain(layout.indices_of(Kind::Block))
            .find(is_stranded)
    }

    fn allows_groups(&self, _: &[Vec<usize>]) -> bool {
        true
    }

    /// A large slider's best way is nearly the shortest by then.
    fn patience(&self, layout: &Layout) -> u32 {
        if slider::is_large(layout) { 1_400 } else { USUAL_PATIENCE }
    }

    fn level_floors(&self) -> [usize; 5] {
        [3, 7, 13, 22, 40]
    }

    fn most_moves(&self, _: Size, fleet: Fleet) -> usize {
        Stocked::most_moves(STOCK, fleet)
    }

    fn path(&self) -> &'static str {
        include_str!("../../../paths/blocks.txt")
    }
}

impl Engines for Blocks {
    fn search(&self, request: SearchRequest, solver: &Solver) -> Search {
        if self.is_plainly_stuck(request.puzzle) {
            Box::new(Hopeless)
        } else if let Some(search) = as_tiles::start(request, solver) {
            search
        } else if slider::is_large(request.puzzle.layout()) {
            let budget = request.budget.min(slider::PROOF_BYTES);
            among_blocks(SearchRequest { budget, ..request }, Want::Shortest)
        } else {
            among_blocks(request, Want::Shortest)
        }
    }

    fn best_first(&self, request: SearchRequest) -> Option<Search> {
        (!as_tiles::suits(request.puzzle)).then(|| among_blocks(request, Want::Any))
    }

    fn census(&self, puzzle: &Puzzle, steps: &[Step], count: Count) -> Option<Census> {
        census_among_blocks(puzzle, steps, count)
    }

    fn is_plainly_stuck(&self, puzzle: &Puzzle) -> bool {
        self.stranded_piece(puzzle).is_some()
    }

    fn repairs(&self, puzzle: &Puzzle, piece: usize) -> Vec<Candidate> {
        // Only an exchange mends the parity of tiles.
        if puzzle.has_blocks_of_wrong_parity() {
            return Vec::new();
        }
        let (layout, mut slips) = (puzzle.layout(), likely_slips(puzzle, piece));
        // Any other change to a piece of a group could take a place out of the goal.
        if layout.is_wanted(piece) && layout.pieces[piece].has_fellows() {
            let shape = layout.pieces[piece].region().shape();
            slips.retain(|slip| matches!(slip.repair, Repair::Redraw(it) if it.shape() == shape));
        }
        slips
    }

    fn stock(&self) -> &'static str {
        STOCK
    }

    fn source(&self, spec: PuzzleSpec) -> Box<dyn Source> {
        Box::new(Stock::new(spec, Cluster::among_blocks))
    }
}
