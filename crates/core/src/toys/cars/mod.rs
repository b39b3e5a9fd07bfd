//! Cars and trucks keep to their lanes, and the target drives out.

mod stuck;
mod vary;

pub use stuck::is_plainly_stuck;
pub use vary::{fewest_moves, pared, varied};

use super::rules::{Method, Motion, Rules};
use crate::generate::{Source, Supply};
use crate::model::{Direction, Exit, Fault, Goal, Kind, Layout, Piece, Size, Target};

/// In text, the target is the piece with the earliest of these labels.
const TARGET_LABELS: [&str; 4] = ["X", "x", "A", "a"];

pub struct Cars;

impl Rules for Cars {
    fn usual_size(&self) -> Size {
        Size::new(6, 6)
    }

    fn allows_size(&self, size: Size) -> bool {
        size.has_sides_within(4..=9)
    }

    fn usual_exit(&self) -> Option<Exit> {
        Some(Exit { side: Direction::Right, lane: 2 })
    }

    fn allows_exit(&self, exit: Option<Exit>, board: Size) -> bool {
        exit.is_some_and(|exit| (0..exit.lanes(board)).contains(&exit.lane))
    }

    fn exit_width(&self) -> i32 {
        1
    }

    fn goal(&self, _: Size) -> Goal {
        Goal::Exit
    }

    fn kind_of(&self, shape: Size, _: Option<Target>) -> Option<Kind> {
        match (shape.rows, shape.cols) {
            (1, 2) | (2, 1) => Some(Kind::Car),
            (1, 3) | (3, 1) => Some(Kind::Truck),
            _ => None,
        }
    }

    fn motion_of(&self, shape: Size) -> Motion {
        if shape.cols > shape.rows { Motion::Horizontal } else { Motion::Vertical }
    }

    fn lets_others_out(&self) -> bool {
        true
    }

    fn method(&self) -> Method {
        Method::Lanes
    }

    fn supply(&self) -> Supply {
        let lines = include_str!("../../../stock/cars.txt");
        Supply {
            floors: [2, 6, 11, 19, 30],
            source: Source::Stock { lines, has_choice_of_pieces: true },
        }
    }

    fn can_be(&self, target: Target, piece: &Piece) -> bool {
        target == Target::First && !piece.is_wall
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
        let (Some(target), Some(exit)) = (layout.target(), layout.exit) else {
            return vec![Fault::NoTarget];
        };
        let Piece { ref label, rect, .. } = layout.pieces[target];
        let is_vehicle = self.kind_of(rect.size(), None).is_some();
        if is_vehicle && !exit.is_in_line_with(rect) {
            return vec![Fault::TargetOutOfLane { label: label.clone(), rect, exit }];
        }
        Vec::new()
    }
}

fn labelled_target(layout: &Layout) -> Option<usize> {
    TARGET_LABELS.iter().find_map(|label| {
        layout.pieces.iter().position(|piece| !piece.is_wall && piece.label == *label)
    })
}
