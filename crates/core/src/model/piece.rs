//! One piece, and the part that it plays.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::appearance::{Colour, General};
use super::geometry::{Cell, Rect};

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
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub label: String,
    pub rect: Rect,
    /// Set only once the user has chosen or photographed it.
    pub colour: Option<Colour>,
    /// Any toy may have plain pieces and walls. Other roles come only from the layout's own toy.
    pub(crate) role: Role,
}

impl Piece {
    pub fn new(label: impl Into<String>, rect: Rect) -> Self {
        Self { label: label.into(), rect, colour: None, role: Role::Plain }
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
