//! A layout being copied, with its toy's draft and a picture's doubts.

use std::borrow::Cow;

use unjam_core::{Cell, Direction, Exit, Layout, Rect, Region, SheetId, Size, Toy};

use super::Draft;
use super::cars::ToyBox;
use super::edit::{Dimension, Edit};
use super::example::Example;
use crate::common::{Condition, GoalChange, Notice, Point};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub layout: Layout,
    pub draft: Draft,
    /// The pieces and empty cells that a picture left in doubt, until they are changed or confirmed.
    pub doubts: Vec<Rect>,
}

impl From<Layout> for Board {
    fn from(layout: Layout) -> Self {
        Self { draft: Draft::of(&layout), layout, doubts: Vec::new() }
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
        let is_it = |example: &Example| example.layout(own.toy()) == own;
        !self.is_blank() && !self.draft.examples().iter().any(is_it)
    }

    /// The layout as the editor shows it, which is the picture while that is being put together.
    pub fn shown(&self) -> Cow<'_, Layout> {
        match self.draft.jigsaw() {
            Some(_) => Cow::Owned(self.layout.finished_picture()),
            None => Cow::Borrowed(&self.layout),
        }
    }

    /// The piece that a finger takes on a cell. A wall that the user cannot change is part of the board.
    pub(crate) fn piece_under(&self, cell: Cell) -> Option<usize> {
        let is_users = |&piece: &usize| {
            !self.layout.pieces[piece].is_wall() || self.has_control(Condition::HasWalls)
        };
        self.shown().piece_at(cell).filter(is_users)
    }

    /// The cells that move with a piece, as they are shown.
    pub(crate) fn carried_with(&self, piece: usize) -> Region {
        let own = self.shown().pieces[piece].region();
        self.draft.jigsaw().map_or(own, |jigsaw| jigsaw.group(own.origin()))
    }

    pub(crate) fn open_seams(&self, piece: usize) -> Vec<[Cell; 2]> {
        let picture = self.shown();
        self.draft
            .jigsaw()
            .map(|it| it.open_seams(&picture, picture.pieces[piece].rect.origin()))
            .unwrap_or_default()
    }

    /// With no faces left, a picture is number tiles.
    pub(crate) fn forget_sheet(&mut self, gone: SheetId) {
        self.layout.drop_faces(|sheet| sheet == gone);
        let saved = self.draft.saved(&self.layout);
        self.draft.restore(&self.layout, saved);
    }

    /// The place for a parking place that is nearest to a point.
    pub(crate) fn parking_near(&self, point: Point) -> Option<Exit> {
        let outside = |place: Exit| Point::centre_of(self.layout.doorway(place).step(place.side));
        Exit::at_corners(self.layout.size)
            .min_by_key(|&place| (100.0 * outside(place).distance(point)) as i32)
    }

    pub fn has_control(&self, control: Condition) -> bool {
        self.draft.controls(&self.layout).contains(&control)
    }

    pub fn piece_controls(&self, piece: usize) -> &'static [Condition] {
        self.draft.piece_controls(&self.layout, piece)
    }

    pub fn can_colour(&self, piece: usize) -> bool {
        self.piece_controls(piece).contains(&Condition::CanColour)
    }

    fn gaps(&self) -> Option<i32> {
        self.draft.gaps(&self.layout)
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
    /// The board afterwards, or `None` if the edit cannot be made.
    pub fn made_on(&self, before: &Board) -> Option<Board> {
        let mut board = before.clone();
        match self {
            Self::Confirm(rect) => board.doubts.retain(|doubt| doubt != rect),
            Self::Restyle(model) => restyle(&mut board.layout, model)?,
            Self::AddWalls(cells) => cells
                .cells()
                .try_for_each(|cell| board.draft.edit(&mut board.layout, &Self::AddWall(cell)))?,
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
        Some(board)
    }

    pub fn fits(&self, board: &Board) -> bool {
        self.made_on(board).is_some()
    }

    /// What the user must be told of it, since it may not be what they meant.
    pub(crate) fn news(&self, before: &Board, after: &Board) -> Option<Notice> {
        let lost = before.layout.pieces.len().saturating_sub(after.layout.pieces.len());
        let loss = before.draft.loss(self, lost).filter(|_| !before.is_blank());
        let goal = self.goal_change(before, after);
        (loss.is_some() || goal.is_some()).then_some(Notice::Changed { loss, goal })
    }

    fn goal_change(&self, before: &Board, after: &Board) -> Option<GoalChange> {
        let targets = before.target_label().zip(after.target_label());
        if targets.is_some_and(|(former, present)| former != present) {
            return Some(GoalChange::NewTarget);
        }
        // These edits are about the goal, or take it along with the piece that is under the finger.
        if !matches!(self, Self::Resize(_) | Self::Rotate(_) | Self::Grow(..)) {
            return None;
        }
        if before.layout.exit() != after.layout.exit() {
            return Some(GoalChange::ExitMoved);
        }
        before.layout.goals().find_map(|(piece, former)| {
            let label = &before.layout.pieces[piece].label;
            match after.layout.pieces.iter().find(|piece| piece.label == *label)?.goal() {
                None => Some(GoalChange::Dropped),
                Some(goal) => (goal.origin() != former.origin()).then_some(GoalChange::Moved),
            }
        })
    }
}

impl Dimension {
    pub(crate) fn of(self, board: &Board) -> i32 {
        match self {
            Self::Rows => board.layout.size.rows,
            Self::Columns => board.layout.size.cols,
            Self::Gaps => board.gaps().unwrap_or_default(),
        }
    }

    pub(crate) fn changed(self, board: &Board, by: i32) -> Edit {
        let (size, wanted) = (board.layout.size, self.of(board) + by);
        match self {
            Self::Rows => Edit::Resize(Size { rows: wanted, ..size }),
            Self::Columns => Edit::Resize(Size { cols: wanted, ..size }),
            Self::Gaps => Edit::SetGaps(wanted),
        }
    }

    /// The board after one more tap in a run that began at `first`. Each size is cut from `first`, so
    /// growing again brings back what shrinking took.
    pub(crate) fn stepped(self, first: &Board, present: &Board, by: i32) -> Option<Board> {
        let next = self.changed(present, by).made_on(present)?;
        if (next.layout.size, next.gaps()) == (first.layout.size, first.gaps()) {
            return Some(first.clone());
        }
        let resized = Edit::Resize(next.layout.size).made_on(first)?;
        match next.gaps() {
            Some(gaps) => Edit::SetGaps(gaps).made_on(&resized),
            None => Some(resized),
        }
    }
}

fn restyle(layout: &mut Layout, model: &Layout) -> Option<()> {
    for index in 0..layout.pieces.len() {
        let twin = &model.pieces[model.piece_at(layout.pieces[index].region().first())?];
        layout.pieces[index].colour = twin.colour;
        layout.give_role(index, twin.role());
    }
    Some(())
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
