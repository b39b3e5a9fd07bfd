//! Blocks of one shape and colour are alike. These edits keep that true, and keep a group's goals
//! with the group when one of its blocks leaves it.

use unjam_core::{Cell, Layout, Piece, Role, Size};

use super::art::paint_of_block;
use crate::toys::edit::Refused;

/// Whether a block has its label in common with another, as the tiles of one colour may in a text.
pub fn shares_label(layout: &Layout, piece: usize) -> bool {
    layout.pieces.iter().filter(|it| it.label == layout.pieces[piece].label).count() > 1
}

/// Takes a block out of its group. Its goal stays behind if another block there has none.
pub fn leave(layout: &mut Layout, piece: usize) -> Result<(), Refused> {
    let goal = layout.pieces.get(piece).ok_or(Refused)?.goal();
    if let Some((goal, heir)) = goal.zip(layout.free_fellow(piece)) {
        layout.give_role(piece, Role::Plain);
        layout.place_goal(heir, goal.origin());
    }
    let mut groups = layout.groups();
    groups.iter_mut().for_each(|group| group.retain(|&member| member != piece));
    layout.set_groups(&groups);
    Ok(())
}

/// Puts a block that has a colour in a group with all that look like it.
pub fn join(layout: &mut Layout, piece: usize) {
    let own = layout.pieces[piece].clone();
    let looks_alike = |&other: &usize| {
        let it = &layout.pieces[other];
        it.region().shape() == own.region().shape()
            && (it.colour.is_some() || it.has_fellows())
            && own.colour.is_some_and(|own| own.name() == paint_of_block(layout, other))
    };
    let alike = (0..layout.pieces.len()).filter(looks_alike).flat_map(|it| layout.fellows(it));
    let group = Vec::from_iter(alike);
    let namesake = group.iter().find(|&&other| other != piece && shares_label(layout, other));
    if let Some(&namesake) = namesake {
        layout.pieces[piece].label = layout.pieces[namesake].label.clone();
    } else if !own.has_fellows() && !own.is_wall() && shares_label(layout, piece) {
        layout.pieces[piece].label = layout.spare_label(Size::CELL);
    }
    layout.set_groups(&[vec![group], layout.groups()].concat());
}

/// In a pattern, a goal that is put on another takes its place, and that one goes where the first
/// came from, if it came from anywhere.
pub fn place_goal(layout: &mut Layout, piece: usize, origin: Cell) -> Result<(), Refused> {
    let own = layout.pieces.get(piece).ok_or(Refused)?.clone();
    join(layout, piece);
    let is_in_pattern = layout.pieces.iter().any(Piece::has_fellows);
    let covered = layout.goals().find(|&(_, goal)| goal == own.region().moved_to(origin));
    if let Some((other, _)) = covered.filter(|_| is_in_pattern) {
        layout.give_role(other, own.role());
    }
    layout.place_goal(piece, origin).ok_or(Refused)
}
