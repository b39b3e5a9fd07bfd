//! A checked layout, with what the rules need to know about each piece.

use crate::{Cell, Fault, Layout, Motion, Rect, Toy, fault};

#[derive(Clone, Debug)]
pub struct Puzzle {
    layout: Layout,
    goal: Vec<(usize, Cell)>,
    /// For a car ahead of the target, the place from which it drives out.
    way_out: Vec<Option<Cell>>,
}

impl Puzzle {
    /// The one conversion from a layout. The error holds every fault, and at least one.
    pub fn new(layout: Layout) -> Result<Self, Vec<Fault>> {
        let faults = fault::find(&layout);
        if !faults.is_empty() {
            return Err(faults);
        }
        let rect = |index: usize| layout.pieces[index].rect;
        let mut way_out = vec![None; layout.pieces.len()];
        let goal = match (&layout.targets()[..], layout.exit) {
            (&[a, b], _) => vec![(a, rect(b).origin()), (b, rect(a).origin())],
            (&[target], Some(exit)) => {
                let doorstep = |index| exit.doorstep(rect(index).size(), layout.size).origin();
                let distance = |index| exit.distance(rect(index), layout.size);
                for (index, way_out) in way_out.iter_mut().enumerate() {
                    let is_ahead = layout.toy == Toy::Cars
                        && exit.is_in_line_with(rect(index))
                        && distance(index) < distance(target);
                    *way_out = is_ahead.then(|| doorstep(index));
                }
                vec![(target, doorstep(target))]
            }
            _ => return Err(vec![Fault::NoTarget]),
        };
        Ok(Self { layout, goal, way_out })
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Which pieces must end with their top-left corners where.
    pub fn goal(&self) -> &[(usize, Cell)] {
        &self.goal
    }

    /// Whether the two differ at most in labels, colours and names.
    pub fn plays_like(&self, other: &Self) -> bool {
        let (own, others) = (&self.layout, &other.layout);
        (own.toy, own.size, own.exit, &self.goal)
            == (others.toy, others.size, others.exit, &other.goal)
            && own.pieces.iter().map(|it| it.rect).eq(others.pieces.iter().map(|it| it.rect))
    }

    pub fn motion(&self, piece: usize) -> Motion {
        let piece = &self.layout.pieces[piece];
        if piece.is_wall { Motion::Fixed } else { self.layout.toy.motion_of(piece.rect.size()) }
    }

    pub fn rect_at(&self, piece: usize, origin: Cell) -> Rect {
        self.layout.pieces[piece].rect.moved_to(origin)
    }

    pub(crate) fn way_out(&self, piece: usize) -> Option<Cell> {
        self.way_out[piece]
    }

    pub(crate) fn pieces(&self) -> std::ops::Range<usize> {
        0..self.layout.pieces.len()
    }
}
