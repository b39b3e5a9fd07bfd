//! Klotski is picked from the traditional layouts, or drawn by taps and swipes.

use unjam_core::{Cell, Kind, Layout, Piece, Rect, Role, Size};

use super::examples::EXAMPLES;
use crate::common::Condition;
use crate::msg;
use crate::toys::drawn::{add_piece, edit_drawn};
use crate::toys::edit::Edit;
use crate::toys::editing::{Editing, Swipe, TrayItem};
use crate::toys::example::Example;

const TRAY: &[TrayItem] = &[
    TrayItem::piece(Size::new(2, 2), msg!("big"), "red"),
    TrayItem::described(Size::new(2, 1), msg!("general"), msg!("general-upright"), "wood"),
    TrayItem::described(Size::new(1, 2), msg!("general"), msg!("general-across"), "wood"),
    TrayItem::piece(Size::new(1, 1), msg!("soldier"), "pale wood"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KlotskiDraft;

impl Editing for KlotskiDraft {
    fn controls(&self, _: &Layout) -> Vec<Condition> {
        vec![
            Condition::HasTray,
            Condition::Turnable,
            Condition::StartsFromExamples,
            Condition::CanBeBlocks,
        ]
    }

    fn piece_controls(&self, layout: &Layout, piece: usize) -> &'static [Condition] {
        match layout.kind(piece) {
            Some(Kind::General) => {
                &[Condition::CanName, Condition::CanRotate, Condition::CanDelete]
            }
            _ => &[Condition::CanDelete],
        }
    }

    fn tray(&self) -> &'static [TrayItem] {
        TRAY
    }

    fn examples(&self) -> &'static [Example] {
        EXAMPLES
    }

    fn edit(&mut self, layout: &mut Layout, edit: &Edit) -> Option<()> {
        match *edit {
            Edit::Add(rect) => {
                let piece = new_piece(layout, rect)?;
                add_piece(layout, piece)?;
            }
            // Whoever had the name loses it. Nothing says what that piece is called instead.
            Edit::Name(index, name) => layout.pass_role(Role::General(name), Some(index))?,
            _ => edit_drawn(layout, edit)?,
        }
        layout.mark_evident_targets();
        Some(())
    }

    fn tap(&self, layout: &Layout, cell: Cell, selected: Option<usize>) -> Option<Edit> {
        selected.or(layout.piece_at(cell)).is_none().then_some(Edit::Add(cell.rect()))
    }

    fn swipe(&self) -> Option<Swipe> {
        Some(Swipe { depths: &[0.2], is_straight: false })
    }
}

fn new_piece(layout: &mut Layout, rect: Rect) -> Option<Piece> {
    if layout.rules().kind_of(rect.size(), Role::Plain)? != Kind::Big {
        return Some(Piece::new(layout.spare_label(rect.size()), rect));
    }
    // There is one big piece, so drawing another moves it.
    layout.pieces.retain(|piece| piece.rect.size() != rect.size());
    let is_a_free = layout.pieces.iter().all(|piece| piece.label != "A");
    let label = if is_a_free { "A".into() } else { layout.spare_label(rect.size()) };
    Some(Piece::new(label, rect))
}
