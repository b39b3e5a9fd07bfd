//! What layouts and puzzles learn from their toy's rules.

use oorandom::Rand32;

use super::rules::Rules;
use crate::hints::{Hints, Room, Stage};
use crate::model::{
    Direction, Exit, Kind, Layout, ParityFix, Piece, Rect, Role, Size, Target, Toy,
};
use crate::rules::{Position, Puzzle, Step};

impl Layout {
    pub fn rules(&self) -> &'static dyn Rules {
        self.toy().rules()
    }

    pub fn empty(toy: Toy) -> Self {
        Self::bare(toy, toy.rules().usual_size())
    }

    /// Makes a board with no pieces and the usual goal.
    pub fn bare(toy: Toy, size: Size) -> Self {
        Self::new(toy, size, Vec::new())
    }

    pub fn new(toy: Toy, size: Size, pieces: Vec<Piece>) -> Self {
        Self { size, goal: toy.rules().usual_goal(size), pieces, hides_labels: false }
    }

    /// `None` for a shape that the toy doesn't have.
    pub fn kind(&self, index: usize) -> Option<Kind> {
        let piece = &self.pieces[index];
        if piece.is_wall() {
            Some(Kind::Wall)
        } else {
            self.rules().kind_of(piece.rect.size(), piece.role)
        }
    }

    pub fn indices_of(&self, kind: Kind) -> impl Iterator<Item = usize> {
        (0..self.pieces.len()).filter(move |&index| self.kind(index) == Some(kind))
    }

    /// `None`, with nothing changed, unless the toy lets this piece have the role.
    pub fn give_role(&mut self, index: usize, role: Role) -> Option<()> {
        let piece = self.pieces.get(index).filter(|piece| !piece.is_wall())?;
        let is_allowed = role == Role::Plain || self.rules().allows_role(role, piece.rect.size());
        is_allowed.then(|| self.pieces[index].role = role)
    }

    /// Gives a role to one piece alone, or to none.
    pub fn pass_role(&mut self, role: Role, to: Option<usize>) -> Option<()> {
        to.map_or(Some(()), |index| self.give_role(index, role))?;
        for (index, piece) in self.pieces.iter_mut().enumerate() {
            if piece.role == role && Some(index) != to {
                piece.role = Role::Plain;
            }
        }
        Some(())
    }

    pub fn set_target(&mut self, chosen: Option<usize>) {
        self.pass_role(Role::Target(Target::First), chosen);
    }

    /// Makes targets of the pieces that a reader would take for them, and of no others.
    pub fn mark_evident_targets(&mut self) {
        for index in 0..self.pieces.len() {
            match self.rules().evident_target(self, index) {
                Some(target) => self.give_role(index, Role::Target(target)),
                None => {
                    self.pieces[index].target().and_then(|_| self.give_role(index, Role::Plain))
                }
            };
        }
    }

    /// Notes that the labels are the app's own. A toy that never shows its labels needs no note.
    pub fn hide_labels(&mut self) {
        self.hides_labels = self.rules().has_letters();
    }

    /// Gives a copy whose labels show a reader the target, as text needs.
    pub fn relabelled_for_text(&self) -> Self {
        let mut layout = self.clone();
        layout.hides_labels = false;
        self.rules().make_target_evident(&mut layout);
        layout
    }

    /// The cells just inside the exit, wherever that is put.
    pub fn doorway(&self, exit: Exit) -> Rect {
        let width = self.rules().exit_width();
        exit.doorstep(Size::new(width, width), self.size)
    }

    /// Every place where the exit could be.
    pub fn exit_places(&self) -> impl Iterator<Item = Exit> {
        Exit::all(self.size, self.rules().exit_width()).filter(|_| self.exit().is_some())
    }

    /// Gives the whole board a quarter turn clockwise.
    pub fn turn(&mut self) {
        for piece in &mut self.pieces {
            if let Some(goal) = piece.goal() {
                piece.role = Role::Placed(goal.turned(self.size).origin());
            }
            piece.turn_to(piece.region().turned(self.size));
        }
        if let Some(exit) = self.exit() {
            self.move_exit(Exit::facing(exit.side.turned(), self.doorway(exit).turned(self.size)));
        }
        self.size = self.size.turned();
    }

    /// The ways in which a maker may have built the same puzzle: with the exit on each side, and
    /// each of those in a mirror. A board with no exit has only itself.
    pub fn images(&self) -> Vec<Self> {
        let Some(exit) = self.exit() else { return vec![self.clone()] };
        let mut mirrored = self.clone();
        let flip = |rect: Rect| Rect { col: self.size.cols - rect.col - rect.width, ..rect };
        for piece in &mut mirrored.pieces {
            piece.rect = flip(piece.rect);
        }
        let side = if exit.side.is_horizontal() { exit.side.opposite() } else { exit.side };
        mirrored.move_exit(Exit::facing(side, flip(self.doorway(exit))));
        let mut images = Vec::new();
        for mut image in [self.clone(), mirrored] {
            for _ in Direction::ALL {
                images.push(image.clone());
                image.turn();
            }
        }
        images
    }

    /// The image that has this exit, or else the layout as it is. Its pieces are in reading order.
    pub fn with_exit(self, exit: Option<Exit>) -> Self {
        let mut layout =
            self.images().into_iter().find(|image| image.exit() == exit).unwrap_or(self);
        layout.sort();
        layout
    }

    /// Tells puzzles apart by where their pieces stand, whatever their colours and wherever a maker
    /// puts the exit. It is stored, so it must never change.
    pub fn fingerprint(&self) -> u32 {
        let of_image = |image: &Self| {
            let of_piece = |piece: &Piece| {
                let Rect { row, col, height, width } = piece.rect;
                let role = match piece.role {
                    Role::Target(target) => target as i32 + 1,
                    Role::Tile(number) => number.into(),
                    Role::Placed(goal) => image.size.index(goal) as i32 + 1,
                    Role::Plain | Role::Wall | Role::General(_) => 0,
                };
                let digits = [image.size.rows, image.size.cols, row, col, height, width, role];
                Rand32::new(digits.iter().fold(0, |seed, &digit| seed * 64 + digit as u64))
                    .rand_u32()
            };
            image.pieces.iter().map(of_piece).fold(0, u32::wrapping_add)
        };
        self.images().iter().map(of_image).min().unwrap_or_default()
    }

    /// Without what does not change the puzzle: colours, faces, names, and any labels but tiles' numbers.
    pub fn without_looks(&self) -> Self {
        let mut bare = self.clone();
        bare.forget_colours_and_names();
        bare.hides_labels = false;
        let mut groups = self.groups();
        groups.retain(|group| self.is_wanted(group[0]) || self.pieces[group[0]].number().is_some());
        bare.set_groups(&groups);
        for piece in &mut bare.pieces {
            piece.label = piece.number().map(|number| number.to_string()).unwrap_or_default();
            piece.face = None;
        }
        bare
    }

    pub fn forget_colours_and_names(&mut self) {
        for piece in &mut self.pieces {
            piece.colour = None;
            if let Role::General(_) = piece.role {
                piece.role = Role::Plain;
            }
        }
    }

    /// One of the project's own boards, with its rows joined by `/`. Its goal may follow a `>`.
    pub fn from_grid(toy: Toy, grid: &str) -> Option<Self> {
        let board = grid.split('>').next()?;
        let cols = board.split('/').next()?.chars().count();
        toy.rules().own_board(Size::new(board.split('/').count() as i32, cols as i32), grid)
    }
}

impl Puzzle {
    pub fn taught_way(&self, from: &Position) -> Option<Vec<Step>> {
        self.layout().rules().taught_way(self, from)
    }

    pub fn stage(&self, position: &Position) -> Option<Stage> {
        self.layout().rules().stage(self, position)
    }

    /// Gives the hints for the first of `steps`, which lead from `position` to the goal.
    pub fn hints(&self, position: &Position, steps: &[Step]) -> Hints {
        self.layout().rules().hints(self, position, steps)
    }

    pub fn room_made(&self, position: &Position, steps: &[Step]) -> Option<Room> {
        self.layout().rules().room_made(self, position, steps)
    }

    pub fn stranded_piece(&self) -> Option<usize> {
        self.layout().rules().stranded_piece(self)
    }

    pub fn parity_fix(&self) -> Option<ParityFix> {
        self.layout().rules().parity_fix(self)
    }
}
