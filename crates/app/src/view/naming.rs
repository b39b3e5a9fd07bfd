//! What pieces are called. A colour is never named unless the user has confirmed it.

use unjam_core::{Cell, General, Kind, Layout, Target};

use crate::i18n::{Captions, Label, Language, Person, PieceName};

fn person(layout: &Layout, index: usize) -> Option<Person> {
    let piece = &layout.pieces[index];
    match (layout.kind(index)?, piece.target()) {
        (Kind::Big, _) => Some(Person::CaoCao),
        (Kind::Card, Some(Target::First)) => Some(Person::General(General::GuanYu)),
        (Kind::Card, _) => Some(Person::General(General::ZhangFei)),
        _ => piece.general().map(Person::General),
    }
}

/// A name that picks the piece out with no help from the board, such as "blue truck".
pub fn own_name(layout: &Layout, index: usize) -> Option<PieceName> {
    let (piece, kind) = (&layout.pieces[index], layout.kind(index));
    if kind == Some(Kind::Tile) {
        return Some(PieceName::Tiles(vec![piece.label.clone()]));
    }
    if let Some(person) = person(layout, index) {
        return Some(match (kind, piece.target()) {
            (Some(Kind::Card), Some(card)) => PieceName::Card(person, card),
            _ => PieceName::Person(person),
        });
    }
    let is_alike =
        |&other: &usize| layout.kind(other) == kind && layout.pieces[other].colour == piece.colour;
    match piece.colour {
        Some(colour) if (0..layout.pieces.len()).filter(is_alike).count() == 1 => {
            Some(PieceName::Coloured(kind, colour))
        }
        _ => piece.target().map(|_| PieceName::Starred(kind)),
    }
}

/// The piece that a step moves.
pub fn outlined(layout: &Layout, index: usize) -> PieceName {
    own_name(layout, index)
        .unwrap_or(PieceName::Outlined(layout.kind(index), layout.pieces[index].colour))
}

/// The piece that a step makes room for.
pub fn marked(layout: &Layout, index: usize) -> PieceName {
    own_name(layout, index).unwrap_or(PieceName::Marked(layout.kind(index)))
}

/// A link of a hint's chain, which the board numbers.
pub fn numbered(layout: &Layout, index: usize, number: usize) -> PieceName {
    own_name(layout, index).unwrap_or(PieceName::Numbered(layout.kind(index), number))
}

/// For someone who looks at the toy alone. It has no star, its generals may stand in another order,
/// and a piece whose colour is not known may have this one's.
pub fn aloud(layout: &Layout, index: usize, place: Cell) -> PieceName {
    let is_on_the_toy = |name: &PieceName| match *name {
        PieceName::Starred(_) | PieceName::Person(Person::General(_)) => false,
        PieceName::Coloured(Some(kind), _) => {
            layout.indices_of(kind).all(|other| layout.pieces[other].colour.is_some())
        }
        _ => true,
    };
    let by_place = PieceName::At(layout.kind(index), layout.pieces[index].colour, place);
    own_name(layout, index).filter(is_on_the_toy).unwrap_or(by_place)
}

/// The piece with no mark to help: by its name, or else by its kind and what is written on it.
pub fn listed(layout: &Layout, index: usize) -> PieceName {
    let kind = layout.kind(index);
    own_name(layout, index).unwrap_or_else(|| match kind {
        Some(Kind::Car | Kind::Truck | Kind::Tile) | None => {
            PieceName::Lettered(kind, layout.pieces[index].label.clone())
        }
        Some(Kind::Wall | Kind::Card | Kind::Soldier | Kind::General | Kind::Big) => {
            PieceName::Any(kind)
        }
    })
}

pub fn captions(layout: &Layout, index: usize, language: Language) -> Captions {
    let piece = &layout.pieces[index];
    let large = match (layout.kind(index), person(layout, index), piece.target()) {
        (Some(Kind::Card), Some(person), Some(card)) => {
            return Captions { large: card.letter().into(), small: language.person(person).into() };
        }
        (_, Some(person), _) => return language.captions(person),
        (Some(Kind::Soldier), ..) => "兵".into(),
        (Some(Kind::General), ..) => language.label(Label::GeneralCaption).into(),
        (Some(Kind::Wall), ..) => String::new(),
        (_, None, Some(_)) => "★".into(),
        (_, None, None) => piece.label.chars().take(2).collect(),
    };
    Captions { large, small: String::new() }
}
