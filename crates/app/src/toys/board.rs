//! A layout being copied, with its toy's draft and a picture's doubts.

use unjam_core::{Cell, Direction, Exit, Layout, Rect, Size, Toy};

use super::Draft;
use super::cars::{CarEdit, ToyBox};
use super::edit::{Dimension, Edit, Refused};
use super::example::Example;
use super::jigsaw::Jigsaw;
use crate::common::{GoalChange, Loss, Notice, Point};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub layout: Layout,
    pub draft: Draft,
    /// The pieces and empty cells that a picture left in doubt, until they are changed or confirmed.
    pub doubts: Vec<Rect>,
    /// A picture slider has this until its picture has been put together.
    pub jigsaw: Option<Jigsaw>,
}

impl From<Layout> for Board {
    fn from(layout: Layout) -> Self {
        Self { draft: Draft::of(&layout), layout, doubts: Vec::new(), jigsaw: None }
    }
}

impl Board {
    /// The board of a first visit.
    pub fn new(toy: Toy, usual_exit_side: Direction) -> Self {
        let mut board = Self::from(Layout::empty(toy));
        board.draft.set_up(&mut board.layout, usual_exit_side);
        board
    }

    /// A board of this size to start drawing on.
    pub fn bare(toy: Toy, size: Size) -> Self {
        let board = Self::from(Layout::bare(toy, size));
        let usual = Self::new(toy, Direction::Right);
        Edit::Resize(size).made_on(&usual).unwrap_or(board)
    }

    /// Takes a picture's reading for a board of the same toy as the known layout, as far as it can be.
    pub(crate) fn as_toy_of(&self, known: &Layout) -> Self {
        let layout = Draft::of(known).recast(self.layout.clone(), known);
        let doubts = if layout.size == self.layout.size { self.doubts.clone() } else { Vec::new() };
        if layout == self.layout { self.clone() } else { Self { doubts, ..layout.into() } }
    }

    pub fn is_blank(&self) -> bool {
        self.draft.is_blank(&self.layout)
    }

    /// It is neither blank nor an example, which the app could give again.
    pub fn is_users_own(&self) -> bool {
        let mut own = self.layout.clone();
        own.sort();
        own.hide_labels();
        let is_it = |example: &Example| example.layout(own.toy()) == own;
        !self.is_blank() && !self.draft.examples().iter().any(is_it)
    }

    /// The label of the piece with the star.
    fn target_label(&self) -> Option<&str> {
        self.layout.target().map(|index| self.layout.pieces[index].label.as_str())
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
}

impl Edit {
    /// Gives the board as it is afterwards.
    pub fn made_on(&self, before: &Board) -> Result<Board, Refused> {
        let mut board = before.clone();
        match self {
            Self::Confirm(rect) => board.doubts.retain(|doubt| doubt != rect),
            Self::Restyle(model) => restyle(&mut board.layout, model)?,
            Self::Jigsaw(edit) => edit.make(&mut board.layout, &mut board.jigsaw)?,
            _ => board.draft.edit(&mut board.layout, self)?,
        }
        if *self == Self::Turn {
            board.doubts.iter_mut().for_each(|doubt| *doubt = doubt.turned(before.layout.size));
        } else {
            // A doubted piece of one cell that moves away leaves another, or an empty cell.
            board
                .doubts
                .retain(|doubt| occupant(&board.layout, doubt) == occupant(&before.layout, doubt));
        }
        board.drop_stale_doubts();
        // A picture that has gained or lost a tile must be put together again.
        if board.layout.pieces.len() != before.layout.pieces.len() {
            board.jigsaw = board.layout.is_picture().then(Jigsaw::default);
        }
        Ok(board)
    }

    pub fn fits(&self, board: &Board) -> bool {
        self.made_on(board).is_ok()
    }

    /// What the user must be told of it, since it may not be what they meant.
    pub(crate) fn news(&self, before: &Board, after: &Board) -> Option<Notice> {
        let loss = self.loss(before, after);
        let goal = self.goal_change(before, after);
        (loss.is_some() || goal.is_some()).then_some(Notice::Changed { loss, goal })
    }

    pub(crate) fn loss(&self, before: &Board, after: &Board) -> Option<Loss> {
        let lost = before.layout.pieces.len().saturating_sub(after.layout.pieces.len());
        if before.is_blank() { None } else { before.draft.loss(self, lost) }
    }

    fn goal_change(&self, before: &Board, after: &Board) -> Option<GoalChange> {
        let targets = before.target_label().zip(after.target_label());
        if targets.is_some_and(|(former, present)| former != present) {
            return Some(GoalChange::NewTarget);
        }
        let is_asked_for = matches!(
            self,
            Self::MoveExit(_) | Self::Turn | Self::Repair(_) | Self::Cars(CarEdit::Place(..))
        );
        if is_asked_for {
            return None;
        }
        if before.layout.exit() != after.layout.exit() {
            return Some(GoalChange::ExitMoved);
        }
        // An edit that changes no size or shape moves a goal only because the user has asked it to.
        let shapes = |board: &Board| {
            Vec::from_iter(board.layout.pieces.iter().map(|it| it.region().shape()))
        };
        let is_reshaped =
            before.layout.size != after.layout.size || shapes(before) != shapes(after);
        if !is_reshaped {
            return None;
        }
        before.layout.goals().find_map(|(piece, former)| {
            let label = &before.layout.pieces[piece].label;
            if after.layout.goals().any(|(_, goal)| goal.origin() == former.origin()) {
                return None;
            }
            match after.layout.pieces.iter().find(|piece| piece.label == *label)?.goal() {
                None => Some(GoalChange::Dropped),
                Some(_) => Some(GoalChange::Moved),
            }
        })
    }
}

impl Dimension {
    pub(crate) fn of(self, board: &Board) -> Option<i32> {
        board.draft.measure(&board.layout, self)
    }

    /// The edit that a plus or minus button makes.
    pub(crate) fn changed(self, board: &Board, by: i32) -> Option<Edit> {
        board.draft.set_measure(&board.layout, self, self.of(board)? + by)
    }

    /// The board after one more tap in a run that began at `first`. Each size is cut from `first`, so
    /// growing again brings back what shrinking took.
    pub(crate) fn stepped(self, first: &Board, present: &Board, by: i32) -> Result<Board, Refused> {
        let next = self.changed(present, by).ok_or(Refused)?.made_on(present)?;
        let mut board = first.clone();
        if next.layout.size != first.layout.size {
            board = Edit::Resize(next.layout.size).made_on(first)?;
        }
        match Self::Gaps.of(&next).zip(Self::Gaps.of(&board)) {
            Some((wanted, has)) if wanted != has => {
                Self::Gaps.changed(&board, wanted - has).ok_or(Refused)?.made_on(&board)
            }
            _ => Ok(board),
        }
    }
}

fn restyle(layout: &mut Layout, model: &Layout) -> Result<(), Refused> {
    for index in 0..layout.pieces.len() {
        let twin =
            &model.pieces[model.piece_at(layout.pieces[index].region().first()).ok_or(Refused)?];
        layout.pieces[index].colour = twin.colour;
        layout.give_role(index, twin.role());
    }
    Ok(())
}

fn occupant<'a>(layout: &'a Layout, rect: &Rect) -> Option<&'a str> {
    layout.piece_at(rect.origin()).map(|index| layout.pieces[index].label.as_str())
}

impl Example {
    /// Its cars have the colours of the best-known set.
    pub fn layout(&self, toy: Toy) -> Layout {
        let mut layout = Layout::from_grid(toy, self.text).expect("a test reads every example");
        ToyBox::default().colour_in(&mut layout);
        layout
    }
}
