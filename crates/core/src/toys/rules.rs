//! What each toy must answer.

use crate::generate::Supply;
use crate::model::{Direction, Exit, Fault, Goal, Kind, Layout, Piece, Size, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Fixed,
    Horizontal,
    Vertical,
    Free,
}

impl Motion {
    pub fn allows(self, direction: Direction) -> bool {
        match self {
            Self::Fixed => false,
            Self::Horizontal => direction.is_horizontal(),
            Self::Vertical => !direction.is_horizontal(),
            Self::Free => true,
        }
    }
}

/// How a toy's positions are searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Each piece keeps to one row or column.
    Lanes,
    /// Pieces go anywhere, and like ones are interchangeable.
    Blocks,
    /// No two pieces are alike, and there is one gap. A piece pushes those between it and the gap.
    Tiles,
}

pub trait Rules {
    fn usual_size(&self) -> Size;
    fn allows_size(&self, size: Size) -> bool;
    fn usual_exit(&self) -> Option<Exit>;
    fn allows_exit(&self, exit: Option<Exit>, board: Size) -> bool;
    /// How many lanes the exit spans.
    fn exit_width(&self) -> i32;
    /// The usual one.
    fn goal(&self, board: Size) -> Goal;

    /// The sliding piece of this shape, if the toy has one.
    fn kind_of(&self, shape: Size, target: Option<Target>) -> Option<Kind>;
    fn motion_of(&self, shape: Size) -> Motion;
    /// Whether pieces between the target and the exit go out too.
    fn lets_others_out(&self) -> bool;
    fn method(&self) -> Method;
    fn supply(&self) -> Supply;

    fn can_be(&self, target: Target, piece: &Piece) -> bool;
    /// The target that a reader would take a piece for, by its label or its shape.
    fn evident_target(&self, layout: &Layout, index: usize) -> Option<Target>;
    /// Relabels, where labels are what show the target.
    fn make_target_evident(&self, layout: &mut Layout);

    /// What is wrong beyond the size, and pieces' shapes and places.
    fn faults(&self, layout: &Layout) -> Vec<Fault>;
}
