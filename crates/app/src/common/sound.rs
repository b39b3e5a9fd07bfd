//! What the page can sound.

use strum::IntoStaticStr;

use super::child::Prize;

/// What a toy's pieces are made of, which decides how they sound and settle in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Material {
    Plastic,
    Wood,
    Tile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Sound {
    /// A piece of so many cells has come to rest.
    Slide(Material, usize),
    /// A piece has been pushed against another, or against the rim.
    Bump(Material),
    Undo,
    Hint,
    /// The camera has seen what it hoped for.
    Right,
    /// The camera has seen a move that leads no nearer.
    Stray,
    /// A car drives off. Some of the garage's have a horn of their own.
    Horn(Option<Prize>),
    Gong,
    /// A game has ended with so many stars.
    Cheer(u8),
}
