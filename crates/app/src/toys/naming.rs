//! What a piece is called, for each kind of reader.

use unjam_core::{Cell, Colour, Kind, Layout};

use super::piece_name::PieceName;
use super::presenter;

impl PieceName {
    /// Names a piece for someone who sees the board, which outlines it.
    pub fn outlined(layout: &Layout, index: usize) -> Self {
        let outlined = Self::Outlined(kind_of(layout, index), colour_of(layout, index));
        presenter(layout.toy()).own_name(layout, index).unwrap_or(outlined)
    }

    /// For someone who looks at the toy alone. It has no star, and a piece whose colour is not known
    /// may have this one's.
    pub fn aloud(layout: &Layout, index: usize, place: Cell) -> Self {
        let is_on_the_toy = |name: &Self| match *name {
            Self::Starred(_) | Self::Assigned(_) => false,
            Self::Coloured(Some(kind), _) => {
                layout.indices_of(kind).all(|other| layout.pieces[other].colour.is_some())
            }
            _ => true,
        };
        let by_place = Self::At(kind_of(layout, index), layout.pieces[index].colour, place);
        presenter(layout.toy()).own_name(layout, index).filter(is_on_the_toy).unwrap_or(by_place)
    }

    /// Names a piece in a chapter's title.
    pub fn in_title(layout: &Layout, index: usize) -> Self {
        let toy = presenter(layout.toy());
        toy.own_name(layout, index).unwrap_or_else(|| match toy.listed_name(layout, index) {
            Self::Any(_) => {
                // Any like piece may be the one that gets there, so all must have the colour.
                let is_shared = |&colour: &Colour| {
                    layout.fellows(index).all(|it| layout.pieces[it].colour == Some(colour))
                };
                Self::One(kind_of(layout, index), colour_of(layout, index).filter(is_shared))
            }
            lettered => lettered,
        })
    }

    /// Names a piece in a list, where no mark on the board can help.
    pub fn listed(layout: &Layout, index: usize) -> Self {
        let toy = presenter(layout.toy());
        toy.own_name(layout, index).unwrap_or_else(|| toy.listed_name(layout, index))
    }
}

/// A family's own piece may show anything, so it is no soldier or general.
fn kind_of(layout: &Layout, index: usize) -> Option<Kind> {
    layout
        .kind(index)
        .filter(|kind| layout.pieces[index].face.is_none() || matches!(kind, Kind::Tile))
}

/// A face says more than its colour.
fn colour_of(layout: &Layout, index: usize) -> Option<Colour> {
    let piece = &layout.pieces[index];
    piece.colour.filter(|_| piece.face.is_none())
}
