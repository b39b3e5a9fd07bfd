//! The disorder of a slider, whose pieces all cover one cell and have little room.

use super::beam::Disorder;
use super::group::Group;
use super::plan::ShapePlan;
use super::shapes::Shapes;
use crate::key::{Bitboard, Key};

const MOST_GAPS: usize = 2;

pub fn is_slider(plan: &ShapePlan) -> bool {
    plan.classes.iter().all(|class| class.footprint == 1)
        && (1..=MOST_GAPS).contains(&plan.empty_cells())
}

pub struct Slider<B, K> {
    shapes: Shapes<B, K>,
    /// There is one for each class.
    groups: Vec<Group<B>>,
    floor: B,
    /// Each cell's row and column.
    coordinates: Vec<[u32; 2]>,
}

impl<B: Bitboard, K: Key> Slider<B, K> {
    pub fn new(plan: &ShapePlan) -> Self {
        Self {
            shapes: Shapes::new(plan),
            groups: plan.classes.iter().map(|class| Group::new(class, plan.cols)).collect(),
            floor: B::narrow(plan.floor),
            coordinates: (0..plan.cells).map(|cell| [cell / plan.cols, cell % plan.cols]).collect(),
        }
    }
}

impl<B: Bitboard, K: Key> Disorder<K> for Slider<B, K> {
    /// Far pieces count for more, so that few are left behind for the end. A gap is of use only near
    /// a piece that has somewhere to go.
    fn of(&mut self, key: K) -> f32 {
        let (mut gaps, mut due, mut disorder) = (self.floor, B::default(), 0);
        for (group, pieces) in self.groups.iter().zip(self.shapes.firsts_by_class(key)) {
            gaps = gaps ^ pieces;
            group.share_out(pieces, |place, distance| {
                due = due | B::of(place);
                disorder += (distance * (distance + 5)) as u32;
            });
        }
        let [row, col] = self.coordinates[gaps.first() as usize];
        let places = due.cells().map(|cell| self.coordinates[cell as usize]);
        let nearest = places.map(|it| it[0].abs_diff(row) + it[1].abs_diff(col)).min();
        (disorder + nearest.unwrap_or(0)) as f32
    }
}
