//! The toys, each a setting of the one model: its board sizes, its pieces and how they slide.

mod cars;
mod klotski;
mod rules;
mod swap;
mod tiles;

pub use cars::{fewest_moves, is_plainly_stuck, pared, varied};
pub use rules::{Method, Motion, Rules};
pub use tiles::{ParityFix, Stage};

use crate::model::{Direction, Exit, General, Kind, Layout, Piece, Rect, Size, Target, Toy};

impl Toy {
    /// Whether a piece takes those ahead of it along.
    pub fn pushes(self) -> bool {
        self.rules().method() == Method::Tiles
    }

    pub fn rules(self) -> &'static dyn Rules {
        match self {
            Self::Cars => &cars::Cars,
            Self::Swap => &swap::Swap,
            Self::Klotski => &klotski::Klotski,
            Self::Tiles => &tiles::Tiles,
        }
    }
}

/// What a layout learns from its toy's rules.
impl Layout {
    pub fn empty(toy: Toy) -> Self {
        Self::bare(toy, toy.rules().usual_size())
    }

    /// With no pieces, and the usual exit and goal.
    pub fn bare(toy: Toy, size: Size) -> Self {
        let rules = toy.rules();
        Self { toy, size, exit: rules.usual_exit(), goal: rules.goal(size), pieces: Vec::new() }
    }

    /// From numbers in reading order, with 0 for no tile.
    pub fn of_tiles(size: Size, numbers: &[u8]) -> Self {
        let tiles = size.bounds().cells().zip(numbers).filter(|&(_, &number)| number != 0);
        Self {
            pieces: tiles.map(|(cell, &number)| Piece::tile(number, cell)).collect(),
            ..Self::bare(Toy::Tiles, size)
        }
    }

    /// In reading order, with 0 where there is none.
    pub fn numbers(&self) -> Vec<u8> {
        self.size
            .bounds()
            .cells()
            .map(|cell| self.pieces[self.piece_at(cell)?].number())
            .map(Option::unwrap_or_default)
            .collect()
    }

    /// `None` for a shape that the toy doesn't have.
    pub fn kind(&self, index: usize) -> Option<Kind> {
        let piece = &self.pieces[index];
        if piece.is_wall {
            return Some(Kind::Wall);
        }
        self.toy.rules().kind_of(piece.rect.size(), piece.target)
    }

    /// Gives the whole board a quarter turn clockwise.
    pub fn turn(&mut self) {
        for piece in &mut self.pieces {
            piece.rect = piece.rect.turned(self.size);
        }
        self.exit = self.exit.map(|exit| exit.turned(self.toy.rules().exit_width(), self.size));
        self.size = self.size.turned();
    }

    /// The board held each way round, and then its mirror image likewise.
    pub fn images(&self) -> Vec<Self> {
        let mut mirrored = self.clone();
        let flip = |rect: Rect| Rect { col: self.size.cols - rect.col - rect.width, ..rect };
        for piece in &mut mirrored.pieces {
            piece.rect = flip(piece.rect);
        }
        mirrored.exit = self.exit.map(|exit| {
            let width = self.toy.rules().exit_width();
            let side = if exit.side.is_horizontal() { exit.side.opposite() } else { exit.side };
            Exit::facing(side, flip(exit.doorstep(Size::new(width, width), self.size)))
        });
        let mut images = Vec::new();
        for mut image in [self.clone(), mirrored] {
            for _ in Direction::ALL {
                images.push(image.clone());
                image.turn();
            }
        }
        images
    }

    pub fn indices_of(&self, kind: Kind) -> impl Iterator<Item = usize> {
        (0..self.pieces.len()).filter(move |&index| self.kind(index) == Some(kind))
    }

    /// Makes targets of the pieces that a reader would take for them, and of no others.
    pub fn mark_evident_targets(&mut self) {
        for index in 0..self.pieces.len() {
            self.pieces[index].target = self.toy.rules().evident_target(self, index);
        }
    }

    /// Makes one piece the only target, or none.
    pub fn set_target(&mut self, chosen: Option<usize>) {
        for (index, piece) in self.pieces.iter_mut().enumerate() {
            piece.target = (Some(index) == chosen).then_some(Target::First);
        }
    }

    /// With labels that show a reader the target, as text needs.
    pub fn relabelled_for_text(&self) -> Self {
        let mut layout = self.clone();
        self.toy.rules().make_target_evident(&mut layout);
        layout
    }

    /// Gives the generals their usual names, with Guan Yu lying across. That is only true of the
    /// project's own layouts, since a family's set may stand in any order.
    pub fn name_generals(&mut self) {
        let mut unnamed: Vec<usize> = self.indices_of(Kind::General).collect();
        unnamed.retain(|&index| self.pieces[index].general.is_none());
        for index in unnamed {
            let mut names = General::ALL.to_vec();
            if !self.pieces[index].rect.is_horizontal() {
                names.rotate_left(1);
            }
            self.pieces[index].general = names
                .into_iter()
                .find(|&name| self.pieces.iter().all(|piece| piece.general != Some(name)));
        }
    }
}
