//! A layout being drawn, with what the app has assumed about it.

use unjam_core::{Cell, Colour, Direction, Exit, Kind, Layout, Rect, Size, Toy};

use super::editing;
use super::editing::{Editing, Fill};
use crate::common::Point;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub layout: Layout,
    /// The target car was picked by the app, which may therefore pick again.
    pub is_target_guessed: bool,
    /// The label of a guessed target that lost the star by leaving the exit's lane.
    pub strayed_target: Option<String>,
    /// The pieces and empty cells that a picture left in doubt, until they are changed or confirmed.
    pub doubts: Vec<Rect>,
    /// On a board that is being typed, the cell that was given as the gap.
    pub gap: Option<Cell>,
}

impl From<Layout> for Board {
    fn from(layout: Layout) -> Self {
        let last = layout.pieces.iter().map(|piece| piece.rect.origin()).max();
        let is_passed_over = |&cell: &Cell| Some(cell) < last && layout.piece_at(cell).is_none();
        let gap = layout
            .size
            .bounds()
            .cells()
            .find(is_passed_over)
            .filter(|_| layout.tile_order().is_some());
        Self { layout, is_target_guessed: false, strayed_target: None, doubts: Vec::new(), gap }
    }
}

impl Board {
    pub fn new(toy: Toy) -> Self {
        match editing(toy).fill {
            Fill::Drawn(_) | Fill::Typed => Layout::empty(toy).into(),
            Fill::Dealt(deal) => deal(toy.rules().usual_size(), 1).into(),
        }
    }

    pub fn editing(&self) -> &'static Editing {
        editing(self.layout.toy())
    }

    /// On a dealt board.
    pub fn gaps(&self) -> i32 {
        self.layout.size.area() - self.layout.pieces.len() as i32
    }

    /// Whether there is nothing on it worth keeping.
    pub fn is_blank(&self) -> bool {
        match self.editing().fill {
            Fill::Drawn(_) | Fill::Typed => self.layout.pieces.is_empty(),
            Fill::Dealt(deal) => {
                let mut sorted = self.layout.clone();
                sorted.sort();
                sorted == deal(self.layout.size, self.gaps())
            }
        }
    }

    /// The label of the piece with the star.
    pub(crate) fn target_label(&self) -> Option<&str> {
        self.layout.target().map(|index| self.layout.pieces[index].label.as_str())
    }

    pub(crate) fn turn(&mut self) {
        for doubt in &mut self.doubts {
            *doubt = doubt.turned(self.layout.size);
        }
        self.layout.turn();
    }

    pub(crate) fn doubt_at(&self, cell: Cell) -> Option<Rect> {
        self.doubts.iter().copied().find(|doubt| doubt.contains(cell))
    }

    /// Drops the doubts about what is no longer there.
    pub(crate) fn drop_stale_doubts(&mut self) {
        let layout = &self.layout;
        self.doubts.retain(|&doubt| {
            let there = layout.piece_at(doubt.origin()).map(|index| layout.pieces[index].rect);
            let is_on_board = layout.size.bounds().contains(doubt.origin());
            is_on_board
                && there.unwrap_or(doubt.origin().rect()) == doubt
                && !layout.pieces.is_empty()
        });
    }

    /// The exit on the side nearest to a point. On a tie, as in a corner cell, not the present one.
    pub(crate) fn exit_near(&self, point: Point) -> Exit {
        let Size { rows, cols } = self.layout.size;
        let width = self.layout.toy().rules().exit_width();
        let centre = Point::centre_of(Size::new(width, width).bounds());
        let corner = Point { x: point.x - centre.x, y: point.y - centre.y }.nearest_corner();
        let doorstep = Size::new(width, width).at(corner).clamped(self.layout.size);
        let remoteness = |exit: &Exit| {
            let distance = match exit.side {
                Direction::Up => point.y,
                Direction::Right => cols as f32 - point.x,
                Direction::Down => rows as f32 - point.y,
                Direction::Left => point.x,
            };
            ((distance * 100.0) as i32, Some(*exit) == self.layout.exit())
        };
        let exits = Direction::ALL.map(|side| Exit::facing(side, doorstep));
        exits.into_iter().min_by_key(remoteness).unwrap_or(exits[0])
    }

    /// Keeps a guessed target in the exit's lane, if any car is there. While it is in that lane, only
    /// the piece that an edit has `touched` can take the star from it. A red one keeps it anywhere.
    pub(crate) fn guess_target(&mut self, touched: Option<usize>) {
        let layout = &self.layout;
        let (target, Some(exit)) = (layout.target(), layout.exit()) else { return };
        let is_red = |index: usize| layout.pieces[index].colour == Some(Colour::Red);
        if target.is_some_and(|target| !self.is_target_guessed || is_red(target)) {
            return;
        }
        let is_in_lane = |index: usize| exit.is_in_line_with(layout.pieces[index].rect);
        let has_strayed =
            |index: usize| self.strayed_target.as_ref() == Some(&layout.pieces[index].label);
        let may_have_it = |&index: &usize| {
            let is_contender =
                Some(index) == target || Some(index) == touched || has_strayed(index);
            is_in_lane(index) && (is_contender || !target.is_some_and(is_in_lane))
        };
        let unlikeliness = |&index: &usize| {
            let is_at_exit = exit.distance(layout.pieces[index].rect, layout.size) == 0;
            // Dragging the star up to the exit is no reason to give it to another car.
            let is_dragged_star = Some(index) == target && touched == target;
            (
                !is_red(index),
                !has_strayed(index),
                is_at_exit && !is_dragged_star,
                Some(index) != target,
            )
        };
        let vehicles = layout.indices_of(Kind::Car).chain(layout.indices_of(Kind::Truck));
        let Some(guess) = vehicles.filter(may_have_it).min_by_key(unlikeliness) else { return };

        if has_strayed(guess) {
            self.strayed_target = None;
        } else if let Some(former) = target.filter(|&former| !is_in_lane(former)) {
            self.strayed_target.get_or_insert(layout.pieces[former].label.clone());
        }
        self.layout.set_target(Some(guess));
        self.is_target_guessed = true;
    }
}
