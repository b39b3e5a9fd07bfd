//! One piece, and the part that it plays.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::appearance::{Colour, General};
use super::face::Face;
use super::geometry::{Cell, Rect};
use super::region::Region;

/// Which of the goal's pieces this is. Links number these in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
pub enum Target {
    First,
    Second,
}

impl Target {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// What it is called where there are two.
    pub fn letter(self) -> &'static str {
        match self {
            Self::First => "A",
            Self::Second => "B",
        }
    }
}

/// What a piece is called and looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Car,
    Truck,
    Wall,
    Card,
    Soldier,
    General,
    Big,
    Tile,
    Block,
}

/// What sets a piece apart from others of its shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Plain,
    Wall,
    Target(Target),
    /// One of Klotski's generals whose name is known.
    General(General),
    Tile(u8),
    /// A block whose rectangle, or that of one like it, must end with its top-left corner here.
    Placed(Cell),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub label: String,
    /// The rectangle around it. Only a block may lack some of those cells.
    pub rect: Rect,
    notches: u128,
    /// Set only once the user has chosen or photographed it.
    pub colour: Option<Colour>,
    pub face: Option<Face>,
    /// Any toy may have plain pieces and walls. Other roles come only from the layout's own toy.
    pub(crate) role: Role,
    /// Pieces with the same number are alike: they have one shape, and may fill each other's goals.
    pub(crate) group: Option<u8>,
}

impl Piece {
    pub fn new(label: impl Into<String>, region: impl Into<Region>) -> Self {
        let Region { rect, notches } = region.into();
        let (label, role) = (label.into(), Role::Plain);
        Self { label, rect, notches, colour: None, face: None, role, group: None }
    }

    pub fn region(&self) -> Region {
        Region { rect: self.rect, notches: self.notches }
    }

    /// A face stays only while it fits.
    pub fn set_region(&mut self, Region { rect, notches }: Region) {
        self.face.take_if(|_| rect.size() != self.rect.size());
        (self.rect, self.notches) = (rect, notches);
    }

    /// Gives it other cells of the same picture, as joining or splitting does.
    pub fn recut(&mut self, region: Region) {
        let face = self.face.filter(|face| face.turns == 0).map(|face| {
            let (down, across) = (face.cut.row - self.rect.row, face.cut.col - self.rect.col);
            let origin = Cell::new(region.rect.row + down, region.rect.col + across);
            Face { cut: region.rect.moved_to(origin), ..face }
        });
        self.set_region(region);
        self.face = face.filter(|face| face.grid.bounds().encloses(face.cut));
    }

    /// The region is the piece's own after a quarter turn clockwise.
    pub fn turn_to(&mut self, region: Region) {
        let face = self.face.map(|face| Face { turns: (face.turns + 1) % 4, ..face });
        self.set_region(region);
        self.face = face;
    }

    pub fn moved_to(&self, origin: Cell) -> Self {
        Self { rect: self.rect.moved_to(origin), ..self.clone() }
    }

    /// The cells that a block must end on.
    pub fn goal(&self) -> Option<Region> {
        if let Role::Placed(origin) = self.role {
            Some(self.region().moved_to(origin))
        } else {
            None
        }
    }

    /// Whether the goal singles it out.
    pub fn is_target(&self) -> bool {
        matches!(self.role, Role::Target(_) | Role::Placed(_)) && !self.has_fellows()
    }

    pub fn has_fellows(&self) -> bool {
        self.group.is_some()
    }

    pub fn wall(cell: Cell) -> Self {
        Self { role: Role::Wall, ..Self::new("x", cell.rect()) }
    }

    pub fn role(&self) -> Role {
        self.role
    }

    pub fn is_wall(&self) -> bool {
        self.role == Role::Wall
    }

    pub fn target(&self) -> Option<Target> {
        if let Role::Target(target) = self.role { Some(target) } else { None }
    }

    pub fn general(&self) -> Option<General> {
        if let Role::General(name) = self.role { Some(name) } else { None }
    }

    pub fn number(&self) -> Option<u8> {
        if let Role::Tile(number) = self.role { Some(number) } else { None }
    }
}
