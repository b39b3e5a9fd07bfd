//! The words for the model's own values.

use unjam_core::{Cell, Colour, Direction, General, Kind, Level, Line};

use super::message::{Message, Variable};
use crate::msg;

pub(super) fn cell_message(cell: Cell) -> Message {
    msg!("place", row = cell.row + 1, column = cell.col + 1)
}

pub(super) fn direction_message(direction: Direction) -> Message {
    msg!("direction", direction = direction_key(direction))
}

pub(super) fn side_message(side: Direction) -> Message {
    msg!("side", side = direction_key(side))
}

impl From<Line> for Message {
    fn from(line: Line) -> Self {
        match line {
            Line::Row(row) => msg!("tiles-row", number = row + 1),
            Line::Column(column) => msg!("tiles-column", number = column + 1),
            Line::Corner => msg!("tiles-last-corner"),
        }
    }
}

impl From<Cell> for Message {
    fn from(cell: Cell) -> Self {
        msg!("cell-alone", cell)
    }
}

impl From<Colour> for Message {
    fn from(colour: Colour) -> Self {
        msg!("colour-name", colour = Variable::key(colour.name()))
    }
}

impl From<General> for Message {
    fn from(general: General) -> Self {
        msg!("general-name", general = Variable::key(general.name()))
    }
}

impl From<Level> for Message {
    fn from(level: Level) -> Self {
        msg!("level-number", level = level.number())
    }
}

impl From<Cell> for Variable {
    fn from(cell: Cell) -> Self {
        Self::Cell(cell)
    }
}

impl From<Colour> for Variable {
    fn from(colour: Colour) -> Self {
        Self::Message(colour.into())
    }
}

impl From<Direction> for Variable {
    fn from(direction: Direction) -> Self {
        Self::Direction(direction)
    }
}

fn direction_key(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "up",
        Direction::Right => "right",
        Direction::Down => "down",
        Direction::Left => "left",
    }
}

/// A kind of `None` is a shape that the toy doesn't have.
pub fn kind_key(kind: Option<Kind>) -> &'static str {
    match kind {
        Some(Kind::Car) => "car",
        Some(Kind::Truck) => "truck",
        Some(Kind::Wall) => "wall",
        Some(Kind::Soldier) => "soldier",
        Some(Kind::General) => "general",
        Some(Kind::Tile) => "tile",
        Some(Kind::Big | Kind::Card | Kind::Block) | None => "piece",
    }
}
