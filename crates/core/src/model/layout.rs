//! A board as somebody drew or typed it: possibly unfinished, possibly wrong.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::appearance::{Colour, General};
use super::geometry::{Cell, Exit, Rect, Size};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Toy {
    #[default]
    Cars,
    Swap,
    Klotski,
    Tiles,
}

impl Toy {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// As options, links and stored data spell it.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// What the pieces must do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// The one target reaches the exit.
    Exit,
    /// The two targets change places.
    Exchange,
    /// Every tile goes to its place. These are their numbers in reading order, with 0 for the gap.
    Order(Vec<u8>),
}

impl Goal {
    pub fn order(&self) -> Option<&[u8]> {
        match self {
            Self::Order(numbers) => Some(numbers),
            Self::Exit | Self::Exchange => None,
        }
    }
}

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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub label: String,
    pub rect: Rect,
    pub is_wall: bool,
    pub target: Option<Target>,
    /// Set only once the user has chosen or photographed it.
    pub colour: Option<Colour>,
    pub general: Option<General>,
}

impl Piece {
    pub fn new(label: impl Into<String>, rect: Rect) -> Self {
        Self {
            label: label.into(),
            rect,
            is_wall: false,
            target: None,
            colour: None,
            general: None,
        }
    }

    pub fn tile(number: u8, cell: Cell) -> Self {
        Self::new(number.to_string(), cell.rect())
    }

    /// Of a tile.
    pub fn number(&self) -> Option<u8> {
        self.label.parse().ok().filter(|_| !self.label.starts_with(['0', '+']))
    }

    pub fn wall(cell: Cell) -> Self {
        Self { is_wall: true, ..Self::new("x", cell.rect()) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    pub toy: Toy,
    pub size: Size,
    pub exit: Option<Exit>,
    pub goal: Goal,
    pub pieces: Vec<Piece>,
}

/// Enough for a full 9 by 9 board, and none that means a target, a wall or an empty cell.
const SPARE_LABELS: &str = "BCDEFGHIJKLMNOPQRSTUVWYZbcdefghijklmnpqrstuvwyz";

impl Layout {
    /// The pieces that the goal speaks of, in its order. Fewer in an unfinished layout.
    pub fn targets(&self) -> Vec<usize> {
        Target::ALL.iter().filter_map(|&target| self.marked(target).next()).collect()
    }

    pub fn target(&self) -> Option<usize> {
        self.marked(Target::First).next()
    }

    /// More than one only in a faulty layout.
    pub fn marked(&self, target: Target) -> impl Iterator<Item = usize> {
        (0..self.pieces.len()).filter(move |&index| self.pieces[index].target == Some(target))
    }

    /// An unused label. Trucks start at O, as in the best-known set.
    pub fn spare_label(&self, shape: Size) -> String {
        let first = if shape.area() == 3 { 'O' } else { 'B' };
        let preferred = SPARE_LABELS.chars().skip_while(|&label| label != first);
        preferred
            .chain(SPARE_LABELS.chars())
            .chain('α'..)
            .map(String::from)
            .find(|label| self.pieces.iter().all(|piece| piece.label != *label))
            .unwrap_or_default()
    }

    pub fn piece_at(&self, cell: Cell) -> Option<usize> {
        self.pieces.iter().rposition(|piece| piece.rect.contains(cell))
    }

    /// Whether `rect` is on the board and clear of every piece but `moving`.
    pub fn has_room_for(&self, rect: Rect, moving: Option<usize>) -> bool {
        let mut others = self.pieces.iter().enumerate().filter(|(index, _)| Some(*index) != moving);
        self.size.bounds().encloses(rect) && others.all(|(_, piece)| !piece.rect.overlaps(rect))
    }

    /// Puts the pieces in the order in which a reader meets them.
    pub fn sort(&mut self) {
        self.pieces.sort_by_key(|piece| piece.rect);
    }
}
