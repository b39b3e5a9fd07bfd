//! Blocks of any shape slide among walls, until some of them have reached their places.

mod layout;

use unjam_search::{Census, Count, MOST_PIECES, Want};

use super::engines::Engines;
use super::rules::Rules;
use crate::generate::{Fleet, PuzzleSpec, Source, Stock, Stocked};
use crate::model::{Cell, Fault, Goal, Kind, Layout, Piece, Region, Role, Size, Toy, read_regions};
use crate::repair::{Candidate, likely_slips};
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

    /// After the `>`, each goal is a label, a row and a column. A last `=` stands for lanes.
    fn own_board(&self, size: Size, grid: &str) -> Option<Layout> {
        let (board, goals) = grid.split_once('>')?;
        let marks: Vec<char> = board.chars().filter(|&mark| mark != '/').collect();
        let mut layout = Layout::new(Toy::Blocks, size, read_regions(size, &marks));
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
            let may_end = |place: Region| {
                layout.goals().all(|(other, goal)| {
                    if other == piece { goal == place } else { !goal.overlaps(place) }
                })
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
    fn search(&self, request: SearchRequest, _: &Solver) -> Search {
        if self.is_plainly_stuck(request.puzzle) {
            Box::new(Hopeless)
        } else {
            among_blocks(request, Want::Shortest)
        }
    }

    fn census(&self, puzzle: &Puzzle, steps: &[Step], count: Count) -> Option<Census> {
        census_among_blocks(puzzle, steps, count)
    }

    fn is_plainly_stuck(&self, puzzle: &Puzzle) -> bool {
        self.stranded_piece(puzzle).is_some()
    }

    fn repairs(&self, puzzle: &Puzzle, piece: usize) -> Vec<Candidate> {
        likely_slips(puzzle, piece)
    }

    fn stock(&self) -> &'static str {
        STOCK
    }

    fn source(&self, spec: PuzzleSpec) -> Box<dyn Source> {
        Box::new(Stock::new(spec, Cluster::among_blocks))
    }
}
