//! The colours, names and faces that a user has given a puzzle outlast its coming again from elsewhere.

use unjam_core::{Layout, Piece, Role};

/// Gives `layout` the looks of `known`, which is the same puzzle. True if it had others of its own.
pub fn keep_known(layout: &mut Layout, known: &Layout) -> bool {
    let twin =
        |piece: &Piece| known.piece_at(piece.region().first()).map(|twin| &known.pieces[twin]);
    let has_other_colour = |piece: &Piece| {
        let colours = piece.colour.zip(twin(piece).and_then(|twin| twin.colour));
        colours.is_some_and(|(new, old)| new != old)
    };
    // A name belongs to one general, so another's having it is a difference too.
    let has_other_name = |piece: &Piece| {
        let differs = |old: &Piece| (old.rect == piece.rect) != (old.general() == piece.general());
        piece.general().is_some()
            && known.pieces.iter().any(|old| old.general().is_some() && differs(old))
    };
    let differs =
        layout.pieces.iter().any(|piece| has_other_colour(piece) || has_other_name(piece));
    let has_own_faces = layout.has_faces();
    for index in 0..layout.pieces.len() {
        let piece = &mut layout.pieces[index];
        let Some(twin) = twin(piece) else { continue };
        piece.face = if has_own_faces { piece.face } else { twin.face };
        // Looks that disagree are those of another toy, and fill no gaps in this one's.
        piece.colour = twin.colour.or(piece.colour.filter(|_| !differs));
        match (twin.general(), piece.general()) {
            (Some(name), _) => layout.give_role(index, Role::General(name)),
            (None, Some(_)) if differs => layout.give_role(index, Role::Plain),
            (None, _) => None,
        };
    }
    differs
}
