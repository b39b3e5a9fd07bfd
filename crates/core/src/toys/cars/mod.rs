//! Cars and trucks keep to their lanes, and the target drives out.

mod generate;
mod stuck;

use generate::RandomWalk;
pub use generate::{LARGEST_VARIED, lettered, varied};
use stuck::is_plainly_stuck;
use unjam_search::{Census, Count, Want};

use super::engines::Engines;
use super::rules::Rules;
use crate::generate::{Fleet, PuzzleSpec, Source, Stocked};
use crate::model::{
    Cell, Direction, Exit, Fault, Goal, Kind, Layout, Piece, Rect, Role, Size, Target, Toy,
    read_grid,
};
use crate::repair::{Candidate, likely_slips};
use crate::rules::{Home, Motion, Puzzle, Step};
use crate::solve::{
    Hopeless, Search, SearchRequest, Solver, census_in_lanes, in_few_lanes, in_lanes,
};

/// In text, the target is the piece with the earliest of these labels.
const TARGET_LABELS: [&str; 4] = ["X", "x", "A", "a"];
/// On a board of up to this many cells, trying every position takes less than a blink.
const QUICKLY_EXHAUSTED: i32 = 36;
const STOCK: &str = include_str!("../../../stock/cars.txt");

pub struct Cars;

impl Rules for Cars {
    fn usual_size(&self) -> Size {
        Size::new(6, 6)
    }

    fn allows_size(&self, size: Size) -> bool {
        size.has_sides_within(4..=9)
    }

    fn usual_goal(&self, _: Size) -> Goal {
        Goal::DriveOut(Exit { side: Direction::Right, lane: 2 })
    }

    /// The exit is at the right or bottom end of the target's lane.
    fn own_board(&self, size: Size, grid: &str) -> Option<Layout> {
        let mut layout = Layout::new(Toy::Cars, size, read_grid(size, grid)?);
        layout.mark_evident_targets();
        let car = layout.pieces[layout.target()?].rect;
        let side = if car.is_horizontal() { Direction::Right } else { Direction::Down };
        layout.move_exit(Exit::facing(side, car));
        Some(layout)
    }

    fn kind_of(&self, shape: Size, _: Role) -> Option<Kind> {
        match (shape.rows, shape.cols) {
            (1, 2) | (2, 1) => Some(Kind::Car),
            (1, 3) | (3, 1) => Some(Kind::Truck),
            _ => None,
        }
    }

    fn has_letters(&self) -> bool {
        true
    }

    fn allows_role(&self, role: Role, _: Size) -> bool {
        role == Role::Target(Target::First)
    }

    fn evident_target(&self, layout: &Layout, index: usize) -> Option<Target> {
        (labelled_target(layout) == Some(index)).then_some(Target::First)
    }

    fn make_target_evident(&self, layout: &mut Layout) {
        let target = layout.target();
        if let Some(target) = target
            && labelled_target(layout) != Some(target)
        {
            let rival = layout.pieces.iter().position(|piece| piece.label == TARGET_LABELS[0]);
            if let Some(rival) = rival {
                layout.pieces[rival].label = layout.spare_label(layout.pieces[rival].rect.size());
            }
            layout.pieces[target].label = TARGET_LABELS[0].into();
        }
        while let Some(rival) = labelled_target(layout).filter(|&rival| Some(rival) != target) {
            layout.pieces[rival].label = layout.spare_label(layout.pieces[rival].rect.size());
        }
    }

    fn faults(&self, layout: &Layout) -> Vec<Fault> {
        let (Some(target), Some(exit)) = (layout.target(), layout.exit()) else {
            return vec![Fault::NoTarget];
        };
        let Piece { ref label, rect, .. } = layout.pieces[target];
        let is_vehicle = self.kind_of(rect.size(), Role::Plain).is_some();
        if is_vehicle && !exit.is_in_line_with(rect) {
            return vec![Fault::TargetOutOfLane { label: label.clone(), rect, exit }];
        }
        Vec::new()
    }

    fn homes(&self, layout: &Layout) -> Option<Vec<Home>> {
        Home::at_exit(layout)
    }

    fn motion_of(&self, _: &Layout, shape: Size) -> Motion {
        if shape.cols > shape.rows { Motion::Horizontal } else { Motion::Vertical }
    }

    /// A car between the target and the exit must drive out first.
    fn way_out(&self, layout: &Layout, rect: Rect) -> Option<Cell> {
        let (exit, target) = (layout.exit()?, layout.pieces[layout.target()?].rect);
        let is_ahead = exit.is_in_line_with(rect)
            && exit.distance(rect, layout.size) < exit.distance(target, layout.size);
        is_ahead.then(|| exit.doorstep(rect.size(), layout.size).origin())
    }

    fn level_floors(&self) -> [usize; 5] {
        [2, 6, 11, 19, 30]
    }

    fn most_moves(&self, _: Size, fleet: Fleet) -> usize {
        Stocked::most_moves(STOCK, fleet)
    }

    fn path(&self) -> &'static str {
        include_str!("../../../paths/cars.txt")
    }
}

pub fn quick_search(request: SearchRequest) -> Option<Search> {
    if is_large(request.puzzle) { None } else { in_few_lanes(request) }
}

impl Engines for Cars {
    fn search(&self, request: SearchRequest, _solver: &Solver) -> Search {
        if is_large(request.puzzle) && is_plainly_stuck(request.puzzle) {
            Box::new(Hopeless)
        } else {
            in_lanes(request, Want::Shortest)
        }
    }

    fn best_first(&self, request: SearchRequest) -> Option<Search> {
        Some(in_lanes(request, Want::Any))
    }

    fn census(&self, puzzle: &Puzzle, steps: &[Step], count: Count) -> Option<Census> {
        census_in_lanes(puzzle, steps, count)
    }

    fn is_plainly_stuck(&self, puzzle: &Puzzle) -> bool {
        is_plainly_stuck(puzzle)
    }

    fn repairs(&self, puzzle: &Puzzle, piece: usize) -> Vec<Candidate> {
        likely_slips(puzzle, piece)
    }

    fn stock(&self) -> &'static str {
        STOCK
    }

    fn source(&self, spec: PuzzleSpec) -> Box<dyn Source> {
        Box::new(RandomWalk::new(spec))
    }
}

fn is_large(puzzle: &Puzzle) -> bool {
    puzzle.layout().size.area() > QUICKLY_EXHAUSTED
}

fn labelled_target(layout: &Layout) -> Option<usize> {
    TARGET_LABELS.iter().find_map(|label| {
        layout.pieces.iter().position(|piece| !piece.is_wall() && piece.label == *label)
    })
}
