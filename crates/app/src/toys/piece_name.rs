//! How a sentence picks out a piece. A kind of `None` is a shape that the toy doesn't have.

use unjam_core::{Cell, Colour, Kind};

use crate::i18n::{Message, Variable, kind_key};
use crate::msg;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PieceName {
    /// It has this name on every toy.
    Proper(Message),
    /// It has this name here, but the family's toy may have the names in another order.
    Assigned(Message),
    /// The name gives the piece's label.
    Labelled(Message),
    /// It is the only one of its kind in a colour that the user has confirmed.
    Coloured(Option<Kind>, Colour),
    Starred(Option<Kind>),
    /// The board outlines it.
    Outlined(Option<Kind>, Option<Colour>),
    /// A hint's chain gives it this number.
    Numbered(Option<Kind>, usize),
    /// It is named by its place, for someone who only listens.
    At(Option<Kind>, Option<Colour>, Cell),
    Any(Option<Kind>),
    /// It is one of its kind, and a picture shows which.
    One(Option<Kind>, Option<Colour>),
}

impl PieceName {
    /// Names the piece that a step moves.
    pub fn mover(self) -> Message {
        Message::from(self).as_part("mover")
    }

    pub fn object(self) -> Message {
        Message::from(self).as_part("object")
    }
}

impl From<PieceName> for Message {
    fn from(name: PieceName) -> Self {
        match name {
            PieceName::Proper(name) | PieceName::Assigned(name) | PieceName::Labelled(name) => name,
            PieceName::Coloured(kind, colour) => msg!("piece-coloured", colour, noun = noun(kind)),
            PieceName::Starred(kind) => msg!("piece-starred", noun = noun(kind)),
            PieceName::Outlined(kind, colour) => {
                let (this, noun) = (msg!("this", kind = kind_key(kind)), noun(kind));
                match colour {
                    Some(colour) => msg!("piece-outlined-coloured", this, colour, noun),
                    None => msg!("piece-outlined", this, noun),
                }
            }
            PieceName::Numbered(kind, number) => msg!("piece-numbered", noun = noun(kind), number),
            PieceName::At(kind, colour, cell) => {
                let piece =
                    colour.map_or(PieceName::Any(kind), |colour| PieceName::Coloured(kind, colour));
                msg!("piece-at", piece = Self::from(piece), cell)
            }
            PieceName::Any(kind) => msg!("piece-any", noun = noun(kind)),
            PieceName::One(kind, colour) => {
                let noun = colour.map_or(noun(kind), |it| PieceName::Coloured(kind, it).into());
                let colour = Variable::key(colour.map_or("none", Colour::name));
                msg!("piece-one", kind = kind_key(kind), colour, noun)
            }
        }
    }
}

pub fn noun(kind: Option<Kind>) -> Message {
    msg!("noun", kind = kind_key(kind))
}
