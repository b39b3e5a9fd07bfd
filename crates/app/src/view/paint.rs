//! The colour that a piece is drawn in, by the name that the style sheet gives it.

use unjam_core::{Colour, Kind, Layout, Target};

/// Of a number tile that stands where it belongs.
pub const AT_HOME: &str = "at home";

pub fn of_target(target: Target) -> &'static str {
    match target {
        Target::First => "red",
        Target::Second => "blue",
    }
}

/// With no colour it has stripes, which no one takes for the toy's own colour.
pub fn of_vehicle(colour: Option<Colour>) -> &'static str {
    colour.map_or("unpainted", Colour::name)
}

pub fn of_piece(layout: &Layout, index: usize) -> &'static str {
    let piece = &layout.pieces[index];
    match (piece.colour, layout.kind(index), piece.target()) {
        (Some(colour), ..) => colour.name(),
        (None, Some(Kind::Car | Kind::Truck), _) => of_vehicle(None),
        (None, _, Some(target)) => of_target(target),
        (None, Some(Kind::General), None) => "wood",
        (None, Some(Kind::Soldier | Kind::Tile), None) => "pale wood",
        (None, Some(Kind::Wall | Kind::Card | Kind::Big) | None, None) => "stone",
    }
}
